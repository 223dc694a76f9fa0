#pragma once

#include "play/walking/approach.h"
#include "playthrough/time/crowd.h"

namespace latchkey::playthrough {

/// A command that waits until the hero has been seen to walk there. The game knows nothing of it until then,
/// so the player can still choose another.
class Errand
{
public:
    explicit Errand(Crowd &crowd)
        : m_crowd(crowd)
    {}

    explicit operator bool() const { return m_command.has_value(); }
    /// The thing that it is for, or the zone in which it ends. It may be none.
    [[nodiscard]] ThingId goal() const { return m_zone ? m_zone : m_target; }

    /// Sets out from where \a world has the hero. Returns false if \a command needs no walk.
    bool begin(const World &world, const Command &command);
    /// The hero stops where it is shown.
    void cancel();
    /// Puts the hero at the end of its way, and likewise a walker whom it goes to.
    void hurry();
    /// Ends the errand and gives its command, once the hero is there and its target stands still.
    [[nodiscard]] std::optional<Command> takeIfArrived();

    /// The command that brings the hero of \a world to where it is shown, unless it is there.
    [[nodiscard]] std::optional<command::Walk> lag(const World &world);
    /// Call before the crowd follows another state. While \a isAhead, that state is older than the hero's
    /// last walk, and must not pull the hero back.
    void keepHero(bool isAhead);
    /// Call when time has changed the game since lag() was played. It plans a new path if need be, or cancels
    /// the errand.
    void follow(const World &world);

private:
    Crowd &m_crowd;
    std::optional<Command> m_command;
    ThingId m_hero;
    ThingId m_target;
    ThingId m_zone;
    LocationId m_location;
    Point m_known;                       ///< Where the game has the hero.
    std::vector<ThingId> m_activeShapes; ///< When the way was planned.
};

} // namespace latchkey::playthrough
