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
    /// For an instance that a classic action is about to take away for good. Unlike a destroyed one, it keeps
    /// its row, since its flags can still be read and set.
    void announceLoss(ThingId thing);
    /// Makes the things of \a location afresh. What the player has taken from it, and what follows the
    /// player, stays as it is.
    void remake(LocationId location);
    /// Frees the rows of the destroyed instances. That keeps a story which makes and destroys instances from
    /// growing, and so keeps it provable.
    void releaseDestroyed();

private:
    /// None past the limit.
    ThingId make(const action::Create &action);
    void forget(ThingId thing);

    Interpreter &m_game;
    std::set<ThingId> m_dying;      ///< Those whose `ondestroy` has begun.
    std::size_t m_firstFreeRow = 0; ///< No row of State::created below it is free.
};

} // namespace latchkey::interpreter
