#include "format/script/inheritance.h"

#include <algorithm>

namespace latchkey::script {

using namespace Qt::StringLiterals;

namespace {

using Identity = std::tuple<Tag, Tag, QString>;

/// The key by which a child overrides a child of the base. Actions, blocks and the like have none, and never
/// override.
std::optional<Identity> identityOf(const Draft &draft)
{
    const ElementSpec &spec = specOf(draft.tag);
    if (spec.is(ElementSpec::Single) || spec.is(ElementSpec::Container))
        return Identity(draft.tag, draft.container, {});
    const Draft::Setting *name = draft.setting(draft.tag == Tag::Row ? "key"_L1 : "id"_L1);
    if (!name || spec.is(ElementSpec::Action))
        return std::nullopt;
    return Identity(draft.tag, draft.container, name->value.written.value);
}

bool matches(QStringView pattern, QStringView name)
{
    const QList<QStringView> pieces = pattern.split(u'*');
    if (!name.startsWith(pieces.front()))
        return false;
    qsizetype at = pieces.front().size();
    for (const QStringView piece : pieces.sliced(1, pieces.size() - 2)) {
        at = name.indexOf(piece, at);
        if (at < 0)
            return false;
        at += piece.size();
    }
    return name.sliced(at).endsWith(pieces.back());
}

/// Lays \a pattern over those of \a children that it matches. They keep their names and places.
void applyPattern(const Draft &pattern, std::vector<Draft> &children, Budget &budget)
{
    const QString &wanted = pattern.setting("id"_L1)->value.written.value;
    for (Draft &child : children) {
        if (!budget.spend(1, pattern.word.span))
            return;
        const Draft::Setting *id = child.setting("id"_L1);
        if (!id || child.tag != pattern.tag || child.container != pattern.container
            || !matches(wanted, id->value.written.value)
            || !budget.spend(Budget::costOf(pattern), pattern.word.span))
            continue;
        Draft changed = pattern;
        *std::ranges::find(changed.settings, "id"_L1, &Draft::Setting::attribute) = *id;
        changed.word = child.word;
        changed.span = child.span;
        inherit(changed, std::move(child), budget);
        child = std::move(changed);
    }
}

// An inherited child that is not overridden goes after the last overriding child so far, or else to the
// front.
void inheritChildren(std::vector<Draft> &own, std::vector<Draft> inherited, Budget &budget)
{
    std::map<Identity, std::size_t> positions;
    for (std::size_t position = 0; position < own.size(); ++position) {
        if (isPattern(own[position]))
            applyPattern(own[position], inherited, budget);
        else if (const std::optional<Identity> identity = identityOf(own[position]))
            positions.try_emplace(*identity, position);
    }

    std::vector<std::vector<Draft>> before(own.size() + 1);
    std::size_t gap = 0;
    for (Draft &child : inherited) {
        const std::optional<Identity> identity = identityOf(child);
        if (const auto partner = identity ? positions.extract(*identity) : decltype(positions)::node_type()) {
            inherit(own[partner.mapped()], std::move(child), budget);
            gap = partner.mapped() + 1;
        } else {
            before[gap].push_back(std::move(child));
        }
    }

    std::vector<Draft> merged = std::move(before.front());
    for (std::size_t position = 0; position < own.size(); ++position) {
        merged.push_back(std::move(own[position]));
        std::ranges::move(before[position + 1], std::back_inserter(merged));
    }
    own = std::move(merged);
}

bool isParagraph(const Draft &draft)
{
    return draft.tag == Tag::Paragraph;
}

} // namespace

void inherit(Draft &heir, Draft base, Budget &budget)
{
    for (Draft::Setting &setting : base.settings) {
        if (setting.attribute != "id"_L1 && !heir.setting(setting.attribute))
            heir.settings.push_back(std::move(setting));
    }
    // A text and its paragraphs are one value.
    if (heir.text.isPresent() || std::ranges::any_of(heir.children, isParagraph))
        std::erase_if(base.children, isParagraph);
    else
        heir.text = std::move(base.text);

    base.inheritedVariables.insert(base.variables);
    base.inheritedVariables.insert(heir.inheritedVariables);
    heir.inheritedVariables = std::move(base.inheritedVariables);
    if (!base.children.empty())
        inheritChildren(heir.children, std::move(base.children), budget);
}

bool isPattern(const Draft &draft)
{
    const Draft::Setting *id = draft.setting("id"_L1);
    return id && id->value.kind == Argument::Kind::Word && id->value.written.value.contains(u'*');
}

} // namespace latchkey::script
