#include "format/translation/tsfile.h"

#include "format/tr.h"
#include "format/translation/dom.h"
#include "format/tree/xmllimits.h"
#include "format/tree/xmlreader.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace dom;
using namespace Qt::StringLiterals;

namespace {

/// The DOM is written and freed by recursion, so its depth needs a limit before it is built.
std::optional<Source::Fault> findDeepNesting(const QString &text)
{
    QXmlStreamReader reader(text);
    for (int depth = 0; !reader.atEnd(); reader.readNext()) {
        depth += reader.isStartElement() ? 1 : (reader.isEndElement() ? -1 : 0);
        if (depth > limits::nesting) {
            return Source::Fault{
                static_cast<int>(reader.characterOffset()),
                Tr::tr("elements are nested deeper than the limit of %1").arg(limits::nesting)};
        }
    }
    return std::nullopt;
}

// QDomDocument::save() would write attributes in a new order each time, and white space into some texts.
void write(QXmlStreamWriter &writer, const QDomNode &node, int depth)
{
    if (node.isText())
        writer.writeCharacters(node.nodeValue());
    else if (node.isComment())
        writer.writeComment(node.nodeValue());
    else if (node.isProcessingInstruction())
        writer.writeProcessingInstruction(node.nodeName(), node.nodeValue());
    if (!node.isElement())
        return;

    writer.writeStartElement(node.nodeName());
    const QDomNamedNodeMap attributes = node.attributes();
    QStringList names;
    for (int index = 0; index < attributes.size(); ++index)
        names += attributes.item(index).nodeName();
    std::ranges::sort(names, {}, [](const QString &name) { return std::pair(name != u"version", name); });
    for (const QString &name : std::as_const(names))
        writer.writeAttribute(name, node.toElement().attribute(name));

    const std::vector<QDomNode> children = childrenOf(node);
    const bool holdsText = children.empty() || std::ranges::any_of(children, [](const QDomNode &child) {
                               return child.isText() || child.nodeName() == u"byte";
                           });
    const auto beginLine = [&](int level) {
        if (!holdsText)
            writer.writeCharacters(u'\n' + u"    "_s.repeated(std::max(level - 1, 0)));
    };
    for (const QDomNode &child : children) {
        beginLine(depth + 1);
        write(writer, child, depth + 1);
    }
    beginLine(depth);
    // A translator with a text editor gets a pair of tags to type between.
    if (node.nodeName() == u"translation" || node.nodeName() == u"numerusform")
        writer.writeCharacters(QString());
    writer.writeEndElement();
}

} // namespace

TsFile::TsFile()
{
    QDomElement root = m_document.createElement(u"TS"_s);
    root.setAttribute(u"version"_s, u"2.1"_s);
    m_document.appendChild(root);
}

tl::expected<TsFile, Diagnostic> TsFile::read(const Source &source)
{
    const auto refusal = [&](const QString &message, int line, int column) {
        return tl::unexpected(
            Diagnostic{.message = message, .file = source.displayPath(), .line = line, .column = column});
    };
    std::optional<Source::Fault> fault = source.fault() ? source.fault() : source.misdeclaration();
    fault = fault ? fault : findExcess(source.text());
    fault = fault ? fault : findDeepNesting(source.text());
    if (fault)
        return refusal(fault->message, source.lineAt(fault->offset), 1);

    QXmlStreamReader reader(source.text());
    reader.setNamespaceProcessing(false);
    TsFile file;
    if (!file.m_document.setContent(&reader, false) || reader.hasError()) {
        return refusal(reader.errorString(), static_cast<int>(reader.lineNumber()),
                       static_cast<int>(reader.columnNumber()) + 1);
    }
    if (const QDomElement root = file.m_document.documentElement(); root.tagName() != u"TS")
        return refusal(Tr::tr("this is no Qt Linguist file"), root.lineNumber(), 1);
    return file;
}

QByteArray TsFile::toXml() const
{
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    writer.writeStartDocument();
    writer.writeCharacters(u"\n"_s);
    writer.writeDTD(u"<!DOCTYPE TS>"_s);
    for (const QDomNode &node : childrenOf(m_document)) {
        if (node.isDocumentType() || node.nodeName() == u"xml")
            continue;
        writer.writeCharacters(u"\n"_s);
        write(writer, node, 0);
    }
    writer.writeEndDocument();
    return xml;
}

QString TsFile::language() const
{
    return m_document.documentElement().attribute(u"language"_s);
}

void TsFile::setLanguages(const QString &language, const QString &sourceLanguage)
{
    QDomElement root = m_document.documentElement();
    root.setAttribute(u"language"_s, language);
    if (!sourceLanguage.isEmpty())
        root.setAttribute(u"sourcelanguage"_s, sourceLanguage);
}

std::vector<TsMessage> TsFile::messages() const
{
    const QDomNodeList elements = m_document.elementsByTagName(u"message"_s);
    std::vector<TsMessage> messages;
    for (int index = 0, count = elements.size(); index < count; ++index)
        messages.emplace_back(elements.at(index).toElement());
    return messages;
}

TsMessage TsFile::add(const QString &source, const std::optional<TsMessage> &previous)
{
    TsMessage message(m_document.createElement(u"message"_s));
    message.setSource(source);
    message.setState(TsMessage::State::Unfinished);
    QDomElement before = previous ? previous->m_element : QDomElement();
    if (before.isNull()) {
        const QDomElement context = childOrNew(m_document.documentElement(), u"context"_s);
        before = childOrNew(context, u"name"_s);
        if (!before.hasChildNodes())
            setText(before, u"story"_s);
    }
    before.parentNode().insertAfter(message.m_element, before);
    return message;
}

} // namespace latchkey
