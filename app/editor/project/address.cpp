#include "editor/project/address.h"

#include "editor/tr.h"

#include <QHash>
#include <QSet>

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
    for (const auto &[segment, node] : std::views::reverse(members)) {
        const bool isAround =
            node->span.file == file && node->span.begin <= offset && offset <= node->span.end;
        // A container may be implied, and gather its members from several files.
        if (!isAround && !isContainer(node->tag))
            continue;
        address += segment;
        if (descend(document, *node, file, offset, address) || !isContainer(node->tag))
            return true;
        address.removeLast();
    }
    return false;
}

void visitValues(const Node &node, const ValueVisitor &visit)
{
    const ElementSpec &spec = specOf(node.tag);
    if (node.tag == Tag::Event && node.attribute(u"id").isBlank())
        visit(node, node.id(), ValueKind::Id);
    for (const Attribute &attribute : node.attributes) {
        if (const AttributeSpec *known = spec.attribute(attribute.name))
            visit(node, attribute.value, known->value.kind);
    }
    if (spec.text.kind != ValueKind::None && spec.text.kind != ValueKind::Script && !node.text.isBlank())
        visit(node, node.text, spec.text.kind);
    for (const Node &child : node.children)
        visitValues(child, visit);
}

} // namespace

size_t qHash(const AddressSegment &segment, size_t seed)
{
    return qHashMulti(seed, static_cast<int>(segment.tag), segment.id, segment.ordinal);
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

std::vector<std::pair<Address, const Node *>> elementsIn(const Document &document, const Address &parent)
{
    std::vector<std::pair<Address, const Node *>> elements;
    if (const Node *node = nodeAt(document, parent)) {
        for (const auto &[segment, member] : membersOf(document, *node)) {
            elements.emplace_back(parent + Address{segment}, member);
            if (isContainer(segment.tag))
                std::ranges::move(elementsIn(document, Address{segment}), std::back_inserter(elements));
        }
    }
    return elements;
}

QList<Address> outermost(const Document &document, const QList<Address> &addresses)
{
    const QSet<Address> wanted(addresses.begin(), addresses.end());
    QSet<Address> ancestors;
    for (const Address &address : addresses) {
        for (qsizetype depth = 1; depth < address.size(); ++depth)
            ancestors.insert(address.first(depth));
    }
    QList<Address> found;
    const std::function<void(const Address &, const Node &)> search = [&](const Address &parent,
                                                                          const Node &node) {
        for (const auto &[segment, member] : membersOf(document, node)) {
            if (const Address address = parent + Address{segment}; wanted.contains(address))
                found += address;
            else if (ancestors.contains(address))
                search(address, *member);
        }
    };
    search({}, document.root);
    return found;
}

std::vector<const Node *> nodesAt(const Document &document, const QList<Address> &addresses)
{
    QHash<Address, const Node *> known{{Address(), &document.root}};
    std::vector<const Node *> nodes;
    for (const Address &address : addresses) {
        if (!known.contains(address)) {
            for (const auto &[sibling, node] : elementsIn(document, parentOf(address)))
                known.insert(sibling, node);
        }
        nodes.push_back(known.value(address));
    }
    return nodes;
}

Address ownerOf(const Address &address)
{
    return isContainer(tagAt(parentOf(address))) ? Address() : parentOf(address);
}

Position positionAfter(const Document &document, const Address &address)
{
    const auto siblings = elementsIn(document, parentOf(address));
    const auto found = std::ranges::find(siblings, address, &std::pair<Address, const Node *>::first);
    return {ownerOf(address), siblings.end() - found > 1 ? found[1].first : Address()};
}

const Node *nodeAt(const Document &document, const Address &address)
{
    const Node *node = &document.root;
    for (const AddressSegment &segment : address) {
        int ordinal = 0;
        visitMembers(document, *std::exchange(node, nullptr), [&](const Node &member, const QString &id) {
            if (member.tag == segment.tag && id == segment.id && ordinal++ == segment.ordinal)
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

QString nameOf(const Address &address)
{
    return address.isEmpty() || address.last().id.isEmpty() ? specOf(tagAt(address)).name : address.last().id;
}

QString nameOf(const QList<Address> &addresses)
{
    return addresses.size() == 1 ? nameOf(addresses.first())
                                 : Tr::tr("%n element(s)", nullptr, static_cast<int>(addresses.size()));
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

void visitValues(const Document &document, const ValueVisitor &visit)
{
    visitValues(document.root, visit);
    for (const Document::PrototypeFile &file : document.prototypeFiles)
        visitValues(file.root, visit);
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

bool changesCells(Tag tag)
{
    return tag != Tag::Set && tag != Tag::Ask && specOf(tag).attribute(u"variable");
}

bool canHold(Tag parent, Tag tag)
{
    return std::ranges::count(memberTags(parent), tag) > 0;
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
