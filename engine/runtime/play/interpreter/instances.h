#pragma once

#include "model/action.h"

#include <set>

namespace latchkey::interpreter {

class Interpreter;

/// Makes and destroys the instances of prototypes.
class Instances
{
public:
    explicit Instances(Interpreter &game)
        : m_game(game)
    {}

    void create(const action::Create &action);
    void destroy(const action::Destroy &action);
    /// Announces the `destroy` of an instance that a classic action is about to remove for good. Unlike a
    /// destroyed instance, it keeps its row, since its flags can still be read and set.
    void announceLoss(ThingId thing);
    /// Resets the things of \a location to their initial state. Things that the player carries, or that
    /// follow the player, are left alone.
    void remake(LocationId location);
    /// Frees the rows of the destroyed instances for reuse. This keeps the state space finite, and so
    /// provable, in a story that keeps creating and destroying instances.
    void releaseDestroyed();

private:
    /// Returns an absent id if the limit of instances has been reached.
    ThingId make(const action::Create &action);
    void forget(ThingId thing);

    Interpreter &m_game;
    std::set<ThingId> m_dying;      ///< Those whose `ondestroy` has begun.
    std::size_t m_firstFreeRow = 0; ///< No row of State::created below it is free.
};

} // namespace latchkey::interpreter
