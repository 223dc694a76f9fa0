#pragma once

#include "format/tree/document.h"

namespace latchkey::editor {

/// Identifies an element among the members of its parent.
struct AddressSegment
{
    Tag tag = Tag::Unknown;
    QString id;
    int ordinal = 0; ///< Among those of the same tag and id.

    bool operator==(const AddressSegment &) const = default;
};

[[nodiscard]] size_t qHash(const AddressSegment &segment, size_t seed = 0);

/// The path from the story's root to one of its elements. Unlike a pointer or an offset, it stays valid when
/// other elements are edited. A container such as `hitboxes` has no segment, except directly below the root,
/// where it is a folder of the outline.
using Address = QList<AddressSegment>;

struct Member
{
    AddressSegment segment;
    const Node *node = nullptr;
};

/// The children of \a parent, with each container replaced by what it holds. The root keeps its containers,
/// and also has the prototypes that have files of their own.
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

/// An empty span at \a place. It is invalid if \a place has no line.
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

/// The parent of \a address, skipping a container: the editor adds and removes containers as needed.
[[nodiscard]] Address ownerOf(const Address &address);
[[nodiscard]] inline Position positionBefore(const Address &address)
{
    return {ownerOf(address), address};
}
[[nodiscard]] Position positionAfter(const Document &document, const Address &address);

/// The outermost element with one of \a tags that \a address is or lies in. Empty if there is none.
[[nodiscard]] Address enclosing(const Address &address, std::initializer_list<Tag> tags);

/// The element's id, or else the name of its tag.
[[nodiscard]] QString nameOf(const Address &address);
/// The name of a single element, or else a text such as "3 elements".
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

/// Whether a \a tag only holds a text for its parent, as a thing's `name` does.
[[nodiscard]] bool isTextChild(Tag tag);

/// Whether a \a tag is a hitbox, an item, a label or a character.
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
