#pragma once

#include "lint/flow.h"

namespace latchkey::linting {

/// An over-approximation of what a story's actions may do to its things. If only play can tell which thing an
/// action means, every candidate counts.
class PossibleEffects
{
public:
    explicit PossibleEffects(const Story &story);

    [[nodiscard]] bool canBeInScene(ThingId thing) const;
    /// Whether an action can put it into the inventory, wherever it lies.
    [[nodiscard]] bool canBeGiven(ThingId thing) const { return covers(m_given, thing); }
    [[nodiscard]] bool canBeCarried(ThingId thing) const;
    /// Whether its position, size or picture can change.
    [[nodiscard]] bool canMove(ThingId thing) const;
    [[nodiscard]] bool canBeDragged(ThingId thing) const;

private:
    struct Targets
    {
        explicit Targets(const Story &story);
        void add(const ThingRef &ref);
        void addMembersOfFamilies(const Story &story);

        RowSet<Thing> things;
        RowSet<Prototype> prototypes;
        bool self = false;
    };

    void read(const Action &action);
    [[nodiscard]] bool covers(const Targets &targets, ThingId id) const;

    const Story &m_story;
    Targets m_shown;
    Targets m_given;
    Targets m_madeTakeable; ///< Their `take` is set.
    Targets m_moved;
    Targets m_madeDraggable; ///< Their `draggable` is set.
    bool m_scrolls = false;
};

} // namespace latchkey::linting
