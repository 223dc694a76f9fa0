#include "media/svg/document.h"

#include "media/drawingwork.h"
#include "media/inflate.h"
#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

bool holdsText(const QString &name)
{
    return name == u"text" || name == u"tspan" || name == u"textPath" || name == u"a" || name == u"style"
           || name.startsWith(u"flow");
}

class Reader
{
public:
    explicit Reader(const QByteArray &xml)
        : m_xml(xml)
    {
        // Files that were cut and pasted often use prefixes that nobody declared.
        m_xml.setNamespaceProcessing(false);
    }

    Document read()
    {
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_xml.isProcessingInstruction())
                readInstruction();
            else if (m_xml.isStartElement())
                readRoot();
        }
        if (m_xml.hasError()) {
            throw Refusal{Tr::tr("Its XML is broken at line %1, column %2: %3")
                              .arg(m_xml.lineNumber())
                              .arg(m_xml.columnNumber() + 1)
                              .arg(m_xml.errorString())};
        }
        return std::move(m_document);
    }

private:
    void readInstruction()
    {
        static const QRegularExpression href(uR"(\bhref\s*=\s*["']([^"'#][^"']*))"_s);
        const QString data = m_xml.processingInstructionData().toString();
        if (m_xml.processingInstructionTarget() == u"xml-stylesheet" && data.contains(href)
            && !data.contains(u"xsl"))
            m_document.sheet.imports += href.match(data).captured(1);
    }

    void readRoot()
    {
        const QStringView name = m_xml.qualifiedName();
        if (name != u"svg" && !name.endsWith(u":svg"))
            throw Refusal{Tr::tr("It is XML, but not SVG.")};
        m_prefix = name.size() > 3 ? name.chopped(3).toString() : u"svg:"_s;
        m_document.root = readElement(1);
    }

    Element readElement(int depth)
    {
        checkSvgDepth(depth);
        if (++m_elements > 2 * limits::drawnObjects)
            DrawingWork::refuse();
        const QStringView name = m_xml.qualifiedName();
        Element element = {.name = name.sliced(name.startsWith(m_prefix) ? m_prefix.size() : 0).toString()};
        spend(name.size());
        readAttributes(element);
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement())
                adopt(element, readElement(depth + 1));
            else if (m_xml.isCharacters())
                readText(element);
        }
        return element;
    }

    void readAttributes(Element &element)
    {
        for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
            const QStringView name = attribute.qualifiedName();
            const QStringView value = attribute.value().trimmed();
            spend(name.size() + attribute.value().size());
            if (name == u"style")
                element.style = readDeclarations(value);
            else if (name == u"href" || name.endsWith(u":href"))
                element.setAttribute(u"href"_s, value.toString());
            else if (name == u"xml:id")
                element.setAttribute(u"id"_s, value.toString());
            else if (const bool isOwn = name != u"xmlns" && !name.contains(u':');
                     !value.isEmpty() && (isOwn || name == u"xml:space" || name == u"xml:lang"))
                element.attributes.append({name.toString(), value.toString()});
        }
    }

    void readText(Element &element)
    {
        spend(m_xml.text().size());
        if (!holdsText(element.name))
            return;
        if (element.children.empty() || !element.children.back().name.isEmpty())
            element.children.emplace_back();
        element.children.back().text += m_xml.text();
    }

    void adopt(Element &parent, Element child)
    {
        static const QStringList unseen = {u"metadata"_s, u"script"_s, u"title"_s, u"desc"_s};
        if (child.name == u"style") {
            for (const Element &run : child.children)
                readStyleSheet(run.text, m_document.sheet);
        } else if (!child.name.contains(u':') && !unseen.contains(child.name)) {
            if (child.name == u"foreignObject")
                child.children.clear();
            parent.children.push_back(std::move(child));
        }
    }

    void spend(qint64 characters) { checkSvgSize(m_characters += characters); }

    QXmlStreamReader m_xml;
    QString m_prefix; ///< That of SVG's own elements, if they have one.
    Document m_document;
    qint64 m_characters = 0;
    qint64 m_elements = 0;
};

void writeContent(QXmlStreamWriter &xml, const Element &element)
{
    for (const auto &[name, value] : element.attributes)
        xml.writeAttribute(name, value);
    if (!element.style.isEmpty())
        xml.writeAttribute(u"style"_s, toText(element.style));
    for (const Element &child : element.children) {
        if (child.name.isEmpty()) {
            xml.writeCharacters(child.text);
        } else {
            xml.writeStartElement(child.name);
            writeContent(xml, child);
            xml.writeEndElement();
        }
    }
}

} // namespace

QString Element::attribute(QStringView key) const
{
    for (const Attribute &attribute : attributes) {
        if (attribute.name == key)
            return attribute.value;
    }
    return {};
}

void Element::setAttribute(const QString &key, const QString &value)
{
    attributes.removeIf([&](const Attribute &attribute) { return attribute.name == key; });
    if (!value.isEmpty())
        attributes.append({key, value});
}

QString Element::property(QStringView key) const
{
    const Declaration *strongest = nullptr;
    for (const Declarations *declarations : {&matched, &style}) {
        for (const Declaration &declaration : *declarations) {
            if (declaration.name == key && (declaration.isImportant || !strongest || !strongest->isImportant))
                strongest = &declaration;
        }
    }
    return strongest ? strongest->value : attribute(key);
}

void Element::cascade(QString &inherited, QStringView key) const
{
    if (QString own = property(key); !own.isEmpty() && own != u"inherit")
        inherited = std::move(own);
}

Document readDocument(const QByteArray &content)
{
    const QByteArray xml = content.startsWith("\x1F\x8B") ? inflated(content, limits::svgBytes + 1) : content;
    checkSvgSize(xml.size());
    // White space before the declaration is an error in XML, but common.
    const qsizetype start = QByteArrayView(xml).trimmed().startsWith("<?xml") ? xml.indexOf('<') : 0;
    return Reader(xml.mid(start)).read();
}

QByteArray toXml(const Document &document)
{
    QString sheet;
    for (const Rule &rule : document.sheet.rules) {
        sheet += rule.selector + u'{' + toText(rule.declarations) + u'}';
        checkSvgSize(sheet.size());
    }

    QString text;
    QXmlStreamWriter xml(&text);
    xml.writeStartElement(u"svg"_s);
    xml.writeAttribute(u"xmlns"_s, u"http://www.w3.org/2000/svg"_s);
    writeContent(xml, document.root);
    if (!sheet.isEmpty())
        xml.writeTextElement(u"style"_s, sheet);
    xml.writeEndElement();
    return text.toUtf8();
}

void checkSvgSize(qint64 bytes)
{
    if (bytes > limits::svgBytes) {
        throw Refusal{Tr::tr("Once expanded, it is past the SVG size limit of %1 MB.")
                          .arg(limits::svgBytes / limits::megabyte)};
    }
}

void checkLinkedFiles(int count, qint64 bytes)
{
    if (count > limits::svgPictures || bytes > limits::svgBytes) {
        throw Refusal{Tr::tr("It is past the limit of %1 pictures or %2 MB within one SVG.")
                          .arg(limits::svgPictures)
                          .arg(limits::svgBytes / limits::megabyte)};
    }
}

void checkSvgDepth(int depth)
{
    if (depth > limits::svgDepth) {
        throw Refusal{Tr::tr("Its elements refer to themselves, or lie deeper than the nesting limit of %1.")
                          .arg(limits::svgDepth)};
    }
}

} // namespace latchkey::media::svg
