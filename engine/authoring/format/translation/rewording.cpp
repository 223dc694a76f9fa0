#include "format/translation/rewording.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace latchkey {

namespace {

constexpr double leastLikeness = 0.55;
/// Standing in the same place makes up for this share of the difference between two texts.
constexpr double samePlaceBonus = 0.36;
/// These two limits keep the work linear in the number of texts. A common trigram says little anyway.
constexpr std::size_t mostTextsPerTrigram = 64;
constexpr std::size_t mostCandidates = 8;

using Trigrams = std::vector<quint64>; ///< Sorted, and each once.
using Slot = std::pair<QString, int>;  ///< A predecessor, and how many changed texts lie between.

/// Without letter case, punctuation and spacing, which a proofreader changes most often.
Trigrams trigramsOf(const QString &text)
{
    QString words = text.toCaseFolded();
    std::ranges::replace_if(words, [](QChar it) { return it.isPunct(); }, u' ');
    words = u' ' + words.simplified() + u' ';
    Trigrams trigrams;
    quint64 window = 0;
    for (qsizetype at = 0; at < words.size(); ++at) {
        window = (window << 16U | words.at(at).unicode()) & 0xFFFF'FFFF'FFFFU;
        if (at >= 2)
            trigrams.push_back(window);
    }
    std::ranges::sort(trigrams);
    trigrams.erase(std::ranges::unique(trigrams).begin(), trigrams.end());
    return trigrams;
}

double likeness(const Trigrams &a, const Trigrams &b)
{
    Trigrams shared;
    std::ranges::set_intersection(a, b, std::back_inserter(shared));
    return shared.empty() ? 0 : 2.0 * shared.size() / (a.size() + b.size());
}

/// An inverted index of the texts that are gone.
class GoneTexts
{
public:
    explicit GoneTexts(const std::vector<ChangedText> &texts)
    {
        QHash<QString, int> counts;
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const ChangedText &text = texts[index];
            m_bySlot.emplace(Slot{text.predecessor, counts[text.predecessor]++}, index);
            for (const quint64 trigram : m_trigrams.emplace_back(trigramsOf(text.text)))
                m_byTrigram[trigram].push_back(index);
        }
    }

    /// The texts that one with \a trigrams in \a slot may reword, with their scores.
    [[nodiscard]] std::map<std::size_t, double> candidates(const Trigrams &trigrams, const Slot &slot) const
    {
        std::map<std::size_t, int> votes;
        for (const quint64 trigram : trigrams) {
            const auto texts = m_byTrigram.constFind(trigram);
            if (texts == m_byTrigram.cend() || texts->size() > mostTextsPerTrigram)
                continue;
            for (const std::size_t text : *texts)
                ++votes[text];
        }
        std::vector<std::pair<std::size_t, int>> ranked(votes.begin(), votes.end());
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::size_t, int>::second);
        ranked.resize(std::min(ranked.size(), mostCandidates));

        std::map<std::size_t, double> scores;
        for (const auto &[text, count] : ranked)
            scores[text] = likeness(trigrams, m_trigrams[text]);
        if (const auto inPlace = m_bySlot.find(slot); inPlace != m_bySlot.end())
            scores[inPlace->second] =
                std::lerp(likeness(trigrams, m_trigrams[inPlace->second]), 1.0, samePlaceBonus);
        return scores;
    }

private:
    std::vector<Trigrams> m_trigrams;
    QHash<quint64, std::vector<std::size_t>> m_byTrigram;
    std::map<Slot, std::size_t> m_bySlot;
};

} // namespace

std::vector<Rewording> findRewordings(const std::vector<ChangedText> &gone,
                                      const std::vector<ChangedText> &added)
{
    const GoneTexts index(gone);
    std::multimap<double, Rewording, std::greater<>> byScore;
    QHash<QString, int> counts;
    for (std::size_t position = 0; position < added.size(); ++position) {
        const ChangedText &text = added[position];
        const Slot slot{text.predecessor, counts[text.predecessor]++};
        for (const auto &[candidate, score] : index.candidates(trigramsOf(text.text), slot)) {
            if (score >= leastLikeness)
                byScore.emplace(score, Rewording{candidate, position});
        }
    }

    std::vector<Rewording> pairs;
    std::set<std::size_t> pairedGone;
    std::set<std::size_t> pairedAdded;
    for (const auto &[score, pair] : byScore) {
        if (pairedGone.contains(pair.gone) || pairedAdded.contains(pair.added))
            continue;
        pairedGone.insert(pair.gone);
        pairedAdded.insert(pair.added);
        pairs.push_back(pair);
    }
    return pairs;
}

} // namespace latchkey
