#pragma once

#include "model/storytriggers.h"
#include "play/world.h"

namespace latchkey::playthrough {

/// What a story's things answer to, as far as can be told without trying.
class Affordances
{
public:
    Affordances() = default;
    /// \a story must outlive this.
    explicit Affordances(const Story &story);

    /// Whether an event, a method or a trigger is there for \a verb on \a thing.
    [[nodiscard]] bool answers(const World &world, ThingId thing, VerbId verb) const;
    /// The verbs of the story's own that \a thing answers to.
    [[nodiscard]] std::vector<VerbId> ownVerbs(const World &world, ThingId thing) const;
    /// What a plain click means: `talk` for someone who does nothing else with it.
    [[nodiscard]] VerbId plainVerb(const World &world, ThingId thing) const;
    /// Automatic stands for the plain arrow.
    [[nodiscard]] Cursor cursor(const World &world, ThingId thing) const;

    /// Whether anything in the story can be talked to.
    [[nodiscard]] bool hasTalk() const { return m_hasTalk; }
    /// Whether anything in the story can come to be carried.
    [[nodiscard]] bool hasInventory() const { return m_hasInventory; }
    /// Whether the story wants to hear of a click that hits nothing.
    [[nodiscard]] bool wantsEveryClick() const { return m_wantsEveryClick; }

private:
    [[nodiscard]] std::vector<BodyId> handlers(const World &world, ThingId thing, VerbId verb) const;

    std::vector<StoryTrigger> m_triggers;
    bool m_hasTalk = false;
    bool m_hasInventory = false;
    bool m_wantsEveryClick = false;
};

/// Whether anything in \a story can come to be draggable.
[[nodiscard]] bool hasThingsToDrag(const Story &story);

/// Whether letting a turn pass would change the game. Proofs rely on the player being offered that.
[[nodiscard]] bool isTurnWorthPassing(const World &world);

} // namespace latchkey::playthrough
