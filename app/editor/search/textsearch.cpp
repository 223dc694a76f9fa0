#include "editor/search/textsearch.h"

#include "editor/project/captions.h"
#include "editor/project/edits.h"
#include "editor/tr.h"
#include "format/edit/mentions.h"

#include <QRegularExpression>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QRegularExpression patternOf(const Query &query)
{
    QStringList words = query.text.split(u' ');
    for (QString &word : words)
        word = QRegularExpression::escape(word);
    const QString pattern = words.join(uR"([ \t\r\n]+)");
    return QRegularExpression(query.wholeWords ? uR"((?<!\w)%1(?!\w))"_s.arg(pattern) : pattern,
                              QRegularExpression::UseUnicodePropertiesOption
                                  | (query.matchesCase ? QRegularExpression::NoPatternOption
                                                       : QRegularExpression::CaseInsensitiveOption));
}

QString around(const QString &text, qsizetype begin, qsizetype end)
{
    constexpr qsizetype reach = 50;
    const qsizetype from = std::max<qsizetype>(begin - reach, 0);
    return (from > 0 ? u"…"_s : QString()) + text.mid(from, end + reach - from).simplified()
           + (end + reach < text.size() ? u"…"_s : QString());
}

bool isInInsertion(QStringView prose, qsizetype at)
{
    return prose.left(at + 2).lastIndexOf(u"${") > prose.first(at).lastIndexOf(u'}');
}

/// The text that \a characters are spelled by. Invalid if there is markup among them, such as a comment.
Span unbrokenSpan(const Sources &sources, Span whole, std::span<const Span> characters)
{
    const auto isApart = [&](Span one, Span next) {
        return one == whole
               || (one.end != next.begin
                   && !sources.text({one.file, std::min(one.end, next.begin), next.begin})
                           .trimmed()
                           .isEmpty());
    };
    if (std::ranges::adjacent_find(characters, isApart) != characters.end())
        return {};
    return {whole.file, characters.front().begin, characters.back().end};
}

} // namespace

std::vector<Hit> findText(const Document &document, const Query &query, std::size_t most)
{
    std::vector<Hit> hits;
    if (query.text.trimmed().isEmpty())
        return hits;
    const QRegularExpression pattern = patternOf(query);
    // A value of a base is found once, and not again in each element that inherits it.
    std::set<Span> seen;
    visitValues(document, [&](const Node &owner, const Written &value, ValueKind kind) {
        if (hits.size() >= most || !value.span.isValid() || !value.value.contains(pattern)
            || !seen.insert(value.span).second)
            return;
        const std::vector<Span> characters = document.sources.characters(value.span, value.value);
        for (const QRegularExpressionMatch &match : pattern.globalMatch(value.value)) {
            const qsizetype begin = match.capturedStart();
            const Span span = unbrokenSpan(document.sources, value.span,
                                           std::span(characters).subspan(begin, match.capturedLength()));
            Hit hit{span.isValid() ? span : value.span, around(value.value, begin, match.capturedEnd())};
            hit.namesChoice = owner.tag == Tag::Choice;
            if (span.isValid() && kind != ValueKind::Id)
                hit.kind = kind == ValueKind::Prose && !isInInsertion(value.value, begin) ? Hit::Kind::Prose
                                                                                          : Hit::Kind::Value;
            if (hits.size() < most)
                hits.push_back(hit);
        }
    });
    return hits;
}

std::vector<Hit> findUses(const LoadedStory &story, const Address &address)
{
    const Document &document = story.document;
    const Node *node = nodeAt(document, address);
    if (!node)
        return {};
    const std::vector<Span> mentions = edit::Mentions(story, *node).inStory();
    std::set<Span> places(mentions.begin(), mentions.end());
    // A prototype with a file of its own has no id there.
    for (const CrossReference::Reference &reference : story.crossReference.references) {
        if (reference.definition == node->nameSpan)
            places.insert(reference.use);
    }
    std::vector<Hit> hits;
    for (const Span place : places) {
        if (!place.isValid())
            continue;
        const Address user = addressAt(document, place.file, place.begin);
        const Source &source = document.sources[place.file];
        const QString sentence =
            user.isEmpty() ? QString() : sentenceOf(*nodeAt(document, user), tagAt(parentOf(user))).text;
        const int line = source.lineAt(place.begin);
        const int start = source.lineStart(line);
        hits.push_back({place, sentence.isEmpty() ? around(source.lineText(line).toString(),
                                                           place.begin - start, place.end - start)
                                                  : sentence});
    }
    return hits;
}

bool replaceHits(Project &project, const std::vector<Hit> &hits, const QString &text)
{
    Edits edits(project);
    if (hits.empty() || !edits.editable({}))
        return false;
    std::vector<Span> places;
    std::ranges::transform(hits, std::back_inserter(places), &Hit::span);
    const auto replacements = edit::replaceText(project.story()->document, places, text);
    const QString label = Tr::tr("Replace");
    return std::ranges::any_of(hits, &Hit::namesChoice) ? edits.applyToChoices(label, replacements)
                                                        : edits.apply(label, replacements);
}

} // namespace latchkey::editor
