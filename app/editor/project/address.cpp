#include "editor/project/address.h"

#include <QHash>

#include <algorithm>

namespace latchkey::editor {

namespace {

bool isContainer(Tag tag)
{
    return specOf(tag).is(ElementSpec::Container);
}

/// Calls \a visit with each member of \a parent and its id.
void visitMembers(const Document &document, const Node &parent,
                  const std::function<void(const Node &, const QString &)> &visit)
{
    const bool isRoot = &parent == &document.root;
    for (const Node &child : parent.children) {
        if (isRoot || !isContainer(child.tag)) {
            visit(child, child.id().collapsed());
            continue;
        }
        for (const Node &member : child.children)
            visit(member, member.id().collapsed());
    }
    if (isRoot) {
        for (const Document::PrototypeFile &file : document.prototypeFiles)
            visit(file.root, file.id);
    }
}

bool descend(const Document &document, const Node &parent, int file, int offset, Address &address)
{
    // From the back, so that an element that begins at the offset wins over one that ends there.
    const std::vector<Member> members = membersOf(document, parent);
    for (const auto &[step, node] : std::views::reverse(members)) {
        const bool isAround =
            node->span.file == file && node->span.begin <= offset && offset <= node->span.end;
        // A container may be implied, and gather its members from several files.
        if (!isAround && !isContainer(node->tag))
            continue;
        address += step;
        if (descend(document, *node, file, offset, address) || !isContainer(node->tag))
            return true;
        address.removeLast();
    }
    return false;
}

} // namespace

size_t qHash(const AddressSegment &step, size_t seed)
{
    return qHashMulti(seed, static_cast<int>(step.tag), step.id, step.ordinal);
}

std::vector<Member> membersOf(const Document &document, const Node &parent)
{
    std::vector<Member> members;
    QHash<AddressSegment, int> counts;
    visitMembers(document, parent, [&](const Node &node, const QString &id) {
        members.push_back({{node.tag, id, counts[{node.tag, id}]++}, &node});
    });
    return members;
}

const Node *nodeAt(const Document &document, const Address &address)
{
    const Node *node = &document.root;
    for (const AddressSegment &step : address) {
        int ordinal = 0;
        visitMembers(document, *std::exchange(node, nullptr), [&](const Node &member, const QString &id) {
            if (member.tag == step.tag && id == step.id && ordinal++ == step.ordinal)
                node = &member;
        });
        if (!node)
            break;
    }
    return node;
}

Address addressAt(const Document &document, int file, int offset)
{
    Address address;
    descend(document, document.root, file, offset, address);
    return address;
}

Span spanAt(const Sources &sources, Place place)
{
    if (place.line == 0)
        return {};
    const int file = static_cast<int>(place.file);
    const int offset =
        sources[file].lineStart(static_cast<int>(place.line)) + static_cast<int>(place.column) - 1;
    return {file, offset, offset};
}

Address enclosing(const Address &address, std::initializer_list<Tag> tags)
{
    const auto found = std::ranges::find_first_of(address, tags, {}, &AddressSegment::tag);
    return found == address.end() ? Address() : Address(address.begin(), found + 1);
}

QString locationIdOf(const Address &address)
{
    const Address location = enclosing(address, {Tag::Location});
    return location.isEmpty() ? QString() : location.last().id;
}

Address scriptOf(const Address &address)
{
    return enclosing(address, {Tag::Event, Tag::Sheet, Tag::Script});
}

bool isTextChild(Tag tag)
{
    const ElementSpec &spec = specOf(tag);
    return tag == Tag::Paragraph
           || (spec.is(ElementSpec::Single) && spec.text.kind != ValueKind::None && spec.attributes.empty());
}

bool isThing(Tag tag)
{
    return tag == Tag::Hitbox || tag == Tag::WorldItem || tag == Tag::Label || tag == Tag::Character;
}

bool isShapeTag(Tag tag)
{
    return tag == Tag::Floor || tag == Tag::Obstacle || tag == Tag::Zone;
}

std::vector<Tag> memberTags(Tag parent)
{
    std::vector<Tag> tags;
    for (const Tag child : specOf(parent).children) {
        if (isContainer(child))
            std::ranges::copy(specOf(child).children, std::back_inserter(tags));
        else
            tags.push_back(child);
    }
    return tags;
}

} // namespace latchkey::editor
