#include "format/translation/tsfile.h"

#include "format/tr.h"
#include "format/tree/linebreaks.h"
#include "format/tree/xmllimits.h"
#include "format/tree/xmlreader.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

std::vector<QDomNode> childrenOf(const QDomNode &parent)
{
    std::vector<QDomNode> children;
    for (QDomNode child = parent.firstChild(); !child.isNull(); child = child.nextSibling())
        children.push_back(child);
    return children;
}

/// Linguist writes a character that XML cannot hold as `<byte value="x1b"/>`.
QString textOf(const QDomElement &element)
{
    QString text;
    for (const QDomNode &child : childrenOf(element)) {
        if (child.isText()) {
            text += child.nodeValue();
        } else if (child.nodeName() == u"byte") {
            const QString code = child.toElement().attribute(u"value"_s);
            text += QChar(code.startsWith(u'x') ? code.sliced(1).toUShort(nullptr, 16) : code.toUShort());
        } else if (child.isElement()) {
            text += child.toElement().text();
        }
    }
    return text;
}

void setText(QDomElement element, const QString &text)
{
    for (const QDomNode &child : childrenOf(element)) {
        if (!child.isComment())
            element.removeChild(child);
    }
    element.appendChild(element.ownerDocument().createTextNode(text));
}

QDomElement childOrNew(QDomElement parent, const QString &name)
{
    const QDomElement child = parent.firstChildElement(name);
    return child.isNull() ? parent.appendChild(parent.ownerDocument().createElement(name)).toElement()
                          : child;
}

void changeTexts(const QDomElement &element, const std::function<QString(const QString &)> &change)
{
    const QString text = textOf(element);
    if (element.firstChildElement(u"numerusform"_s).isNull()
        && element.firstChildElement(u"lengthvariant"_s).isNull()) {
        if (const QString changed = change(text); changed != text)
            setText(element, changed);
        return;
    }
    for (const QDomNode &child : childrenOf(element))
        changeTexts(child.toElement(), change);
}

/// The first length variant of a translation or a plural form. Empty if it is blank.
QString longestVariant(const QDomElement &element)
{
    const QDomElement variant = element.firstChildElement(u"lengthvariant"_s);
    const QString text = textOf(variant.isNull() ? element : variant);
    return text.trimmed().isEmpty() ? QString() : text;
}

/// The lines of an `extracomment`, other than those that TsMessage::setNotes() wrote.
QStringList handwrittenLines(const QDomElement &comment)
{
    static const QRegularExpression note(uR"(^(@.* )?\[(said by .*|\w+)\]$)"_s);
    const QString text = textOf(comment);
    QStringList lines = text.isEmpty() ? QStringList() : text.split(u'\n');
    lines.removeIf([](const QString &line) { return line.contains(note); });
    return lines;
}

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

TsMessage::TsMessage(const QDomElement &element)
    : m_element(element)
{}

QString TsMessage::keyOf(const QString &source)
{
    return withoutJoiningSpaces(source);
}

QString TsMessage::place() const
{
    const QString comment = textOf(m_element.firstChildElement(u"comment"_s)).trimmed();
    return comment.startsWith(u'@') ? comment.sliced(1) : QString();
}

QString TsMessage::source() const
{
    return textOf(m_element.firstChildElement(u"source"_s));
}

QString TsMessage::oldSource() const
{
    return textOf(m_element.firstChildElement(u"oldsource"_s));
}

QStringList TsMessage::forms() const
{
    const QDomElement translation = m_element.firstChildElement(u"translation"_s);
    QStringList forms;
    for (const QDomNode &child : childrenOf(translation)) {
        if (child.nodeName() == u"numerusform")
            forms += longestVariant(child.toElement());
    }
    if (forms.isEmpty())
        forms += longestVariant(translation);

    const auto first = std::ranges::find_if_not(forms, &QString::isEmpty);
    if (first == forms.end())
        return {};
    for (QString previous = *first; QString &form : forms)
        previous = form = form.isEmpty() ? previous : form;
    return forms;
}

TsMessage::State TsMessage::state() const
{
    const QString type = m_element.firstChildElement(u"translation"_s).attribute(u"type"_s);
    if (type == u"vanished" || type == u"obsolete")
        return State::Vanished;
    return type.isEmpty() ? State::Finished : State::Unfinished;
}

bool TsMessage::hasPluralForms() const
{
    return !m_element.firstChildElement(u"translation"_s).firstChildElement(u"numerusform"_s).isNull();
}

bool TsMessage::hasWork() const
{
    return std::ranges::any_of(childrenOf(m_element), [this](const QDomNode &child) {
        const QString name = child.nodeName();
        if (name == u"translation")
            return isTranslated() || std::ranges::any_of(childrenOf(child), &QDomNode::isComment);
        if (name == u"extracomment")
            return !handwrittenLines(child.toElement()).isEmpty();
        return name != u"location" && name != u"source";
    });
}

int TsMessage::line() const
{
    return std::max(m_element.firstChildElement(u"translation"_s).lineNumber(), m_element.lineNumber());
}

void TsMessage::setSource(const QString &source)
{
    setText(childOrNew(m_element, u"source"_s), source);
}

void TsMessage::setPlace(const QString &path)
{
    setText(detail(u"comment"_s), u'@' + path);
}

void TsMessage::setState(State state)
{
    QDomElement translation = childOrNew(m_element, u"translation"_s);
    if (state == State::Finished)
        translation.removeAttribute(u"type"_s);
    else if (state != this->state())
        translation.setAttribute(u"type"_s, state == State::Vanished ? u"vanished"_s : u"unfinished"_s);
}

void TsMessage::setLocations(const std::vector<Location> &locations)
{
    for (const QDomNode &child : childrenOf(m_element)) {
        if (child.nodeName() == u"location")
            m_element.removeChild(child);
    }
    const QDomElement first = m_element.firstChildElement();
    for (const Location &location : locations) {
        QDomElement added = m_element.ownerDocument().createElement(u"location"_s);
        added.setAttribute(u"filename"_s, location.file);
        added.setAttribute(u"line"_s, location.line);
        m_element.insertBefore(added, first);
    }
}

void TsMessage::setNotes(const std::vector<TextPlace> &places)
{
    const QDomElement comment = detail(u"extracomment"_s);
    QStringList notes;
    for (const auto &[path, role] : places)
        notes += path.isEmpty() ? u"[%1]"_s.arg(role) : u"@%1 [%2]"_s.arg(path, role);
    notes.removeDuplicates();
    if (const QStringList lines = notes + handwrittenLines(comment); lines.isEmpty())
        m_element.removeChild(comment);
    else
        setText(comment, lines.join(u'\n'));
}

void TsMessage::askForForms(qsizetype count)
{
    QDomElement translation = childOrNew(m_element, u"translation"_s);
    for (const QDomNode &child : childrenOf(translation)) {
        if (!child.isComment())
            translation.removeChild(child);
    }
    if (count == 1) {
        m_element.removeAttribute(u"numerus"_s);
        return;
    }
    m_element.setAttribute(u"numerus"_s, u"yes"_s);
    for (qsizetype form = 0; form < count; ++form)
        translation.appendChild(m_element.ownerDocument().createElement(u"numerusform"_s));
}

void TsMessage::inherit(const TsMessage &earlier)
{
    m_element.removeChild(m_element.firstChildElement(u"translation"_s));
    setText(childOrNew(m_element, u"oldsource"_s), earlier.source());
    for (const QDomNode &child : childrenOf(earlier.m_element)) {
        const QString name = child.nodeName();
        const bool isPlace = name == u"location" || (name == u"comment" && !earlier.place().isEmpty());
        if (child.isElement() && !isPlace && m_element.firstChildElement(name).isNull())
            m_element.appendChild(child.cloneNode());
    }
    if (earlier.hasPluralForms())
        m_element.setAttribute(u"numerus"_s, u"yes"_s);
    else
        m_element.removeAttribute(u"numerus"_s);
    setState(State::Unfinished);
}

void TsMessage::setTranslation(const QString &text)
{
    const QDomElement translation = childOrNew(m_element, u"translation"_s);
    QDomElement plain = m_element.ownerDocument().createElement(u"translation"_s);
    plain.appendChild(m_element.ownerDocument().createTextNode(text));
    m_element.replaceChild(plain, translation);
    setState(text.isEmpty() ? State::Unfinished : State::Finished);
}

void TsMessage::changeTranslation(const std::function<QString(const QString &)> &change)
{
    changeTexts(m_element.firstChildElement(u"translation"_s), change);
}

TsMessage TsMessage::duplicate()
{
    return TsMessage(m_element.parentNode().insertAfter(m_element.cloneNode(), m_element).toElement());
}

void TsMessage::remove()
{
    m_element.parentNode().removeChild(m_element);
}

QDomElement TsMessage::detail(const QString &name)
{
    if (const QDomElement child = m_element.firstChildElement(name); !child.isNull())
        return child;
    // Linguist has the comment directly behind the source, and the others before the translation.
    const QDomElement added = m_element.ownerDocument().createElement(name);
    if (name == u"comment")
        m_element.insertAfter(added, childOrNew(m_element, u"source"_s));
    else
        m_element.insertBefore(added, childOrNew(m_element, u"translation"_s));
    return added;
}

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
