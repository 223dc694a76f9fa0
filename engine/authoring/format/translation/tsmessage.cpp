#include "format/translation/tsmessage.h"

#include "format/translation/dom.h"
#include "format/tree/linebreaks.h"

#include <QRegularExpression>

#include <algorithm>

namespace latchkey {

using namespace dom;
using namespace Qt::StringLiterals;

namespace {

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

} // namespace latchkey
