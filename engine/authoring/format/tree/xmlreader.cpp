#include "format/tree/xmlreader.h"

#include "format/tr.h"
#include "format/tree/xmlerrors.h"
#include "format/tree/xmllimits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

class XmlReader
{
public:
    XmlReader(const QString &text, int file, Diagnostics &diagnostics)
        : m_text(text)
        , m_file(file)
        , m_skipped(static_cast<int>(std::ranges::find_if_not(text, isWhiteSpace) - text.begin()))
        , m_reader(text.mid(m_skipped))
        , m_diagnostics(diagnostics)
    {
        m_reader.setNamespaceProcessing(false);
    }

    std::optional<Node> read();

private:
    void openElement();
    void closeElement();
    void readAttributes(Node &node, int tagEnd);
    void addText();
    void addComment();
    [[nodiscard]] Node *lastNode();
    [[nodiscard]] Span currentText();
    void count(qsizetype characters, int parts = 1);
    void refuseOutsideEntities();
    void fail(Span cause, const QString &message);
    void reportError();
    [[nodiscard]] int offset() const;
    [[nodiscard]] int lastBefore(int end, QChar character) const;
    [[nodiscard]] Span span(qsizetype begin, qsizetype end) const;
    [[nodiscard]] QString shared(QStringView name);

    QStringView m_text;
    int m_file;
    int m_skipped; ///< White space before the declaration, which XML itself forbids.
    QXmlStreamReader m_reader;
    Diagnostics &m_diagnostics;
    std::vector<Node> m_open;
    /// The closed children of each open element. These lists are used again, so that a node's own is made
    /// once.
    std::vector<std::vector<Node>> m_children = std::vector<std::vector<Node>>(limits::nesting);
    std::optional<Node> m_root;
    QStringList m_comments;
    QHash<QStringView, QString> m_names;
    qsizetype m_characters = 0;
    int m_parts = 0;
    Span m_cause; ///< Of an error that is not the stream reader's own.
};

std::optional<Node> XmlReader::read()
{
    while (!m_reader.atEnd()) {
        switch (m_reader.readNext()) {
        case QXmlStreamReader::StartElement:
            openElement();
            break;
        case QXmlStreamReader::EndElement:
            closeElement();
            break;
        case QXmlStreamReader::Characters:
            addText();
            break;
        case QXmlStreamReader::Comment:
            addComment();
            break;
        case QXmlStreamReader::EntityReference:
            m_reader.raiseError(Tr::tr("the entity '%1' is not defined in this file").arg(m_reader.name()));
            break;
        case QXmlStreamReader::DTD:
            refuseOutsideEntities();
            break;
        default:
            break;
        }
    }
    if (m_reader.hasError() || !m_root) {
        reportError();
        return std::nullopt;
    }
    m_root->commentsInside += m_comments;
    return std::move(m_root);
}

void XmlReader::openElement()
{
    const QStringView name = m_reader.qualifiedName();
    const Tag tag = tagOf(name, m_open.empty() ? Tag::Unknown : m_open.back().tag);
    const int tagEnd = offset();
    // What an entity brings in has no tag of its own in the text, and stands at the entity.
    const int begin = lastBefore(tagEnd, m_text[tagEnd - 1] == u'>' ? u'<' : u'&');
    if (std::ssize(m_open) == limits::nesting) {
        fail(span(begin, tagEnd),
             Tr::tr("elements are nested deeper than the limit of %1").arg(limits::nesting));
        return;
    }
    Node &node = m_open.emplace_back(
        Node{.tag = tag,
             .name = tag == Tag::Event ? name.toString() : shared(name),
             .nameSpan = span(begin + 1, std::min<qsizetype>(begin + 1 + name.size(), tagEnd)),
             .span = span(begin, tagEnd),
             .commentsBefore = std::exchange(m_comments, {})});
    readAttributes(node, tagEnd);
    count(name.size());
}

void XmlReader::closeElement()
{
    Node &node = m_open.back();
    std::vector<Node> &children = m_children[m_open.size() - 1];
    node.children.assign(std::move_iterator(children.begin()), std::move_iterator(children.end()));
    children.clear();
    if (const int end = offset(); end > node.span.end) {
        if (!node.text.span.isValid())
            node.text.span = span(node.span.end, std::max(lastBefore(end, u'<'), node.span.end));
        node.span.end = end;
    }
    node.commentsInside = std::exchange(m_comments, {});
    if (m_open.size() == 1)
        m_root = std::move(node);
    else
        m_children[m_open.size() - 2].push_back(std::move(node));
    m_open.pop_back();
}

// The stream reader gives no places for attributes, so they are found again in the well-formed tag.
void XmlReader::readAttributes(Node &node, int tagEnd)
{
    const QXmlStreamAttributes attributes = m_reader.attributes();
    if (attributes.size() > limits::attributes) {
        fail(node.span, tooManyAttributesMessage());
        return;
    }
    const QStringView tag = m_text.left(tagEnd);
    node.attributes.reserve(attributes.size());
    qsizetype at = node.nameSpan.end;
    for (const QXmlStreamAttribute &attribute : attributes) {
        const QStringView name = attribute.qualifiedName();
        Attribute &added = node.attributes.emplace_back(
            Attribute{shared(name), node.nameSpan, {attribute.value().toString(), node.nameSpan}});
        count(name.size() + added.value.value.size());

        const auto *nameBegin = std::find_if_not(tag.begin() + at, tag.end(), isWhiteSpace);
        const auto *quote =
            std::find_if(nameBegin, tag.end(), [](QChar c) { return c == u'"' || c == u'\''; });
        const auto *closing = quote == tag.end() ? quote : std::find(quote + 1, tag.end(), *quote);
        if (closing == tag.end())
            continue;
        added.nameSpan = span(nameBegin - tag.begin(), nameBegin - tag.begin() + name.size());
        added.value.span = span(quote + 1 - tag.begin(), closing - tag.begin());
        at = added.value.span.end + 1;
    }
}

void XmlReader::addText()
{
    count(m_reader.text().size(), 0);
    if (m_open.empty())
        return;
    Node &node = m_open.back();
    if (specOf(node.tag).text.kind == ValueKind::None) {
        if (!m_reader.isWhitespace() && !node.text.span.isValid())
            node.text = {m_reader.text().trimmed().toString(), currentText()};
        return;
    }
    node.text.value += m_reader.text();
    if (const Node *last = lastNode();
        last != &node && last->tag == Tag::Paragraph && !m_reader.isWhitespace()) {
        m_diagnostics.warning(currentText(),
                              Tr::tr("this text is shown before the paragraphs; make it a 'p' too"));
    }
}

// A comment that follows a tag and ends its line belongs to that element. Any other belongs to the next
// element.
void XmlReader::addComment()
{
    const QString comment = m_reader.text().toString();
    count(comment.size() + 1);
    const auto isBlank = [](QChar character) { return character == u' ' || character == u'\t'; };
    Node *last = lastNode();
    const auto *next = std::find_if_not(m_text.begin() + offset(), m_text.end(), isBlank);
    const bool trails =
        last && next != m_text.end() && isWhiteSpace(*next)
        && std::find_if_not(m_text.begin() + last->span.end, m_text.end(), isBlank) - m_text.begin()
               == m_text.left(offset()).lastIndexOf(u"<!--");
    (trails ? last->commentsBefore : m_comments) += comment;
}

/// The element whose start tag or end tag came last. Null outside the root.
Node *XmlReader::lastNode()
{
    if (m_open.empty())
        return nullptr;
    std::vector<Node> &children = m_children[m_open.size() - 1];
    return children.empty() ? &m_open.back() : &children.back();
}

/// The span of the first character of the text that was just read.
Span XmlReader::currentText()
{
    const auto begin =
        std::find_if_not(m_text.begin() + lastNode()->span.end, m_text.end(), isWhiteSpace) - m_text.begin();
    return span(begin, std::min<qsizetype>(begin + 1, m_text.size()));
}

void XmlReader::count(qsizetype characters, int parts)
{
    m_characters += characters;
    m_parts += parts;
    if (m_parts > limits::parts) {
        fail(span(offset() - 1, offset()),
             Tr::tr("the file has more elements, attributes and comments than the limit of %1")
                 .arg(limits::parts));
    }
    if (m_characters > m_text.size() + limits::entityExpansion)
        fail(span(offset() - 1, offset()), tooMuchExpansionMessage());
}

void XmlReader::refuseOutsideEntities()
{
    for (const QXmlStreamEntityDeclaration &entity : m_reader.entityDeclarations()) {
        if (entity.systemId().isEmpty())
            continue;
        const QString name = entity.name().toString();
        const QRegularExpression declaration(uR"(<!ENTITY\s+\K%1\s)"_s.arg(QRegularExpression::escape(name)));
        const qsizetype begin = std::max<qsizetype>(m_text.toString().indexOf(declaration), 0);
        fail(span(begin, begin + name.size()),
             Tr::tr("the entity '%1' refers to another file").arg(excerpt(name)));
        return;
    }
}

void XmlReader::fail(Span cause, const QString &message)
{
    m_cause = cause;
    m_reader.raiseError(message);
}

void XmlReader::reportError()
{
    const Span stopped = span(std::max(offset() - 1, 0), offset());
    const Node *open = m_open.empty() ? nullptr : &m_open.back();
    const bool isCutOff = m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError;
    if (m_cause.isValid())
        m_diagnostics.error(m_cause, m_reader.errorString());
    else if (m_skipped == m_text.size())
        m_diagnostics.error(span(0, 0), Tr::tr("the file is empty"));
    else if (m_text[m_skipped] != u'<')
        m_diagnostics.error(span(m_skipped, m_skipped + 1),
                            Tr::tr("this is no XML; a script's name must end in .story"));
    else if (!reportCommonMistake(m_text, stopped, isCutOff, open, m_diagnostics))
        m_diagnostics.error(stopped, m_reader.errorString());
}

int XmlReader::offset() const
{
    return static_cast<int>(
        std::clamp<qint64>(m_skipped + m_reader.characterOffset(), m_text.isEmpty() ? 0 : 1, m_text.size()));
}

/// Where \a character stands last before \a end, or 0.
int XmlReader::lastBefore(int end, QChar character) const
{
    int at = end - 1;
    while (at > 0 && m_text[at] != character)
        --at;
    return at;
}

Span XmlReader::span(qsizetype begin, qsizetype end) const
{
    return {m_file, static_cast<int>(begin), static_cast<int>(end)};
}

QString XmlReader::shared(QStringView name)
{
    if (const auto known = m_names.constFind(name); known != m_names.cend())
        return *known;
    const QString copy = name.toString();
    return *m_names.insert(copy, copy);
}

} // namespace

std::optional<Node> readXml(const Sources &sources, int file, Diagnostics &diagnostics)
{
    if (const std::optional<Source::Fault> excess = findExcess(sources[file].text())) {
        diagnostics.error({file, excess->offset, excess->offset + 1}, excess->message);
        return std::nullopt;
    }
    return XmlReader(sources[file].text(), file, diagnostics).read();
}

} // namespace latchkey
