#include "editor/project/clip.h"

#include "format/edit/mentions.h"
#include "format/write/scriptwriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using References = std::vector<CrossReference::Reference>;

void collectValues(Node &node, std::vector<Written *> &values)
{
    for (Attribute &attribute : node.attributes)
        values.push_back(&attribute.value);
    values.push_back(&node.text);
    for (Node &child : node.children)
        collectValues(child, values);
}

/// Gives an event that is named by its tags an `id`, so that every id is an attribute.
void spellOutIds(Node &node)
{
    if (node.tag == Tag::Event && node.attribute(u"id").isBlank())
        node.attributes = {{u"id"_s, {}, node.id()}};
    if (node.tag != Tag::Unknown)
        node.name = specOf(node.tag).name;
    if (node.tag == Tag::Script && !node.children.empty())
        node.text = {};
    std::ranges::for_each(node.children, spellOutIds);
}

Node copyOf(Node node, const QString &id)
{
    spellOutIds(node);
    // A prototype may have its id from the name of its file.
    if (!id.isEmpty() && node.attribute(u"id").isBlank())
        node.attributes.insert(node.attributes.begin(), {u"id"_s, {}, {id, node.nameSpan}});
    node.commentsBefore.clear();
    return node;
}

void collectThings(const Node &node, std::vector<const Node *> &things)
{
    if (isThing(node.tag))
        things.push_back(&node);
    for (const Node &child : node.children)
        collectThings(child, things);
}

/// Adds the places where one of \a values compares an `attachedTo` with the id of a thing in \a nodes.
void addQuotedCarriers(References &references, const LoadedStory &story,
                       const std::vector<const Node *> &nodes, const std::vector<Written *> &values)
{
    std::vector<const Node *> things;
    for (const Node *node : nodes)
        collectThings(*node, things);
    for (const Written *value : values) {
        if (!value->value.contains(u"attachedTo"))
            continue;
        for (const Node *thing : things) {
            for (const Span use : edit::Mentions(story, *thing).quotedIn(story.document.sources, *value))
                references.push_back({ValueKind::Thing, use, thing->id().span});
        }
    }
}

/// \a references are sorted by their uses.
auto referencesIn(const References &references, Span value)
{
    const auto from = [&](int offset) {
        return std::ranges::lower_bound(references, Span{value.file, offset, 0}, {},
                                        &CrossReference::Reference::use);
    };
    return std::ranges::subrange(from(value.begin), from(value.end));
}

QJsonObject toJson(const Node &node)
{
    QJsonArray attributes;
    for (const Attribute &attribute : node.attributes)
        attributes.append(QJsonArray{attribute.name, attribute.value.value});
    QJsonArray children;
    for (const Node &child : node.children)
        children.append(toJson(child));
    return {{u"name"_s, node.name},
            {u"attributes"_s, attributes},
            {u"text"_s, node.text.value},
            {u"children"_s, children},
            {u"commentsBefore"_s, QJsonArray::fromStringList(node.commentsBefore)},
            {u"commentsInside"_s, QJsonArray::fromStringList(node.commentsInside)}};
}

Node nodeOf(const QJsonObject &object, Tag parent)
{
    const QString name = object[u"name"].toString();
    Node node{.tag = tagOf(name, parent),
              .name = name,
              .text = {object[u"text"].toString()},
              .commentsBefore = object[u"commentsBefore"].toVariant().toStringList(),
              .commentsInside = object[u"commentsInside"].toVariant().toStringList()};
    for (const QJsonValue attribute : object[u"attributes"].toArray())
        node.attributes.push_back({attribute[0].toString(), {}, {attribute[1].toString()}});
    for (const QJsonValue child : object[u"children"].toArray())
        node.children.push_back(nodeOf(child.toObject(), node.tag));
    return node;
}

} // namespace

Clip::Clip(const LoadedStory &story, const QList<Address> &addresses)
    : m_origin(story.file.origin)
{
    const std::vector<const Node *> nodes = nodesAt(story.document, addresses);
    for (qsizetype position = 0; position < addresses.size(); ++position)
        m_nodes.push_back(copyOf(*nodes[position], addresses[position].last().id));
    m_count = m_nodes.size();
    References references = story.crossReference.references;
    std::ranges::sort(references, {}, &CrossReference::Reference::use);
    addDependencies(story, references);
    addQuotedCarriers(references, story, nodes, values());
    std::ranges::sort(references, {}, &CrossReference::Reference::use);
    link(story.document.sources, references);
}

void Clip::addDependencies(const LoadedStory &story, const References &references)
{
    std::set<Span> held;
    for (const Written *value : values())
        held.insert(value->span);
    // The list grows in this loop, as a dependency may have dependencies of its own.
    for (std::size_t next = 0; next < m_nodes.size();) {
        std::vector<Written *> own;
        collectValues(m_nodes[next++], own);
        std::vector<Node> found;
        for (const Written *value : own) {
            for (const auto &[kind, use, definition] : referencesIn(references, value->span)) {
                if (!definition.isValid() || !held.insert(definition).second)
                    continue;
                const Address address = addressAt(story.document, definition.file, definition.begin);
                if (tagAt(address) == Tag::Event || tagAt(address) == Tag::Variable)
                    found.push_back(copyOf(*nodeAt(story.document, address), {}));
            }
        }
        std::ranges::move(found, std::back_inserter(m_nodes));
    }
}

void Clip::link(const Sources &sources, const References &references)
{
    const std::vector<Written *> all = values();
    std::map<Span, qsizetype> positions;
    for (qsizetype position = 0; position < std::ssize(all); ++position)
        positions.emplace(all[position]->span, position);
    for (qsizetype position = 0; position < std::ssize(all); ++position) {
        const Written &value = *all[position];
        for (const auto &[kind, use, definition] : referencesIn(references, value.span)) {
            const auto id = positions.find(definition);
            if (id == positions.end() || id->second == position || !definition.isValid())
                continue;
            const std::vector<Span> characters = sources.characters(value.span, value.value);
            const auto indexOf = [&](int offset) {
                return std::ranges::lower_bound(characters, offset, {}, &Span::begin) - characters.begin();
            };
            const Link link{position, indexOf(use.begin), indexOf(use.end), id->second};
            // In XML, the span of an element's text holds its children too.
            const bool isInValue = value.value.mid(link.begin, link.end - link.begin)
                                       .compare(all[link.id]->collapsed(), Qt::CaseInsensitive)
                                   == 0;
            // An inherited value has one reference for each element that inherits it, and needs only one
            // link.
            if (isInValue
                && (m_links.empty() || m_links.back().value != position || m_links.back().end <= link.begin))
                m_links.push_back(link);
        }
    }
}

std::vector<Written *> Clip::values()
{
    std::vector<Written *> all;
    for (Node &node : m_nodes)
        collectValues(node, all);
    return all;
}

QString Clip::numbered(QString id, int number)
{
    while (id.size() > 1 && (id.back().isDigit() || isWhiteSpace(id.back())))
        id.chop(1);
    return id + QString::number(number);
}

// Only the end of each name changes, so it needs no other quotes than it has.
void Clip::renumber(const Node &element, int number)
{
    const std::vector<Written *> all = values();
    const auto id = std::ranges::find(all, &element.attribute(u"id"));
    (*id)->value = numbered((*id)->value, number);
    for (auto link = m_links.begin(); link != m_links.end(); ++link) {
        QString &text = all[link->value]->value;
        if (link->id != id - all.begin() || link->end > text.size())
            continue;
        const qsizetype length = link->end - link->begin;
        const QString name = numbered(text.sliced(link->begin, length), number);
        text.replace(link->begin, length, name);
        for (auto later = link; later != m_links.end() && later->value == link->value; ++later) {
            later->begin += later == link ? 0 : name.size() - length;
            later->end += name.size() - length;
        }
    }
}

QByteArray Clip::toJson() const
{
    QJsonArray nodes;
    for (const Node &node : m_nodes)
        nodes.append(editor::toJson(node));
    QJsonArray links;
    for (const auto &[value, begin, end, id] : m_links)
        links.append(QJsonArray{value, begin, end, id});
    return QJsonDocument({{u"origin"_s, m_origin},
                          {u"nodes"_s, nodes},
                          {u"count"_s, static_cast<qint64>(m_count)},
                          {u"links"_s, links}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Clip> Clip::fromJson(const QByteArray &data)
{
    const QJsonObject object = QJsonDocument::fromJson(data).object();
    Clip clip;
    clip.m_origin = object[u"origin"].toString();
    clip.m_count = object[u"count"].toInt();
    for (const QJsonValue node : object[u"nodes"].toArray())
        clip.m_nodes.push_back(nodeOf(node.toObject(), Tag::Unknown));
    const qsizetype count = std::ssize(clip.values());
    for (const QJsonValue numbers : object[u"links"].toArray()) {
        const Link link{numbers[0].toInt(), numbers[1].toInt(), numbers[2].toInt(), numbers[3].toInt()};
        if (link.value < 0 || link.value >= count || link.begin < 0 || link.end < link.begin
            || (!clip.m_links.empty() && clip.m_links.back().value == link.value
                && clip.m_links.back().end > link.begin))
            return std::nullopt;
        clip.m_links.push_back(link);
    }
    if (clip.m_count == 0 || clip.m_count > clip.m_nodes.size())
        return std::nullopt;
    return clip;
}

QString Clip::toText() const
{
    QString text;
    for (const Node &node : elements())
        text += writeScript(node);
    return text;
}

} // namespace latchkey::editor
