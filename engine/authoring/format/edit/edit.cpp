#include "format/edit/edit.h"

#include "format/edit/scriptedits.h"
#include "format/edit/xmledits.h"
#include "format/script/grammar.h"
#include "format/tr.h"

#include <algorithm>

namespace latchkey::edit {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// Runs \a change on the target for \a node.
template <typename Change>
Result<Replacements> atTarget(const Document &document, const Node &node, Change change)
{
    return Target::find(document, node).and_then(change).map([&](Replacements replacements) {
        return tidied(document.sources, std::move(replacements));
    });
}

tl::unexpected<QString> inheritedFailure(const Target &target)
{
    return failure(Tr::tr("This '%1' comes from a base. Change it there.").arg(target.node().name));
}

/// The elements that \a target's parent spells out for it: itself, or the members of an implied container.
std::vector<const Node *> ownParts(const Target &target)
{
    if (!target.isImplied())
        return target.isInherited() ? std::vector<const Node *>() : std::vector{&target.node()};
    std::vector<const Node *> parts;
    for (const Node &member : target.node().children) {
        if (!target.child(member).isInherited())
            parts.push_back(&member);
    }
    return parts;
}

Gap gapAt(const Target &parent, int position)
{
    const std::vector<Node> &children = parent.node().children;
    Gap gap;
    for (int index = position - 1; index >= 0 && !gap.before; --index) {
        if (const auto parts = ownParts(parent.child(children[index])); !parts.empty())
            gap.before = parts.back();
    }
    for (int index = position; index < std::ssize(children) && !gap.after; ++index) {
        if (const auto parts = ownParts(parent.child(children[index])); !parts.empty())
            gap.after = parts.front();
    }
    return gap;
}

Result<Replacements> insertAt(const Target &parent, const Node &child, int position);

/// Overrides an inherited element: adds a statement with the same id and with \a changes, which the reader
/// merges with it.
Result<Replacements> overrideWith(const Target &target, Node changes)
{
    const Node &node = target.node();
    const ElementSpec &spec = specOf(node.tag);
    const QString key = node.tag == Tag::Row ? u"key"_s : u"id"_s;
    changes.tag = node.tag;
    if (!spec.is(ElementSpec::Single) && !spec.is(ElementSpec::Container)) {
        if (node.attribute(key).isBlank() || spec.is(ElementSpec::Action)
            || !changes.attribute(key).isBlank())
            return inheritedFailure(target);
        changes.attributes.push_back({key, {}, node.attribute(key)});
    }
    return insertAt(target.parent(), changes, target.position());
}

Result<Replacements> insertAt(const Target &parent, const Node &child, int position)
{
    if (parent.isInherited())
        return overrideWith(parent, {.children = {child}});
    const Gap gap = gapAt(parent, position);
    if (parent.isImplied())
        return statements::insertChild(parent.parent(), {.tag = parent.node().tag, .children = {child}}, gap);
    return parent.holdsScript() ? statements::insertChild(parent, child, gap)
                                : xml::insertChild(parent, child, gap);
}

/// \a position counts through all of \a parent's containers with the tag \a container.
Result<Replacements> insertMember(const Target &parent, Tag container, const Node &child,
                                  std::optional<int> position)
{
    const Node &node = parent.node();
    const std::vector<const Node *> members = node.inside(container);
    const Node *next =
        position && *position < std::ssize(members) ? members[std::max(*position, 0)] : nullptr;
    const Node *last = nullptr;
    for (const Node &list : node.children) {
        if (list.tag != container)
            continue;
        last = &list;
        const auto found = std::ranges::find(list.children, next, [](const Node &member) { return &member; });
        if (found != list.children.end())
            return insertAt(parent.child(list), child, static_cast<int>(found - list.children.begin()));
    }
    if (last)
        return insertAt(parent.child(*last), child, static_cast<int>(last->children.size()));

    // A new container goes where the vocabulary lists it.
    const std::vector<Tag> &order = specOf(node.tag).children;
    const auto before = std::find_if(node.children.rbegin(), node.children.rend(), [&](const Node &sibling) {
        return std::ranges::find(order, sibling.tag) < std::ranges::find(order, container);
    });
    return insertAt(parent, {.tag = container, .children = {child}},
                    static_cast<int>(node.children.rend() - before));
}

/// Writes the element \a moved over the element \a place.
Replacement overwritten(const Target &place, const Target &moved, bool withComments)
{
    const Sources &sources = place.sources();
    if (withComments) {
        return {*place.page().withComments(place.node().span),
                sources.text(*moved.page().withComments(moved.node().span)).toString()};
    }
    // Only after a block can a statement share its line with the next.
    const Span span = place.node().span;
    const QStringView text = sources.text(moved.node().span);
    const bool needsLineEnd = place.isScript() && sources.text(span).endsWith(u'}') && !text.endsWith(u'}');
    Replacement replacement = place.page().replace(span, needsLineEnd ? u"\n"_s : QString());
    replacement.text.prepend(text);
    return replacement;
}

} // namespace

Result<Replacements> setAttributes(const Document &document, const Node &node,
                                   const std::vector<Setting> &settings)
{
    return atTarget(document, node, [&](const Target &target) -> Result<Replacements> {
        std::vector<Setting> changes;
        Node overriding;
        for (const Setting &setting : settings) {
            if (!specOf(node.tag).attribute(setting.name))
                return failure(Tr::tr("'%1' has no attribute '%2'.").arg(node.name, setting.name));
            if (const Written &old = node.attribute(setting.name);
                old.span.isValid() && old.value == setting.value)
                continue;
            changes.push_back(setting);
            overriding.attributes.push_back({setting.name, {}, {setting.value}});
        }
        if (changes.empty())
            return {};
        if (!target.isScript())
            return xml::setAttributes(target, changes);
        return target.isInherited() ? overrideWith(target, overriding)
                                    : statements::setValues(target, changes);
    });
}

Result<Replacements> setAttribute(const Document &document, const Node &node, const QString &name,
                                  const QString &value)
{
    return setAttributes(document, node, {{name, value}});
}

Result<Replacements> removeAttribute(const Document &document, const Node &node, const QString &name)
{
    return atTarget(document, node, [&](const Target &target) -> Result<Replacements> {
        if (!node.attribute(name).span.isValid())
            return {};
        if (!target.isScript())
            return xml::removeAttribute(target, name);
        return target.isInherited() ? inheritedFailure(target) : statements::removeAttribute(target, name);
    });
}

Result<Replacements> setText(const Document &document, const Node &node, const QString &text)
{
    return atTarget(document, node, [&](const Target &target) -> Result<Replacements> {
        if (specOf(node.tag).text.kind == ValueKind::None)
            return failure(Tr::tr("'%1' takes no text.").arg(node.name));
        if (trimmed(node.text.value) == trimmed(text))
            return {};
        if (!target.isScript())
            return xml::setText(target, text);
        return target.isInherited() ? overrideWith(target, {.text = {text}})
                                    : statements::setValues(target, {{{}, text}});
    });
}

Result<Replacements> insertChild(const Document &document, const Node &parent, const Node &child,
                                 std::optional<int> position)
{
    return atTarget(document, parent, [&](const Target &target) -> Result<Replacements> {
        const int count = static_cast<int>(parent.children.size());
        if (specOf(parent.tag).allows(child.tag))
            return insertAt(target, child, std::clamp(position.value_or(count), 0, count));
        if (const Tag container = script::keywordOf(child, parent.tag).container; container != Tag::Unknown)
            return insertMember(target, container, child, position);
        return failure(Tr::tr("'%1' cannot stand in '%2'.").arg(specOf(child.tag).name, parent.name));
    });
}

Result<Replacements> removeElement(const Document &document, const Node &node)
{
    return atTarget(document, node, [&](const Target &target) -> Result<Replacements> {
        if (target.isRoot())
            return failure(Tr::tr("This '%1' is its whole file.").arg(node.name));
        const std::vector<const Node *> parts = ownParts(target);
        if (parts.size() < (target.isImplied() ? node.children.size() : 1))
            return inheritedFailure(target);
        Replacements replacements;
        for (const Node *part : parts)
            replacements.push_back(
                Page(document.sources, part->span.file, target.isScript()).remove(part->span));
        return replacements;
    });
}

Result<Replacements> removeElements(const Document &document, const std::vector<const Node *> &nodes)
{
    std::vector<Result<Replacements>> parts;
    parts.reserve(nodes.size());
    for (const Node *node : nodes)
        parts.push_back(removeElement(document, *node));
    return joined(document, parts);
}

Result<Replacements> reorderElements(const Document &document, const std::vector<const Node *> &siblings)
{
    if (siblings.empty())
        return {};
    return atTarget(document, *siblings.front(), [&](const Target &first) -> Result<Replacements> {
        if (first.isRoot())
            return {};
        const Target parent = first.parent();
        const std::vector<Node> &children = parent.node().children;
        // Siblings lie in one array, so the order of their addresses is that of the story.
        std::vector<const Node *> places = siblings;
        std::ranges::sort(places);
        if (std::less()(places.front(), &children.front()) || std::less()(&children.back(), places.back()))
            return failure(
                Tr::tr("These elements stand in different lists. Change their order in the text."));

        std::vector<std::pair<Target, Target>> moves;
        for (std::size_t position = 0; position < places.size(); ++position) {
            const Target place = parent.child(*places[position]);
            if (places[position] == siblings[position])
                continue;
            if (place.isInherited() || place.isImplied())
                return inheritedFailure(place);
            if (place.node().span.file != siblings[position]->span.file)
                return failure(Tr::tr("These elements stand in different files. Change the order of the "
                                      "includes in the text."));
            moves.emplace_back(place, parent.child(*siblings[position]));
        }
        const bool haveOwnLines = std::ranges::all_of(moves, [](const auto &move) {
            return move.first.page().withComments(move.first.node().span).has_value();
        });
        Replacements replacements;
        for (const auto &[place, moved] : moves)
            replacements.push_back(overwritten(place, moved, haveOwnLines));
        return replacements;
    });
}

Result<Replacements> joined(const Document &document, const std::vector<Result<Replacements>> &parts)
{
    Replacements all;
    for (const Result<Replacements> &part : parts) {
        if (!part)
            return part;
        all.insert(all.end(), part->begin(), part->end());
    }
    return tidied(document.sources, std::move(all));
}

QString applied(const Sources &sources, int file, const Replacements &replacements)
{
    const QStringView text = sources[file].text();
    QString result;
    int copied = 0;
    for (const Replacement &replacement : replacements) {
        if (replacement.span.file != file)
            continue;
        result += text.sliced(copied, replacement.span.begin - copied);
        result += replacement.text;
        copied = replacement.span.end;
    }
    return result += text.sliced(copied);
}

} // namespace latchkey::edit
