#include "editor/project/arranging.h"

#include "editor/project/edits.h"
#include "editor/project/pasting.h"
#include "editor/tr.h"

namespace latchkey::editor {

namespace {

/// What \a address becomes once the elements at \a removed are gone. It must not lie in any of them.
Address afterRemoving(const Address &address, const QList<Address> &removed)
{
    Address shifted = address;
    for (const Address &gone : removed) {
        const qsizetype depth = gone.size() - 1;
        if (depth < address.size() && liesIn(address, parentOf(gone)) && gone.last().tag == address[depth].tag
            && gone.last().id == address[depth].id && gone.last().ordinal < address[depth].ordinal)
            --shifted[depth].ordinal;
    }
    return shifted;
}

/// The elements that \a address can change places with, itself included: those of its list.
QList<Address> peersOf(const Document &document, const Address &address)
{
    const Tag owner = tagAt(parentOf(address));
    const auto listOf = [owner](Tag tag) {
        const std::vector<Tag> &lists = specOf(owner).children;
        return specOf(owner).allows(tag) ? lists.end() : std::ranges::find_if(lists, [tag](Tag list) {
            return specOf(list).is(ElementSpec::Container) && specOf(list).allows(tag);
        });
    };
    QList<Address> peers;
    for (const auto &[sibling, node] : elementsIn(document, parentOf(address))) {
        if (sibling.size() == address.size() && listOf(node->tag) == listOf(tagAt(address))
            && (sibling == address || !specOf(node->tag).is(ElementSpec::Single)))
            peers += sibling;
    }
    return peers;
}

/// Gives \a peers the order \a wanted, and selects where those at \a moved then stand.
bool reorder(Project &project, const QList<Address> &peers, const QList<Address> &wanted,
             const QList<Address> &moved)
{
    const Document &document = project.story()->document;
    if (wanted == peers
        || !Edits(project).apply(Tr::tr("Move %1").arg(nameOf(moved)),
                                 edit::reorderElements(document, nodesAt(document, wanted))))
        return false;
    const QSet<Address> chosen(moved.begin(), moved.end());
    QList<Address> selected;
    QHash<AddressSegment, int> counts;
    for (const Address &address : wanted) {
        const AddressSegment segment{tagAt(address), address.last().id,
                                     counts[{tagAt(address), address.last().id}]++};
        if (chosen.contains(address))
            selected += parentOf(address) + Address{segment};
    }
    project.select(selected, selected.last());
    return true;
}

} // namespace

QList<Address> selectedElements(const Project &project)
{
    QList<Address> addresses = project.selected();
    addresses.removeIf(
        [](const Address &address) { return specOf(tagAt(address)).is(ElementSpec::Container); });
    return outermost(project.story()->document, addresses);
}

QList<Address> editableSelection(Project &project)
{
    return Edits(project).editable({}) ? selectedElements(project) : QList<Address>();
}

std::optional<Position> placeFor(Tag tag, const Position &position)
{
    const Tag parent = tagAt(position.parent);
    if (specOf(parent).is(ElementSpec::Container))
        return placeFor(tag, {{}, position.before});
    if (canHold(parent, tag))
        return position;
    for (const Tag part : {Tag::When, Tag::Do}) {
        if (parent == Tag::Block && canHold(part, tag))
            return Position{position.parent + Address{AddressSegment{part}}};
    }
    return std::nullopt;
}

bool removeSelection(Project &project)
{
    Edits edits(project);
    const QList<Address> removed = editableSelection(project);
    if (removed.isEmpty())
        return false;
    const QList<Address> peers = peersOf(project.story()->document, removed.first());
    const qsizetype next = peers.indexOf(removed.last()) + 1;
    const Address neighbour =
        peers.value(next > 0 && next < peers.size() ? next : peers.indexOf(removed.first()) - 1);
    if (!edits.remove(removed))
        return false;
    if (!scriptOf(parentOf(removed.first())).isEmpty() && !neighbour.isEmpty())
        project.select(afterRemoving(neighbour, removed));
    return true;
}

bool moveElements(Project &project, const QList<Address> &addresses, const Position &position)
{
    Edits edits(project);
    if (addresses.isEmpty() || !edits.editable(addresses.first()))
        return false;
    const Document &document = project.story()->document;
    const QList<Address> moved = outermost(document, addresses);
    if (std::ranges::any_of(moved, [&](const Address &address) { return liesIn(position.parent, address); }))
        return edits.refuse(Tr::tr("An element cannot be moved into itself."));

    const QSet<Address> chosen(moved.begin(), moved.end());
    QList<Address> later;
    for (const auto &[sibling, node] : elementsIn(document, position.parent)) {
        if (sibling == position.before || !later.isEmpty())
            later += sibling;
    }
    later.removeIf([&](const Address &address) { return chosen.contains(address); });

    const QList<Address> peers = peersOf(document, moved.first());
    const std::optional<Position> home = placeFor(tagAt(moved.first()), position);
    if (home && home->parent == ownerOf(moved.first())
        && std::ranges::count_if(peers, [&](const Address &it) { return chosen.contains(it); })
               == moved.size()) {
        const QSet<Address> behind(later.begin(), later.end());
        QList<Address> wanted = peers;
        std::ranges::stable_sort(wanted, {}, [&](const Address &it) {
            return chosen.contains(it) ? 1 : behind.contains(it) ? 2 : 0;
        });
        return reorder(project, peers, wanted, moved);
    }

    if (!home)
        return edits.refuse(Tr::tr("'%1' cannot stand in '%2'.")
                                .arg(specOf(tagAt(moved.first())).name, nameOf(position.parent)));
    const Clip clip(*project.story(), moved);
    const Position target{afterRemoving(position.parent, moved), afterRemoving(later.value(0), moved)};
    return edits.asOneStep(Tr::tr("Move %1").arg(nameOf(moved)), [&] {
        return edits.remove(moved) && pasteAt(project, clip, target, Identity::Kept);
    });
}

bool shiftSelection(Project &project, Shift shift)
{
    const QList<Address> selected = editableSelection(project);
    if (selected.isEmpty())
        return false;
    const Document &document = project.story()->document;
    const QList<Address> peers = peersOf(document, selected.first());
    const qsizetype first = peers.indexOf(selected.first());
    const qsizetype last = std::max(first, peers.indexOf(selected.last()));
    const Address owner = ownerOf(selected.first());
    switch (shift) {
    case Shift::Up:
        return first > 0 && moveElements(project, selected, positionBefore(peers[first - 1]));
    case Shift::Down:
        return last + 1 < peers.size()
               && moveElements(project, selected, positionAfter(document, peers[last + 1]));
    case Shift::In: {
        if (first <= 0)
            return false;
        Address target = peers[first - 1];
        if (const auto options = elementsIn(document, target); isMenu(tagAt(target)) && !options.empty())
            target = options.back().first;
        // A `require` is an action here, and must not turn into a condition.
        if (tagAt(target) == Tag::Block && !canHold(Tag::Block, tagAt(selected.first())))
            target += AddressSegment{Tag::Do};
        return moveElements(project, selected, {target});
    }
    case Shift::Out:
        for (Address outer = owner; !scriptOf(parentOf(outer)).isEmpty(); outer.removeLast()) {
            if (canHold(tagAt(parentOf(outer)), tagAt(selected.first())))
                return moveElements(project, selected, positionAfter(document, outer));
        }
    }
    return false;
}

} // namespace latchkey::editor
