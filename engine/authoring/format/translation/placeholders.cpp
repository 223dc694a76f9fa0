#include "format/translation/placeholders.h"

#include "format/compile/expressionlexer.h"
#include "format/tr.h"
#include "format/tree/diagnostic.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

struct Placeholder
{
    QString written;
    qsizetype offset = 0;
    /// What it computes. Quoted texts are the translator's to change, and so are left out, other than those
    /// that the game's logic reads: a function's first argument, a table's key, and a side of a comparison.
    QString key;
};

std::vector<Placeholder> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(uR"((?<!\$)\$\{(?:[^{}'"]|'[^']*'|"[^"]*")*+\})"_s);
    static const QRegularExpression space(uR"(\s)"_s);
    static const QRegularExpression shownText(
        uR"((lookup\((?2),(?2)|(?<=\w)(?<!choose)\(('[^']*'|"[^"]*")|[=<>](?2)|(?2)(?=[=<>]))|(?2))"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Placeholder> found;
    if (!text.contains(u"${"))
        return found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        found.push_back({match.captured(), match.capturedStart(),
                         match.captured().remove(space).replace(shownText, uR"(\1)"_s)});
    }
    return found;
}

/// The first of \a these that computes what none of \a those does. Empty if there is none.
QString firstUnmatched(const std::vector<Placeholder> &these, const std::vector<Placeholder> &those)
{
    std::set<QString> keys;
    for (const Placeholder &other : those)
        keys.insert(other.key);
    const auto found =
        std::ranges::find_if(these, [&](const Placeholder &it) { return !keys.contains(it.key); });
    return found == these.end() ? QString() : found->written;
}

QList<ExpressionToken> tokensOf(QStringView text)
{
    QList<ExpressionToken> tokens;
    for (ExpressionToken token = nextExpressionToken(text, 0); token.kind != ExpressionToken::Kind::End;
         token = nextExpressionToken(text, token.end))
        tokens += token;
    return tokens;
}

/// The three placeholders compute the same, so their tokens correspond.
QString renamed(const QString &translated, const QString &before, const QString &after)
{
    const QList<ExpressionToken> own = tokensOf(translated);
    const QList<ExpressionToken> old = tokensOf(before);
    const QList<ExpressionToken> now = tokensOf(after);
    QString result = translated;
    if (own.size() != old.size() || old.size() != now.size())
        return result;
    for (qsizetype at = own.size() - 1; at >= 0; --at) {
        if (old[at].spelling != now[at].spelling)
            result.replace(own[at].begin, own[at].spelling.size(), now[at].spelling.toString());
    }
    return result;
}

} // namespace

QString placeholderFault(const QString &source, const QString &translation)
{
    const std::vector<Placeholder> wanted = placeholdersOf(source);
    const std::vector<Placeholder> given = placeholdersOf(translation);
    if (const QString added = firstUnmatched(given, wanted); !added.isEmpty())
        return Tr::tr("the translation has '%1', which '%2' does not").arg(excerpt(added), excerpt(source));
    if (const QString lost = firstUnmatched(wanted, given); !lost.isEmpty())
        return Tr::tr("the translation of '%2' lacks '%1'").arg(excerpt(lost), excerpt(source));
    return {};
}

QString withRenamedPlaceholders(const QString &translation, const QString &before, const QString &after)
{
    const std::vector<Placeholder> old = placeholdersOf(before);
    const std::vector<Placeholder> now = placeholdersOf(after);
    const std::vector<Placeholder> own = placeholdersOf(translation);
    QString result = translation;
    if (old.size() != now.size())
        return result;
    for (const Placeholder &placeholder : std::views::reverse(own)) {
        if (const auto same = std::ranges::find(old, placeholder.key, &Placeholder::key); same != old.end()) {
            result.replace(placeholder.offset, placeholder.written.size(),
                           renamed(placeholder.written, same->written, now[same - old.begin()].written));
        }
    }
    return result;
}

} // namespace latchkey
