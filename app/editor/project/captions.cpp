#include "editor/project/captions.h"

#include "editor/project/phrasebook.h"
#include "editor/tr.h"
#include "format/tree/diagnostic.h"
#include "format/tree/linebreaks.h"
#include "player/icons.h"

#include <QTextDocument>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QString iconName(Tag tag)
{
    switch (tag) {
    case Tag::Location:
        return u"location"_s;
    case Tag::Hitbox:
        return u"hitbox"_s;
    case Tag::WorldItem:
    case Tag::Object:
        return u"item"_s;
    case Tag::Floor:
        return u"floor"_s;
    case Tag::Obstacle:
        return u"obstacle"_s;
    case Tag::Zone:
        return u"zone"_s;
    case Tag::Entrance:
        return u"entrance"_s;
    case Tag::Layer:
        return u"layer"_s;
    case Tag::Character:
        return u"character"_s;
    case Tag::Pose:
        return u"walk"_s;
    case Tag::Mob:
    case Tag::Say:
    case Tag::Choices:
    case Tag::Reply:
        return u"talk"_s;
    case Tag::Ask:
        return u"hint"_s;
    case Tag::Choice:
    case Tag::Answer:
        return u"choice"_s;
    case Tag::Label:
    case Tag::Print:
    case Tag::Table:
        return u"log"_s;
    case Tag::Event:
    case Tag::Sheet:
    case Tag::Script:
    case Tag::Block:
        return u"event"_s;
    case Tag::Config:
    case Tag::Variable:
    case Tag::State:
        return u"settings"_s;
    case Tag::Goto:
        return u"exit"_s;
    default:
        break;
    }
    const ElementSpec &spec = specOf(tag);
    return spec.is(ElementSpec::Condition) ? u"check"_s
           : spec.is(ElementSpec::Action)  ? u"action"_s
                                           : u"folder"_s;
}

/// Fills phrases in with the values of one element.
class SentenceWriter
{
public:
    explicit SentenceWriter(const Node &node)
        : m_node(node)
    {}

    /// The translation of the first of \a phrases for \a name that applies. Empty if none does.
    QString choose(std::span<const Phrase> phrases, QLatin1StringView name);
    void write(QStringView phrase);
    void skip(const QString &attribute) { m_told += attribute; }
    /// Adds the attributes that have not been told yet, in brackets.
    Sentence finish();

private:
    [[nodiscard]] QString wordsFor(const QString &attribute) const;

    const Node &m_node;
    Sentence m_sentence;
    QStringList m_told;
};

QString SentenceWriter::choose(std::span<const Phrase> phrases, QLatin1StringView name)
{
    for (const Phrase &phrase : phrases) {
        if (name != QLatin1StringView(phrase.name))
            continue;
        const QString when = QString::fromLatin1(phrase.when);
        const QString attribute = when.section(u'=', 0, 0).remove(u'.');
        const QString wanted = when.section(u'=', 1);
        const Written &value = valueOf(m_node, attribute);
        const bool isWanted = wanted.isEmpty() ? !value.isBlank()
                              : value.flag()   ? value.flag() == Written{wanted}.flag()
                                               : value.collapsed().compare(wanted, Qt::CaseInsensitive) == 0;
        if (when.isEmpty() || isWanted) {
            skip(attribute);
            return Tr::tr(phrase.text);
        }
    }
    return {};
}

QString SentenceWriter::wordsFor(const QString &attribute) const
{
    QStringList paragraphs{proseOf(valueOf(m_node, attribute))};
    for (const Node &child : m_node.children) {
        if (child.tag == Tag::Paragraph && attribute.isEmpty())
            paragraphs += proseOf(child.text);
    }
    paragraphs.removeAll(QString());
    if (!paragraphs.isEmpty())
        return paragraphs.join(u" ¶ ");
    if (m_node.tag == Tag::On && attribute != u"verb")
        return attribute == u"name" ? Tr::tr("any key") : Tr::tr("anything");
    return attribute == u"character" ? Tr::tr("the hero") : u"…"_s;
}

void SentenceWriter::write(QStringView phrase)
{
    for (qsizetype open = phrase.indexOf(u'{'); open >= 0; open = phrase.indexOf(u'{')) {
        const qsizetype close = phrase.indexOf(u'}', open);
        if (close < 0)
            break;
        const QString attribute = phrase.sliced(open + 1, close - open - 1).toString();
        const QString words = wordsFor(attribute);
        m_sentence.text += phrase.first(open);
        // Prose stands in quotes, and would be heavy in bold.
        const ElementSpec &spec = specOf(m_node.tag);
        if (const AttributeSpec *known = spec.attribute(attribute);
            (known ? known->value : spec.text).kind != ValueKind::Prose)
            m_sentence.parts.push_back({m_sentence.text.size(), words.size()});
        m_sentence.text += words;
        skip(attribute);
        phrase = phrase.sliced(close + 1);
    }
    m_sentence.text += phrase;
}

Sentence SentenceWriter::finish()
{
    const qsizetype begin = m_sentence.text.size();
    const auto firstPart = std::ssize(m_sentence.parts);
    for (const AttributeSpec &spec : specOf(m_node.tag).attributes) {
        const QString name = spec.name;
        if (m_told.contains(name) || m_node.attribute(name).isBlank())
            continue;
        const QString phrase = choose(attributePhrases(), spec.name);
        m_sentence.text += m_sentence.text.size() == begin ? u" ("_s : u", "_s;
        write(phrase.isEmpty() ? u"%1: {%1}"_s.arg(name) : phrase);
    }
    if (m_sentence.text.size() > begin) {
        m_sentence.text += u')';
        m_sentence.parts.insert(m_sentence.parts.begin() + firstPart,
                                {begin, m_sentence.text.size() - begin, Sentence::Style::Remark});
    }
    return std::move(m_sentence);
}

} // namespace

Sentence sentenceOf(const Node &node, Tag parent)
{
    SentenceWriter writer(node);
    const QLatin1StringView name = specOf(node.tag).name;
    QString phrase = writer.choose(statementPhrases(), name);
    if (const QString test = writer.choose(testPhrases(), name); !test.isEmpty()) {
        const bool isNegated = node.attribute(u"not").flag().value_or(false);
        if (parent == Tag::When)
            phrase = (isNegated ? Tr::tr("Unless %1") : Tr::tr("If %1")).arg(test);
        else
            phrase = (isNegated ? Tr::tr("Stop if %1") : Tr::tr("Go on only if %1")).arg(test);
        writer.skip(u"not"_s);
    }
    if (phrase.isEmpty())
        return {};
    writer.write(phrase);
    return writer.finish();
}

Sentence scriptLineOf(const Node &node, Tag parent)
{
    if (node.tag != Tag::Say)
        return sentenceOf(node, parent);
    SentenceWriter writer(node);
    writer.skip(u"speaker"_s);
    writer.write(u"{}");
    return writer.finish();
}

QString proseOf(const Written &text)
{
    return Written{joinedLines(text.value)}.collapsed();
}

QString breadcrumbsOf(const Address &address)
{
    QStringList ids;
    for (const AddressSegment &segment : address) {
        if (!segment.id.isEmpty() || segment.tag == Tag::Config)
            ids += segment.id.isEmpty() ? specOf(segment.tag).name : segment.id;
    }
    return ids.join(u" › ");
}

QString breadcrumbsOf(const Document &document, Span span)
{
    const Address address = addressAt(document, span.file, span.begin);
    return address.isEmpty() ? document.sources[span.file].path() : breadcrumbsOf(address);
}

QString captionOf(const Member &member)
{
    const Node &node = *member.node;
    // Its id is mostly that of a location, which it must not be taken for.
    if (node.tag == Tag::Entrance)
        return node.name + u' ' + member.segment.id;
    if (!member.segment.id.isEmpty() && node.tag != Tag::Choice && !isMenu(node.tag))
        return member.segment.id;
    if (const Sentence sentence = sentenceOf(node, Tag::Unknown); !sentence.text.isEmpty())
        return sentence.text;
    QStringList words{node.name};
    if (const Written &text = node.text.isBlank() ? node.childText(Tag::Paragraph) : node.text;
        !text.isBlank())
        words += excerpt(text.value);
    for (const Attribute &attribute : node.attributes)
        words += u"%1: %2"_s.arg(attribute.name, excerpt(attribute.value.value));
    return words.join(u"  ");
}

QIcon iconOf(Tag tag, const QColor &colour)
{
    return lineIcon(iconName(tag), colour);
}

QString plainToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace latchkey::editor
