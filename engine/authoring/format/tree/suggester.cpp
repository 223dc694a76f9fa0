#include "format/tree/suggester.h"

#include "format/tr.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace latchkey {

namespace {

constexpr qsizetype longestName = 64;
/// A typing error spares the start or the end of a name, so the right one is this close in one of the orders.
constexpr std::ptrdiff_t neighbours = 24;

QString reversed(QString text)
{
    std::ranges::reverse(text);
    return text;
}

/// The optimal string alignment distance: insertions, deletions, substitutions and swaps of neighbours. It
/// stops early, with \a bound, once the distance must be at least that.
qsizetype editDistance(QStringView a, QStringView b, qsizetype bound)
{
    const auto alike = std::ranges::mismatch(a, b).in1 - a.begin();
    a = a.sliced(alike);
    b = b.sliced(alike);
    while (!a.isEmpty() && !b.isEmpty() && a.back() == b.back()) {
        a.chop(1);
        b.chop(1);
    }

    std::array<std::array<qsizetype, longestName + 1>, 3> rows;
    std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        auto &row = rows[i % 3];
        const auto &above = rows[(i - 1) % 3];
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
        if (*std::min_element(row.begin(), row.begin() + b.size() + 1) >= bound)
            return bound;
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

Suggester::Suggester(const QStringList &names)
{
    for (const QString &name : names) {
        const QString key = name.toCaseFolded();
        if (key.size() <= longestName) {
            m_byStart.emplace_back(key, name);
            m_byEnd.emplace_back(reversed(key), name);
        }
    }
    const auto precedes = [](const Entry &a, const Entry &b) {
        const int order = a.first.compare(b.first);
        return order != 0 ? order < 0 : a.second < b.second;
    };
    // stable_sort is a merge sort, which needs fewer comparisons than sort and is not slowed down by numbered
    // names.
    std::ranges::stable_sort(m_byStart, precedes);
    std::ranges::stable_sort(m_byEnd, precedes);
}

QString Suggester::nearest(const QString &miss) const
{
    const QString folded = miss.toCaseFolded();
    if (folded.size() > longestName)
        return {};
    QString best;
    qsizetype bound = std::min<qsizetype>((folded.size() + 1) / 3, 3) + 1;
    const auto search = [&](const std::vector<Entry> &entries, const QString &key) {
        const auto middle = std::ranges::lower_bound(entries, key, {}, &Entry::first) - entries.begin();
        const auto end = std::min(middle + neighbours, std::ssize(entries));
        for (auto index = std::max<std::ptrdiff_t>(middle - neighbours, 0); index < end; ++index) {
            const auto &[candidate, name] = entries[index];
            if (std::abs(candidate.size() - key.size()) >= bound || name == miss)
                continue;
            if (const qsizetype distance = editDistance(key, candidate, bound); distance < bound) {
                bound = distance;
                best = name;
            }
        }
    };
    search(m_byStart, folded);
    search(m_byEnd, reversed(folded));
    return best;
}

QString Suggester::amend(const QString &message, const QString &miss) const
{
    const QString meant = nearest(miss);
    return meant.isEmpty() ? message : format::Tr::tr("%1; did you mean '%2'?").arg(message, meant);
}

} // namespace latchkey
