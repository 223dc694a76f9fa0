#include "editor/source/completion.h"

#include "editor/project/address.h"
#include "editor/project/suggestions.h"
#include "format/script/grammar.h"

#include <QRegularExpression>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// The elements that are open at the cursor, found in the text: what is being typed seldom parses.
struct Nesting
{
    Tag tag = Tag::Unknown;
    QString name;
    QString locationId;
};

QStringList namesOf(const std::vector<Tag> &tags)
{
    QStringList names;
    for (const Tag tag : tags)
        names += specOf(tag).name;
    return names;
}

QStringList attributesOf(Tag tag)
{
    QStringList names;
    for (const AttributeSpec &attribute : specOf(tag).attributes)
        names += attribute.name;
    return names;
}

QString endOf(QStringView text, const QRegularExpression &pattern)
{
    constexpr qsizetype longest = 256;
    return pattern.match(text.right(longest).toString()).captured();
}

Completion valueCompletion(const LoadedStory &story, const ValueSpec &spec, QStringView typed,
                           const QString &locationId, const QString &destination = {})
{
    static const QRegularExpression word(uR"(\w*$)"_s, QRegularExpression::UseUnicodePropertiesOption);
    // An entrance is one of the location that the action leads to, which is often still to be typed.
    return {spec.kind == ValueKind::Expression ? endOf(typed, word) : typed.trimmed().toString(),
            valuesThatFit(story, spec, spec.kind == ValueKind::Entrance ? destination : locationId)};
}

QString attributeIn(QStringView tag, const QString &name)
{
    const QRegularExpression pattern(uR"(\s%1\s*=\s*["']([^"']*))"_s.arg(name));
    return pattern.match(tag.toString()).captured(1);
}

QString elementName(QStringView tag)
{
    static const QRegularExpression name(uR"(^<([^\s/>]*))"_s);
    return name.match(tag.left(256).toString()).captured(1);
}

/// Also cuts \a text down to what follows the last whole tag.
Nesting xmlNesting(QStringView &text)
{
    std::vector<QStringView> open;
    for (qsizetype begin = text.indexOf(u'<'); begin >= 0; begin = text.indexOf(u'<')) {
        const QStringView rest = text.sliced(begin);
        const qsizetype end = rest.startsWith(u"<!--") ? rest.indexOf(u"-->") + 2 : rest.indexOf(u'>');
        if (end <= 1)
            break;
        if (rest[1] == u'/' && !open.empty())
            open.pop_back();
        else if (rest[1] != u'/' && rest[1] != u'!' && rest[1] != u'?' && rest[end - 1] != u'/')
            open.push_back(rest.first(end));
        text = rest.sliced(end + 1);
    }
    Nesting nesting;
    for (const QStringView tag : open) {
        nesting.name = elementName(tag);
        nesting.tag = tagOf(nesting.name, nesting.tag);
        if (const QString id = attributeIn(tag, nesting.tag == Tag::Location ? u"id"_s : u"location"_s);
            !id.isEmpty())
            nesting.locationId = id;
    }
    return nesting;
}

Completion xmlCompletion(QStringView text, const LoadedStory &story)
{
    static const QRegularExpression inValue(uR"(([\w:-]+)\s*=\s*(?:"([^"]*)|'([^']*))$)"_s);
    static const QRegularExpression inName(uR"((?<=\s)\w*$)"_s);
    const Nesting nesting = xmlNesting(text);
    const qsizetype begin = text.indexOf(u'<');
    if (begin < 0)
        return valueCompletion(story, specOf(nesting.tag).text, text, nesting.locationId);

    const QString tag = text.sliced(begin).toString();
    if (tag.startsWith(u"</"))
        return {tag.mid(2), {nesting.name}, u">"_s};
    const QString name = elementName(tag);
    if (name.size() + 1 == tag.size())
        return {name, namesOf(nesting.name.isEmpty() ? std::vector{Tag::Story, Tag::Object, Tag::Mob}
                                                     : specOf(nesting.tag).children)};
    const Tag element = tagOf(name, nesting.tag);
    if (const QRegularExpressionMatch value = inValue.match(tag); value.hasMatch()) {
        if (element == Tag::On && value.captured(1) == u"name")
            return {value.captured(value.lastCapturedIndex()),
                    triggerNames(story, attributeIn(tag, u"verb"_s))};
        const AttributeSpec *attribute = specOf(element).attribute(value.captured(1));
        return valueCompletion(story, attribute ? attribute->value : ValueSpec(),
                               value.captured(value.lastCapturedIndex()), nesting.locationId,
                               attributeIn(tag, u"location"_s));
    }
    QStringList unused = attributesOf(element);
    unused.removeIf([&](const QString &attribute) { return tag.contains(u' ' + attribute + u'='); });
    return {endOf(tag, inName), tag.back().isSpace() || tag.back().isLetter() ? unused : QStringList(),
            u"=\""_s, u"\""_s};
}

/// The length of the word, quote or comment at the front of \a text.
qsizetype scriptTokenLength(QStringView text)
{
    const auto through = [text](qsizetype found, qsizetype more) {
        return found < 0 ? text.size() : found + more;
    };
    if (text.startsWith(u"//"))
        return through(text.indexOf(u'\n'), 0);
    if (text.startsWith(u"/*"))
        return through(text.indexOf(u"*/"), 2);
    if (text.front() != u'"')
        return std::ranges::find_if(text, [](QChar c) { return isWhiteSpace(c) || c == u'{' || c == u'}'; })
               - text.begin();
    qsizetype length = 1;
    while (length < text.size() && text[length] != u'"')
        length += text[length] == u'\\' ? 2 : 1;
    return std::min(length + 1, text.size());
}

QString unquoted(QStringView word)
{
    return word.toString().remove(u'"');
}

/// Also gives the \a words of the last statement, which end with the one at the cursor.
Nesting scriptNesting(QStringView text, QList<QStringView> &words)
{
    std::vector<std::pair<QStringView, QStringView>> open;
    std::pair<QStringView, QStringView> header;
    bool inWord = false;
    while (!text.isEmpty()) {
        const QChar first = text.front();
        const qsizetype length = scriptTokenLength(text);
        inWord = length > 0;
        if (inWord && !text.startsWith(u"//") && !text.startsWith(u"/*")
            && text.first(length) != u"abstract") {
            words += text.first(length);
            header = {words[0], words.value(1)};
        } else if (first == u'{') {
            open.push_back(header);
        } else if (first == u'}' && !open.empty()) {
            open.pop_back();
        }
        if (!inWord && first != u' ' && first != u'\t')
            words.clear();
        text = text.sliced(std::max<qsizetype>(length, 1));
    }
    if (!inWord || words.isEmpty())
        words += QStringView();

    Nesting nesting{Tag::Story};
    for (const auto &[name, id] : open) {
        nesting.tag = tagOf(name, nesting.tag);
        if (nesting.tag == Tag::Location)
            nesting.locationId = unquoted(id);
    }
    return nesting;
}

Completion scriptCompletion(QStringView text, const LoadedStory &story)
{
    QList<QStringView> words;
    const Nesting nesting = scriptNesting(text, words);
    const QString typed = unquoted(words.last());
    if (words.size() == 1)
        return {typed, namesOf(memberTags(nesting.tag)) + attributesOf(nesting.tag), u" "_s};

    // In `goto hall` and in `put location hall`, it follows that word.
    const qsizetype lead = std::max(words.indexOf(u"goto"), words.indexOf(u"location"));
    const QString destination = lead < 0 ? QString() : unquoted(words.value(lead + 1));
    const auto value = [&](const ValueSpec &spec) {
        return valueCompletion(story, spec, typed, nesting.locationId, destination);
    };
    if (const AttributeSpec *attribute = specOf(nesting.tag).attribute(words.first()))
        return value(attribute->value);
    const ElementSpec &element = specOf(tagOf(words.first(), nesting.tag));
    if (element.tag == Tag::On && words.size() > 3 && words[words.size() - 2] == u"name")
        return {typed, triggerNames(story, unquoted(words[1]))};
    if (const AttributeSpec *attribute =
            words.size() > 2 ? element.attribute(words[words.size() - 2]) : nullptr)
        return value(attribute->value);
    // The first values follow the keyword without a name.
    if (const auto unnamed = script::slotsOf({.tag = element.tag}); words.size() - 2 < std::ssize(unnamed)) {
        const QString attribute = unnamed[words.size() - 2].attribute;
        return value(attribute.isEmpty() ? element.text : element.attribute(attribute)->value);
    }
    return {typed, words.last().startsWith(u'"') ? QStringList() : attributesOf(element.tag), u" "_s};
}

} // namespace

Completion completionAfter(QStringView text, Syntax syntax, const LoadedStory &story)
{
    if (syntax == Syntax::Scenario)
        return {};
    return syntax == Syntax::Xml ? xmlCompletion(text, story) : scriptCompletion(text, story);
}

} // namespace latchkey::editor
