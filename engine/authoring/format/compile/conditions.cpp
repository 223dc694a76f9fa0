#include "format/compile/bodycompiler.h"

#include "format/tr.h"
#include "model/keynames.h"
#include "model/lettercase.h"

namespace latchkey {

using format::Tr;

namespace {

/// A \a Kind of \a parts if they are all there, and otherwise a condition that never holds.
template <typename Kind, typename... Parts>
decltype(Condition::test) given(Parts... parts)
{
    const auto unwrapped = []<typename Part>(Part part) {
        if constexpr (std::is_same_v<Part, std::optional<Expression>>)
            return std::move(*part);
        else
            return part;
    };
    if ((static_cast<bool>(parts) && ...))
        return Kind{unwrapped(std::move(parts))...};
    return condition::Never{};
}

QString unknownKeyMessage(const QString &name)
{
    QStringList names;
    for (const std::string_view key : namedKeys)
        names += QString::fromUtf8(QByteArrayView(key));
    return Tr::tr("there is no key '%1'; a key is one character, or one of: %2")
        .arg(excerpt(name), names.join(u", "));
}

} // namespace

std::vector<Condition> BodyCompiler::conditions(const Node &block)
{
    if (block.tag == Tag::Group) {
        const GroupId group = m_unit.names.groups.value(block.id().collapsed().toCaseFolded()).id;
        return {{.test = given<condition::GroupIsActive>(group), .place = m_unit.place(block)}};
    }
    std::vector<Condition> conditions;
    const Node *when = block.child(Tag::When);
    if (!when)
        return conditions;
    const bool any = block.attribute(u"any").flag().value_or(false);
    for (const Node &node : when->children) {
        Condition compiled = condition(node);
        if (compiled.is<condition::Else>() && !conditions.empty()) {
            m_unit.diagnostics.error(node.nameSpan, Tr::tr("'else' must be its block's first condition"));
            compiled.test = condition::Never{};
        } else if (any && compiled.isLoop()) {
            m_unit.diagnostics.error(
                node.nameSpan, Tr::tr("the loop '%1' cannot stand in a block with 'any'").arg(node.name));
            compiled.test = condition::Never{};
        }
        conditions.push_back(std::move(compiled));
    }
    return conditions;
}

Condition BodyCompiler::condition(const Node &node)
{
    return {.test = test(node),
            .negated = node.attribute(u"not").flag().value_or(false),
            .falseMessage = m_unit.prose(node.attribute(u"falseMSG"), m_site),
            .place = m_unit.place(node)};
}

BodyCompiler::Test BodyCompiler::test(const Node &node)
{
    using namespace condition;
    switch (node.tag) {
    case Tag::Require:
        return given<Holds>(expression(node.text));
    case Tag::RequireHitBoxActive:
    case Tag::RequireWorldItemActive:
        return hasFlag(node, Flag::Active, true);
    case Tag::RequireHitBoxInactive:
    case Tag::RequireWorldItemInactive:
        return hasFlag(node, Flag::Active, false);
    case Tag::RequireWorldItemOpen:
        return hasFlag(node, Flag::Open, true);
    case Tag::RequireWorldItemClose:
        return hasFlag(node, Flag::Open, false);
    case Tag::RequireInventoryItem:
        return given<Carries>(m_resolver.match(ValueKind::CarriedItem, node.text, m_site));
    case Tag::RequireInventoryItemUseWith:
    case Tag::RequireDragged:
        return given<Uses>(m_resolver.match(ValueKind::CarriedItem, node.text, m_site));
    case Tag::RequireGroupActive:
        return given<GroupIsActive>(m_resolver.group(node.text));
    case Tag::On:
        return trigger(node);
    case Tag::Once:
        return Once{mark(node, "once")};
    case Tag::Else:
        return Else{};
    case Tag::Every:
        m_story.usesTime = true;
        return given<Every>(mark(node, "every"), number(node.text));
    case Tag::Repeat:
        return given<Repeat>(number(node.text));
    case Tag::For: {
        std::optional<Expression> from = number(node.attribute(u"from"));
        std::optional<Expression> to = number(node.attribute(u"to"));
        if (!from || !to)
            return Never{};
        return For{node.attribute(u"name").collapsed().toStdString(), std::move(*from), std::move(*to)};
    }
    case Tag::While:
        return While{};
    default:
        return pickingTest(node);
    }
}

BodyCompiler::Test BodyCompiler::pickingTest(const Node &node)
{
    using namespace condition;
    const auto flag = [&](QStringView name) { return node.attribute(name).flag().value_or(false); };
    const auto other = [&] {
        return m_resolver.thing(ValueKind::Thing, node.attribute(u"with"), {}, m_site);
    };
    const auto coordinate = [&](QStringView name, Operator ofThePointer) {
        return node.attribute(name).isBlank() ? Expression{ofThePointer} : number(node.attribute(name));
    };
    switch (node.tag) {
    case Tag::ForEach:
        if (const PrototypeId prototype = m_resolver.prototype(node.text))
            return ForEach{prototype, expression(node.attribute(u"order")), flag(u"descending")};
        return Never{};
    case Tag::Pick:
    case Tag::PickOne: {
        const PrototypeId prototype = m_resolver.prototype(node.attribute(u"prototype"));
        std::optional<Expression> value = expression(node.text);
        if (!prototype || !value)
            return Never{};
        if (node.tag == Tag::Pick)
            return Pick{prototype, std::move(*value), flag(u"new")};
        return PickOne{prototype, std::move(*value),
                       static_cast<PickOne::By>(Compilation::word(node, u"by").value_or(0))};
    }
    case Tag::PickAll:
        return given<PickAll>(m_resolver.prototype(node.text));
    case Tag::Covers:
        if (node.attribute(u"x").isBlank() || node.attribute(u"y").isBlank())
            m_unit.requirePointer(node.nameSpan);
        return given<Covers>(subject(node), coordinate(u"x", Operator::PointerX),
                             coordinate(u"y", Operator::PointerY));
    case Tag::Overlaps:
        return given<Overlaps>(subject(node), other());
    case Tag::Collides:
        return given<Collides>(mark(node, "collides"), subject(node), other());
    default:
        return Never{};
    }
}

BodyCompiler::Test BodyCompiler::hasFlag(const Node &node, Flag flag, bool value)
{
    const ThingRef thing = subject(node);
    return thing ? Test(condition::HasFlag{thing, flag, value}) : condition::Never{};
}

BodyCompiler::Test BodyCompiler::trigger(const Node &node)
{
    if (!m_sheet) {
        m_unit.diagnostics.error(node.nameSpan, Tr::tr("a trigger can only stand in a sheet"));
        return condition::Never{};
    }
    const Written &target = node.attribute(u"target");
    const Written &item = node.attribute(u"item");
    const Written &name = node.attribute(u"name");
    condition::On on{
        m_resolver.verb(node.attribute(u"verb")), m_resolver.match(ValueKind::Thing, target, m_site),
        m_resolver.match(ValueKind::CarriedItem, item, m_site), lowerCase(name.collapsed().toStdString()),
        m_unit.prose(node.attribute(u"label"), m_site)};
    if ((on.verb >= Verb::pointerDown && on.verb <= Verb::poseEnd) || on.verb == Verb::keyRelease)
        m_unit.requireRealTime(node.attribute(u"verb"));
    if (Verb::isOfKey(on.verb) && !on.name.empty() && !isKeyName(on.name)) {
        m_unit.diagnostics.error(name.span, unknownKeyMessage(name.value));
        return condition::Never{};
    }
    m_story.usesKeys |= Verb::isOfKey(on.verb);
    if (on.verb == Verb::use && on.item)
        on.verb = Verb::useWith;
    if (on.item && on.verb && !Verb::hasItem(on.verb))
        m_unit.diagnostics.error(item.span, Tr::tr("only the verbs 'use' and 'dragTo' have an item"));
    const bool dangles = !on.verb || (!on.target && !target.isBlank()) || (!on.item && !item.isBlank());
    return dangles ? Test(condition::Never{}) : on;
}

} // namespace latchkey
