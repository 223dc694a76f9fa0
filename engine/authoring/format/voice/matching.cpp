#include "format/voice/matching.h"

#include "format/translation/rewording.h"

#include <QSet>

#include <map>

namespace latchkey {

namespace {

/// The lines of one role that have no partner yet.
struct Leftovers
{
    std::vector<ChangedText> texts;
    std::vector<std::size_t> positions;
    QString lastMatched;
};

std::map<QString, Leftovers> leftoversOf(const LineList &list, const auto &isMatched)
{
    std::map<QString, Leftovers> byRole;
    for (std::size_t at = 0; at < list.size(); ++at) {
        Leftovers &leftovers = byRole[list[at].role];
        if (isMatched(at)) {
            leftovers.lastMatched = list[at].words;
        } else if (!list[at].isGone) {
            leftovers.texts.push_back({list[at].words, leftovers.lastMatched});
            leftovers.positions.push_back(at);
        }
    }
    return byRole;
}

} // namespace

std::vector<const ListedLine *> matchLines(const LineList &before, const LineList &now)
{
    QSet<QString> roles;
    for (const ListedLine &line : now)
        roles.insert(line.role);
    QHash<std::pair<QString, QString>, const ListedLine *> byRoleAndWords;
    QHash<QString, const ListedLine *> speakerless;
    for (const ListedLine &entry : std::views::reverse(before)) {
        byRoleAndWords.insert({entry.role, entry.words}, &entry);
        if (!entry.isGone && !entry.role.isEmpty() && !roles.contains(entry.role))
            speakerless.insert(entry.words, &entry);
    }

    std::vector<const ListedLine *> matches;
    for (const ListedLine &line : now) {
        const ListedLine *same = byRoleAndWords.value({line.role, line.words});
        matches.push_back(same || line.role.isEmpty() ? same : speakerless.take(line.words));
    }

    const QSet<const ListedLine *> taken(matches.begin(), matches.end());
    std::map<QString, Leftovers> gone =
        leftoversOf(before, [&](std::size_t at) { return taken.contains(&before[at]); });
    for (const auto &[role, added] :
         leftoversOf(now, [&](std::size_t at) { return matches[at] != nullptr; })) {
        for (const Rewording &pair : findRewordings(gone[role].texts, added.texts))
            matches[added.positions[pair.added]] = &before[gone[role].positions[pair.gone]];
    }
    return matches;
}

} // namespace latchkey
