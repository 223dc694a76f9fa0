#pragma once

#include "play/sharedworld.h"
#include "playthrough/time/countdown.h"
#include "playthrough/time/trail.h"

#include <map>
#include <random>

namespace latchkey::playthrough {

/// The walkers of the location that is shown, on their way to where the game has them already. Nothing in
/// here changes the game.
class Crowd // NOLINT(bugprone-random-generator-seed): See m_chance.
{
public:
    /// Call whenever another state is shown. A walker whom the game has moved without a walk jumps there, and
    /// a follower walks.
    void follow(const SharedWorld &shown);
    /// Shows \a walk, which has led to \a after, once the walker's earlier walks are over. Returns the
    /// seconds until it arrives.
    double begin(const cue::Walk &walk, const SharedWorld &after);
    /// Puts \a walker at the end of its trail.
    void finish(ThingId walker);

    /// Sends the hero along \a path ahead of the game. Until release(), the hero's position in the game is
    /// ignored.
    void lead(ThingId hero, std::span<const Point> path);
    /// A hero who was led stops where it is.
    void release(ThingId hero);
    [[nodiscard]] bool isLed(ThingId hero) const;
    /// \a walker, which may be any thing or none, comes back from a stroll and stays until another is
    /// summoned.
    void summon(ThingId walker);
    /// Turns \a walker until it next moves, or the game turns it.
    void glance(ThingId walker, std::optional<Direction> direction);

    /// Null if \a thing is no walker of the location.
    [[nodiscard]] const Trail *trailOf(ThingId thing) const;
    /// How long \a thing has been walking, if it is.
    [[nodiscard]] std::optional<double> secondsWalked(ThingId thing) const;
    /// The state that is shown, with each walker where it is just now.
    [[nodiscard]] SharedWorld staged() const;

    /// Tells whether staged() would give something else. Nobody sets out on a stroll unless \a isIdle.
    bool advance(double seconds, bool isIdle);
    [[nodiscard]] Delay delay() const;

private:
    struct Actor
    {
        Trail trail;
        Point place;                             ///< Where the game has it.
        Direction placeFacing = Direction::Down; ///< Likewise.
        Direction facing = Direction::Down;
        double secondsWalked = 0;
        Countdown rest;                  ///< Until its next stroll.
        std::optional<Point> leadersEnd; ///< Of the trail that it has last reacted to.
        bool isLed = false;
    };

    void followWalker(ThingId walker, Actor &actor, bool isNew);
    void trailLeader(ThingId walker, Actor &actor);
    void stroll(ThingId walker, Actor &actor);
    /// From where it is shown, as near as it can.
    void send(Actor &actor, Point goal) const;
    [[nodiscard]] bool canWalk(Point from, Point to) const;
    /// Where \a follower stands if its leader stands at \a leader.
    [[nodiscard]] Point placeBehind(ThingId follower, const Actor &actor, Point leader) const;
    [[nodiscard]] ThingId leaderOf(ThingId walker) const;
    [[nodiscard]] bool strolls(ThingId walker) const;
    [[nodiscard]] Trail::Pace paceOf(ThingId walker) const;
    /// From 0 to 1.
    [[nodiscard]] double chance();

    SharedWorld m_shown;
    std::map<ThingId, Actor> m_actors;
    ThingId m_summoned;
    std::minstd_rand m_chance; ///< Never seeded: strolls are the same in every game, and in both players.
};

} // namespace latchkey::playthrough
