#pragma once

#include "playthrough/controls/affordances.h"
#include "playthrough/time/presenter.h"

namespace latchkey::playthrough {

/// The command that the player is putting together, whether by mouse, touch or keys.
class Intent
{
public:
    Intent(Presenter &presenter, Requests &requests)
        : m_presenter(presenter)
        , m_requests(requests)
    {}

    [[nodiscard]] const SharedWorld &shown() const { return m_presenter.shown(); }
    [[nodiscard]] const Affordances &affordances() const { return m_affordances; }
    /// Not during speech, a cut-scene or a choice, nor after the ending.
    [[nodiscard]] bool canAct() const;
    [[nodiscard]] bool isWaiting() const { return m_presenter.holdsUpPlay(); }

    /// The verb that the next thing will get, if any.
    [[nodiscard]] VerbId verb() const { return m_verb; }
    /// The item that is about to be used with something, or dropped on something, if any.
    [[nodiscard]] ThingId item() const { return m_item; }

    /// Call when the presenter has moved on. An item is put back if it can no longer be used.
    void follow();

    void select(VerbId verb);
    /// Takes up an item of the inventory, or a thing of the scene that can be dragged.
    void hold(ThingId item);
    [[nodiscard]] bool canHold(ThingId item) const;
    [[nodiscard]] bool canDrag(ThingId thing) const { return canHold(thing) && !shown().carries(thing); }
    /// Whether \a target, which may be none, would be the target of the thing that is dragged.
    [[nodiscard]] bool takesDrop(ThingId target) const;
    /// Lets go of the dragged thing, moved by \a offset, over \a target, which may be none.
    void drop(ThingId target, Point offset);
    void cancel() { select({}); }
    /// A plain click, or Enter. \a thing may be none. \a point is on the stage, and \a screen is where a menu
    /// would open.
    void activate(ThingId thing, std::optional<Point> point, std::optional<Point> screen = {});
    void apply(VerbId verb, ThingId thing);
    void offerVerbs(ThingId thing, std::optional<Point> screen = {});
    void walkInto(ThingId zone);

    /// The command that has been completed since the last call, if any.
    [[nodiscard]] std::optional<Command> takeCommand() { return std::exchange(m_command, std::nullopt); }
    /// The player has clicked twice, and so does not want to watch the hero walk out.
    void hurry() { m_isInAHurry = true; }
    [[nodiscard]] bool takeHurry() { return std::exchange(m_isInAHurry, false); }

    /// What activating \a thing, which may be none, would mean.
    [[nodiscard]] Message describe(ThingId thing) const;
    /// The shape of a pointer that is over \a thing, which may be none.
    [[nodiscard]] Cursor cursorOver(ThingId thing) const;

private:
    void send(const command::Act &act);
    [[nodiscard]] VerbId verbOfClick(ThingId thing) const;

    Presenter &m_presenter;
    Requests &m_requests;
    EditionPtr m_edition;
    LocationId m_location;
    Affordances m_affordances;
    VerbId m_verb;
    ThingId m_item;
    std::optional<Command> m_command;
    bool m_isInAHurry = false;
};

} // namespace latchkey::playthrough
