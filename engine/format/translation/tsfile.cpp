#include "format/translation/tsfile.h"

#include "format/tr.h"
#include "format/tree/xmllimits.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// XML's own \a comments, from before the message and inside it, join the translator's: Linguist keeps no
/// others.
TsFile::Message readMessage(QXmlStreamReader &reader, QStringList comments)
{
    TsFile::Message message;
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isComment())
            comments += reader.text().trimmed().toString();
        if (!reader.isStartElement())
            continue;
        if (reader.name() == u"source") {
            message.source = reader.readElementText();
        } else if (reader.name() == u"translatorcomment") {
            comments.prepend(reader.readElementText());
        } else if (reader.name() == u"translation") {
            message.line = static_cast<int>(reader.lineNumber());
            message.type = reader.attributes().value(u"type"_s).toString();
            message.translation = reader.readElementText();
        } else {
            reader.skipCurrentElement();
        }
    }
    if (message.translation.trimmed().isEmpty())
        message.translation.clear();
    message.translatorComment = comments.join(u'\n');
    return message;
}

void writeMessage(QXmlStreamWriter &writer, const TsFile::Message &message)
{
    writer.writeStartElement(u"message"_s);
    for (const TsFile::Location &location : message.locations) {
        writer.writeEmptyElement(u"location"_s);
        writer.writeAttribute(u"filename"_s, location.file);
        writer.writeAttribute(u"line"_s, QString::number(location.line));
    }
    writer.writeTextElement(u"source"_s, message.source);
    if (!message.translatorComment.isEmpty())
        writer.writeTextElement(u"translatorcomment"_s, message.translatorComment);
    writer.writeStartElement(u"translation"_s);
    if (!message.type.isEmpty())
        writer.writeAttribute(u"type"_s, message.type);
    writer.writeCharacters(message.translation);
    writer.writeEndElement();
    writer.writeEndElement();
}

} // namespace

tl::expected<TsFile, Diagnostic> TsFile::read(const Source &source)
{
    if (const std::optional<Source::Fault> fault =
            source.fault() ? source.fault() : findExcess(source.text()))
        return tl::unexpected(Diagnostic{.message = fault->message,
                                         .file = source.displayPath(),
                                         .line = source.lineAt(fault->offset),
                                         .column = 1});

    QXmlStreamReader reader(source.text());
    reader.setEntityExpansionLimit(1);
    TsFile file;
    if (reader.readNextStartElement() && reader.name() != u"TS")
        reader.raiseError(Tr::tr("this is no Qt Linguist file"));
    file.language = reader.attributes().value(u"language"_s).toString();
    file.sourceLanguage = reader.attributes().value(u"sourcelanguage"_s).toString();
    for (QStringList comments; !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::Comment)
            comments += reader.text().trimmed().toString();
        else if (reader.isStartElement() && reader.name() == u"message")
            file.messages.push_back(readMessage(reader, std::exchange(comments, {})));
    }
    if (reader.hasError()) {
        return tl::unexpected(Diagnostic{.message = reader.errorString(),
                                         .file = source.displayPath(),
                                         .line = static_cast<int>(reader.lineNumber()),
                                         .column = static_cast<int>(reader.columnNumber()) + 1});
    }
    return file;
}

QByteArray TsFile::toXml() const
{
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    writer.setAutoFormatting(true);
    writer.writeStartDocument();
    writer.writeDTD(u"<!DOCTYPE TS>"_s);
    writer.writeStartElement(u"TS"_s);
    writer.writeAttribute(u"version"_s, u"2.1"_s);
    writer.writeAttribute(u"language"_s, language);
    if (!sourceLanguage.isEmpty())
        writer.writeAttribute(u"sourcelanguage"_s, sourceLanguage);
    writer.writeStartElement(u"context"_s);
    writer.writeTextElement(u"name"_s, u"story"_s);
    for (const Message &message : messages)
        writeMessage(writer, message);
    writer.writeEndDocument();
    return xml;
}

} // namespace latchkey
