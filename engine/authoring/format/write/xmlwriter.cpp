#include "format/write/xmlwriter.h"

#include <QXmlStreamReader>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype lineWidth = 110;

QString comment(QString text)
{
    while (text.contains(u"--"))
        text.replace(u"--"_s, u"- -"_s);
    text.replace(u"\r\n"_s, u"\n"_s);
    const auto pad = [&](qsizetype at) { return text.isEmpty() || isWhiteSpace(text[at]) ? u""_s : u" "_s; };
    return u"<!--"_s + pad(0) + text + pad(text.size() - 1) + u"-->"_s;
}

class XmlWriter
{
public:
    void element(const Node &node, Tag parent, const Layout &layout);
    [[nodiscard]] QString text() const { return m_lines.join(u'\n'); }

private:
    QString startTag(const Node &node, Tag parent, const Layout &layout);
    void comments(const QStringList &texts, const Layout &layout);

    QStringList m_lines;
};

QString contentOf(const Node &node, const Layout &layout)
{
    if (hasUnreadScript(node))
        return u"<![CDATA["_s + QString(node.text.value).replace(u"]]>"_s, u"]]]]><![CDATA[>"_s) + u"]]>"_s;
    if (node.tag == Tag::Script)
        return {};
    return escapedXmlText(reindented(node.text.value, specOf(node.tag).text.kind, layout.margin));
}

void XmlWriter::element(const Node &node, Tag parent, const Layout &layout)
{
    comments(node.commentsBefore, layout);
    const QString endTag = u"</"_s + startTag(node, parent, layout) + u'>';
    const Layout inner = layout.inner();
    const QString content = contentOf(node, inner);
    const bool isLeaf = node.children.empty() && node.commentsInside.isEmpty();
    if (isLeaf && (!content.contains(u'\n') || node.tag == Tag::Script)) {
        m_lines.last() += content.isEmpty() ? u"/>"_s : u'>' + content + endTag;
        return;
    }
    m_lines.last() += u'>';
    if (!content.isEmpty())
        m_lines += inner.margin + content;
    for (const Node &child : node.children)
        element(child, node.tag, inner);
    comments(node.commentsInside, inner);
    m_lines += layout.margin + endTag;
}

/// Leaves the tag open, and gives the name in it.
QString XmlWriter::startTag(const Node &node, Tag parent, const Layout &layout)
{
    const QString id = node.id().value;
    const bool namedById = parent == Tag::Events && isXmlName(id);
    const QString name = namedById ? id : (node.tag == Tag::Unknown ? node.name : specOf(node.tag).name);
    m_lines += layout.margin + u'<' + name;
    if (parent == Tag::Events && !namedById)
        m_lines.last() += u' ' + xmlAttribute(u"id"_s, id);

    bool isFirst = true;
    for (const Attribute &attribute : node.attributes) {
        if (parent == Tag::Events && attribute.name.compare(u"id", Qt::CaseInsensitive) == 0)
            continue;
        const QString written = xmlAttribute(attribute.name, attribute.value.value);
        if (!std::exchange(isFirst, false) && m_lines.last().size() + written.size() >= lineWidth)
            m_lines += layout.inner().inner().margin + written;
        else
            m_lines.last() += u' ' + written;
    }
    return name;
}

void XmlWriter::comments(const QStringList &texts, const Layout &layout)
{
    for (const QString &text : texts)
        m_lines += layout.margin + comment(text);
}

} // namespace

QString writeXml(const Node &node)
{
    const bool isFile = node.tag == Tag::Story || specOf(Tag::Prototypes).allows(node.tag);
    return (isFile ? u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"_s : QString())
           + writeXml(node, node.tag == Tag::Event ? Tag::Events : Tag::Unknown, {.step = u"\t"_s}) + u'\n';
}

QString writeXml(const Node &node, Tag parent, const Layout &layout)
{
    XmlWriter writer;
    writer.element(node, parent, layout);
    return writer.text();
}

// QXmlStreamWriter would escape every '>' and '"' too, which no author does.
QString escapedXmlText(QString text)
{
    return text.replace(u'&', "&amp;"_L1)
        .replace(u'<', "&lt;"_L1)
        .replace("]]>"_L1, "]]&gt;"_L1)
        .replace(u'\r', "&#13;"_L1);
}

QString escapedXmlValue(const QString &value, QChar quote)
{
    return escapedXmlText(value)
        .replace(quote, quote == u'"' ? "&quot;"_L1 : "&apos;"_L1)
        .replace(u'\n', "&#10;"_L1)
        .replace(u'\t', "&#9;"_L1);
}

QString xmlAttribute(const QString &name, const QString &value)
{
    const QChar quote = value.contains(u'"') && !value.contains(u'\'') ? u'\'' : u'"';
    return name + u'=' + quote + escapedXmlValue(value, quote) + quote;
}

bool isXmlName(const QString &name)
{
    QXmlStreamReader reader(u'<' + name + u"/>"_s);
    return reader.readNextStartElement() && reader.name() == name;
}

} // namespace latchkey
