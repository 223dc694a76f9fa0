#include "save/likeness.h"

#include <algorithm>

namespace latchkey::save {

namespace {

/// How one part of two landmarks compares.
class Facet
{
public:
    Facet(const Sketch &before, const Sketch &after)
        : m_overlap(before.overlap(after))
        , m_isSame(before == after)
    {}

    /// Two empty parts count as the same.
    [[nodiscard]] bool isSame() const { return m_isSame; }
    /// Little was changed or added.
    [[nodiscard]] bool isClose() const { return m_overlap && m_overlap->jaccard >= 0.6; }
    /// At least half was kept, whatever was added.
    [[nodiscard]] bool isAlike() const { return m_overlap && m_overlap->containment >= 0.5; }
    /// Neither part is empty, and they are not alike.
    [[nodiscard]] bool differs() const { return m_overlap && !isAlike(); }
    /// One holds all of the other.
    [[nodiscard]] bool isNested() const { return !m_overlap || m_overlap->containment == 1; }
    [[nodiscard]] double score() const
    {
        return m_overlap ? (m_overlap->jaccard + m_overlap->containment) / 2 : (m_isSame ? 1 : 0);
    }

private:
    std::optional<Sketch::Overlap> m_overlap;
    bool m_isSame;
};

/// Whether the Damerau-Levenshtein distance is at most \a edits.
bool isWithin(std::u16string_view a, std::u16string_view b, std::size_t edits)
{
    const auto common = std::ranges::mismatch(a, b).in1 - a.begin();
    a.remove_prefix(common);
    b.remove_prefix(common);
    if (a.empty() || b.empty() || edits == 0)
        return std::max(a.size(), b.size()) <= edits;
    const auto holdsAfter = [&](std::size_t ofA, std::size_t ofB) {
        return isWithin(a.substr(ofA), b.substr(ofB), edits - 1);
    };
    const bool isSwap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return holdsAfter(1, 1) || holdsAfter(1, 0) || holdsAfter(0, 1) || (isSwap && holdsAfter(2, 2));
}

bool isTypo(std::u16string_view a, std::u16string_view b)
{
    return isWithin(a, b, std::min<std::size_t>(2, a.size() / 3));
}

Sketch shinglesOf(std::u16string_view label)
{
    Sketch sketch;
    sketch.addShingles(label, 3);
    return sketch;
}

} // namespace

std::optional<double> likeness(const Landmark &before, const Landmark &after)
{
    const Facet head(before.head, after.head);
    const Facet label(shinglesOf(before.label), shinglesOf(after.label));
    const Facet logic(before.content.logic, after.content.logic);
    const Facet text(before.content.text, after.content.text);
    const bool doesTheSame = logic.isSame() && logic.isAlike();
    const bool saysTheSame = logic.isSame() && text.isClose();
    const bool isAlike = !logic.differs() && !text.differs() && (logic.isAlike() || text.isAlike());
    const bool isEdited = doesTheSame || isAlike || text.isClose();

    const bool isPlausible = [&] {
        switch (before.kind) {
        case Landmark::Kind::Scope:
        case Landmark::Kind::Menu:
        case Landmark::Kind::Wait:
            return isEdited;
        case Landmark::Kind::Event:
            return head.differs() ? saysTheSame : isEdited;
        case Landmark::Kind::Block:
            if (head.isSame())
                return isEdited || (head.isAlike() && logic.isSame());
            return head.isNested() ? isAlike : head.isAlike() && saysTheSame;
        case Landmark::Kind::Choice:
            if (isTypo(before.label, after.label))
                return doesTheSame || (!logic.differs() && !text.differs());
            return saysTheSame || (label.isClose() && isAlike)
                   || (label.isAlike() && (doesTheSame || (isAlike && logic.isAlike())));
        case Landmark::Kind::File:
            return head.isSame();
        case Landmark::Kind::Ending:
            return label.isAlike();
        case Landmark::Kind::Variable:
        case Landmark::Kind::Condition:
            break;
        }
        return false;
    }();
    if (!isPlausible)
        return std::nullopt;
    return head.score() + label.score() + logic.score() + text.score();
}

} // namespace latchkey::save
