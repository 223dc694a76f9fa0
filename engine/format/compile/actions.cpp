#include "format/compile/bodycompiler.h"

#include "format/compile/thingcompiler.h"
#include "format/tr.h"
#include "format/tree/shape.h"

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace action;

namespace {

/// \a action, unless what it \a needs dangles.
template <typename Need, typename Kind>
std::optional<decltype(Action::effect)> given(const Need &needs, Kind action)
{
    if (!needs)
        return std::nullopt;
    return action;
}

double seconds(const Written &written, double fallback)
{
    constexpr double longest = 3600;
    return std::clamp(written.number().value_or(fallback), 0.0, longest);
}

} // namespace

BodyCompiler::Effect BodyCompiler::effect(const Node &node, BodyId body)
{
    if (specOf(node.tag).is(ElementSpec::Condition))
        return Require{condition(node)};
    switch (node.tag) {
    case Tag::Block:
    case Tag::Group:
        return block(node);
    case Tag::Include: {
        const SheetId sheet = m_resolver.sheet(node.text);
        if (sheet && m_sheet)
            m_story.sheets[m_sheet].includes.push_back({sheet, m_block});
        return given(sheet, Include{sheet});
    }
    case Tag::Variable: {
        const QString id = node.id().collapsed().toCaseFolded();
        const VariableId local = m_site.locals.empty() ? VariableId{} : m_site.locals.back()->value(id).id;
        return given(local && m_story.variables[local].scope == Variable::Scope::Local, ResetVariable{local});
    }
    case Tag::Set:
        return set(node);
    case Tag::SetGroupActive: {
        const GroupId group = m_resolver.group(node.text);
        return given(group, SetGroupActive{group, node.attribute(u"newValue").flag()});
    }
    case Tag::Create:
        return create(node);
    case Tag::Destroy: {
        const ThingRef thing = subject(node);
        return given(thing, Destroy{thing});
    }
    case Tag::Call:
        return call(node);
    case Tag::EndGame:
        return endGame(node, body);
    case Tag::Clue:
        return Clue{expression(node.text).value_or(Expression::of(0.0))};
    case Tag::StopLoop:
        return StopLoop{};
    case Tag::Wait:
        return wait(node, body);
    case Tag::Choices:
        return choices(node);
    default:
        if (node.tag >= Tag::GotoLater)
            return liveEffect(node);
        return node.tag < Tag::EndGame ? classicEffect(node) : stageEffect(node);
    }
}

BodyCompiler::Effect BodyCompiler::classicEffect(const Node &node)
{
    const std::optional<bool> newValue = node.attribute(u"newValue").flag();
    switch (node.tag) {
    case Tag::Print:
        return Print{m_unit.prose(&node, m_site)};
    case Tag::PlaySound:
        return given(!node.text.isBlank(), PlaySound{m_unit.file(ValueKind::Sound, node.text)});
    case Tag::Goto: {
        const LocationId location = m_resolver.location(node.text);
        return given(location, Goto{location});
    }
    case Tag::AddInventoryItem: {
        const ThingRef item = carriable(node.text, node.attribute(u"location"));
        return given(item, AddToInventory{item});
    }
    case Tag::RemoveInventoryItem: {
        const ThingRef item = m_resolver.match(ValueKind::CarriedItem, node.text, m_site);
        return given(item, DropFromInventory{item});
    }
    case Tag::ReplaceInventoryItem: {
        const ThingRef oldItem = carriable(node.attribute(u"oldItem"), node.attribute(u"oldLocation"));
        const ThingRef newItem = carriable(node.text, node.attribute(u"location"));
        return given(oldItem && newItem, ReplaceInInventory{oldItem, newItem});
    }
    case Tag::RemoveHitBox:
    case Tag::RemoveWorldItem:
        return setFlag(node, Flag::Removed, true);
    case Tag::ToggleHitBoxActive:
    case Tag::ToggleWorldItemActive:
        return setFlag(node, Flag::Active, newValue);
    case Tag::ToggleHitBoxVisible:
    case Tag::ToggleWorldItemVisible:
        return setFlag(node, Flag::Visible, newValue);
    case Tag::ToggleWorldItemOpen:
        return setFlag(node, Flag::Open, newValue);
    default:
        return std::nullopt;
    }
}

BodyCompiler::Effect BodyCompiler::stageEffect(const Node &node)
{
    const Written &duration = node.attribute(u"seconds");
    switch (node.tag) {
    case Tag::Say:
        return Print{m_unit.prose(&node, m_site),
                     m_resolver.thing(ValueKind::Thing, node.attribute(u"speaker"), {}, m_site),
                     m_unit.file(ValueKind::Sound, node.attribute(u"voice"))};
    case Tag::SetText:
        return setText(node);
    case Tag::SetPicture: {
        const ThingRef thing = subject(node);
        const std::string picture = m_unit.file(ValueKind::Picture, node.attribute(u"picture"));
        return given(thing, SetProperty{thing, Property::picture, Expression::of(picture)});
    }
    case Tag::SetPose:
        return setPose(node);
    case Tag::SetBackground:
        return setScenery(node, Scenery::Background);
    case Tag::SetMusic:
        return setScenery(node, Scenery::Music);
    case Tag::SetAmbience:
        return setScenery(node, Scenery::Ambience);
    case Tag::Move: {
        const ThingRef thing = subject(node);
        const int easing = Compilation::word(node, u"ease").value_or(static_cast<int>(Easing::InOut));
        return given(thing, Move{thing, number(node.attribute(u"x")), number(node.attribute(u"y")),
                                 seconds(duration, 0), static_cast<Easing>(easing)});
    }
    case Tag::Pause:
        return Pause{seconds(node.text, 0)};
    case Tag::Show:
        return ShowPicture{m_unit.pose(node), m_unit.prose(&node, m_site), seconds(duration, 3),
                           seconds(node.attribute(u"fade"), 0)};
    case Tag::Fade:
        return Fade{parseWord(node.text, specOf(Tag::Fade).text).value_or(0) == 0, seconds(duration, 1)};
    case Tag::Cutscene: {
        const BodyId body = nestedBody(Body::Kind::Cutscene, node);
        appendAll(node, body);
        return Cutscene{body};
    }
    default:
        return std::nullopt;
    }
}

BodyCompiler::Effect BodyCompiler::endGame(const Node &node, BodyId body)
{
    Text text = m_unit.prose(&node, m_site);
    Ending ending{key(node, "endGame"), m_unit.place(node), text, node.attribute(u"lost").flag()};
    for (const Action &earlier : m_story.bodies[body].actions) {
        if (const auto *print = std::get_if<Print>(&earlier.effect); print && text.empty())
            ending.lastWords = print->text;
    }
    return EndGame{std::move(text), m_story.endings.add(std::move(ending))};
}

BodyCompiler::Effect BodyCompiler::setFlag(const Node &node, Flag flag, std::optional<bool> value)
{
    const ThingRef thing = subject(node);
    return given(thing, SetFlag{thing, flag, value});
}

BodyCompiler::Effect BodyCompiler::set(const Node &node)
{
    const Written &name = node.attribute(u"variable");
    const std::optional<Expression> target = m_resolver.value(name, m_site);
    std::optional<Expression> value = expression(node.text);
    if (!target || !value)
        return std::nullopt;
    const QString quoted = excerpt(name.value);

    if (target->op == Operator::Flag && target->flag <= Flag::Open) {
        if (value->op != Operator::Constant)
            m_unit.diagnostics.error(node.text.span,
                                     Tr::tr("the flag '%1' can only be set to 1 or 0").arg(quoted));
        return given(value->op == Operator::Constant,
                     SetFlag{target->thing, target->flag, value->constant.isTrue()});
    }
    if (!target->property && (!target->variable || m_story.variables[target->variable].constant)) {
        m_unit.diagnostics.error(name.span, Tr::tr("'%1' is constant, and cannot be set").arg(quoted));
        return std::nullopt;
    }
    if (target->type == Type::Number && value->type == Type::Text)
        m_unit.diagnostics.error(
            node.text.span,
            Tr::tr("'%1' holds a number, but %2 is a text").arg(quoted, excerpt(node.text.value)));

    if (target->property != Property::picture && target->property != Property::icon)
        m_unit.addToGlossary(*value, node.text.span);
    else if (value->op == Operator::Constant)
        std::ignore = m_unit.file(ValueKind::Picture,
                                  {QString::fromStdString(value->constant.toText()), node.text.span});
    if (target->variable)
        return SetVariable{target->variable, std::move(*value)};
    return SetProperty{target->thing, target->property, std::move(*value)};
}

BodyCompiler::Effect BodyCompiler::setScenery(const Node &node, Scenery part)
{
    const Written &where = node.attribute(u"location");
    const LocationId location = where.isBlank() ? m_site.location : m_resolver.location(where);
    return given(location || where.isBlank(),
                 SetScenery{location, part, m_unit.file(specOf(node.tag).text.kind, node.text)});
}

BodyCompiler::Effect BodyCompiler::setText(const Node &node)
{
    const Written &name = node.attribute(u"label");
    const ThingRef label = m_resolver.thing(ValueKind::Thing, name, node.attribute(u"location"), m_site);
    if (label.thing && m_story.things[label.thing].kind != ThingKind::Label)
        m_unit.diagnostics.error(name.span, Tr::tr("'%1' is not a label").arg(excerpt(name.value)));
    return given(label, SetText{label, m_unit.prose(&node, m_site)});
}

BodyCompiler::Effect BodyCompiler::setPose(const Node &node)
{
    const ThingRef thing = subject(node);
    const Written &pose = node.attribute(u"pose");
    if (const Thing *definition = m_resolver.definitionOf(thing, m_site))
        checkPose(m_unit, *definition, pose);
    return given(thing, SetProperty{thing, Property::pose, Expression::of(pose.collapsed().toStdString())});
}

BodyCompiler::Effect BodyCompiler::create(const Node &node)
{
    const PrototypeId prototype = m_resolver.prototype(node.text);
    if (prototype && !m_story.prototypes[prototype].members.empty()) {
        m_unit.diagnostics.error(
            node.text.span,
            Tr::tr("the family '%1' has no instances of its own").arg(excerpt(node.text.value)));
        return std::nullopt;
    }
    const Written &each = node.attribute(u"for");
    const ThingRef source = m_resolver.thing(ValueKind::Thing, each, {}, m_site);
    return given(prototype && (source || each.isBlank()),
                 Create{prototype, number(node.attribute(u"x")), number(node.attribute(u"y")),
                        node.attribute(u"carried").flag().value_or(false), number(node.attribute(u"angle")),
                        expression(node.attribute(u"layer")), source});
}

BodyCompiler::Effect BodyCompiler::call(const Node &node)
{
    const Written &where = node.attribute(u"location");
    const LocationId location = where.isBlank() ? m_site.location : m_resolver.location(where);
    const BodyId event = location || where.isBlank() ? m_resolver.event(node.text, location) : BodyId{};
    return given(event, Call{event});
}

BodyCompiler::Effect BodyCompiler::wait(const Node &node, BodyId body)
{
    std::optional<Expression> duration = number(node.text);
    if (!duration)
        return std::nullopt;
    m_story.usesTime = true;
    const auto next = static_cast<std::uint32_t>(m_story.bodies[body].actions.size() + 1);
    return Wait{m_story.marks.add({key(node, "wait"), body, next}), std::move(*duration)};
}

} // namespace latchkey
