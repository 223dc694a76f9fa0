#pragma once

#include "format/tree/document.h"

namespace latchkey::editor {

/// Tells an element from the others in its parent.
struct AddressSegment
{
    Tag tag = Tag::Unknown;
    QString id;
    int ordinal = 0; ///< Among those of the same tag and id.

    bool operator==(const AddressSegment &) const = default;
};

[[nodiscard]] size_t qHash(const AddressSegment &segment, size_t seed = 0);

/// The way from the story to one of its elements. Unlike a pointer or an offset, it outlasts edits to
/// other elements. Containers count only at the top, where they are the outline's folders.
using Address = QList<AddressSegment>;

struct Member
{
    AddressSegment segment;
    const Node *node = nullptr;
};

/// What lies one step below \a parent. The files of prototypes lie below the root.
[[nodiscard]] std::vector<Member> membersOf(const Document &document, const Node &parent);

/// The members of \a parent with their addresses. Those of the story include what its containers hold.
[[nodiscard]] std::vector<std::pair<Address, const Node *>> elementsIn(const Document &document,
                                                                       const Address &parent);

/// Those of \a addresses that exist and lie in none of the others, in the order of the story.
[[nodiscard]] QList<Address> outermost(const Document &document, const QList<Address> &addresses);

/// The elements at \a addresses, as nodeAt() gives them. It takes one pass for all that share a parent.
[[nodiscard]] std::vector<const Node *> nodesAt(const Document &document, const QList<Address> &addresses);

/// Null if there is no such element.
[[nodiscard]] const Node *nodeAt(const Document &document, const Address &address);

/// The innermost element around \a offset of the source \a file.
[[nodiscard]] Address addressAt(const Document &document, int file, int offset);

/// An empty span there; an invalid one if \a place has no line.
[[nodiscard]] Span spanAt(const Sources &sources, Place place);

[[nodiscard]] inline Address parentOf(const Address &address)
{
    return address.mid(0, address.size() - 1);
}

[[nodiscard]] inline Tag tagAt(const Address &address)
{
    return address.isEmpty() ? Tag::Story : address.last().tag;
}

/// Whether \a address is \a outer, or lies in it.
[[nodiscard]] inline bool liesIn(const Address &address, const Address &outer)
{
    return address.mid(0, outer.size()) == outer;
}

/// A place between elements: in \a parent, before its member \a before, or last if that is empty.
struct Position
{
    Address parent;
    Address before;

    bool operator==(const Position &) const = default;
};

/// The story's containers come and go with their members, so these count as members of the story itself.
[[nodiscard]] Address ownerOf(const Address &address);
[[nodiscard]] inline Position positionBefore(const Address &address)
{
    return {ownerOf(address), address};
}
[[nodiscard]] Position positionAfter(const Document &document, const Address &address);

/// \a address as far as its first step with one of \a tags; empty if it has none.
[[nodiscard]] Address enclosing(const Address &address, std::initializer_list<Tag> tags);

/// Its id, or else what kind of element it is.
[[nodiscard]] QString nameOf(const Address &address);
/// That for one element, and a count for several.
[[nodiscard]] QString nameOf(const QList<Address> &addresses);

/// The id of the location that \a address leads through, if any.
[[nodiscard]] QString locationIdOf(const Address &address);

/// The event, sheet or script that \a address lies in.
[[nodiscard]] Address scriptOf(const Address &address);

/// The value of \a node's attribute, or its text if \a attribute is empty.
[[nodiscard]] inline const Written &valueOf(const Node &node, QStringView attribute)
{
    return attribute.isEmpty() ? node.text : node.attribute(attribute);
}

using ValueVisitor = std::function<void(const Node &owner, const Written &value, ValueKind kind)>;
/// Calls \a visit for each text and attribute of the story, in its order.
void visitValues(const Document &document, const ValueVisitor &visit);

/// Whether it is only a text of the element around it, as a thing's `name` is.
[[nodiscard]] bool isTextChild(Tag tag);

/// Whether it stands in the scene.
[[nodiscard]] bool isThing(Tag tag);

/// Whether it is a floor, an obstacle or a zone.
[[nodiscard]] bool isShapeTag(Tag tag);

/// Whether it is a `choices` or an `ask`, whose members are options for the player.
[[nodiscard]] inline bool isMenu(Tag tag)
{
    return tag == Tag::Choices || tag == Tag::Ask;
}

/// Whether it is a `choice` or an `answer`.
[[nodiscard]] inline bool isOption(Tag tag)
{
    return tag == Tag::Choice || tag == Tag::Answer;
}

/// Whether it is an action that changes an array or a dictionary, such as `setCell`.
[[nodiscard]] bool changesCells(Tag tag);

/// Whether a \a tag is among the memberTags() of \a parent.
[[nodiscard]] bool canHold(Tag parent, Tag tag);

/// What can be added to a \a parent, directly or through a container.
[[nodiscard]] std::vector<Tag> memberTags(Tag parent);

} // namespace latchkey::editor
