#pragma once

#include "playthrough/request.h"
#include "playthrough/time/countdown.h"

namespace latchkey::playthrough {

/// Decides when the front end is asked to store the game and its Memory: at once after the player's command,
/// and only now and then while routine commands change the game.
class AutosaveSchedule
{
public:
    AutosaveSchedule(Game &game, Requests &requests)
        : m_game(game)
        , m_requests(requests)
    {}

    /// Call when the game's state has changed.
    void noteChange(bool isRoutine);
    /// Asks to store what has changed in the Memory, if anything has. Each autosave does this too.
    void storeMemory();
    /// Asks now for an autosave that was put off.
    void flush();

    void advance(double seconds);
    [[nodiscard]] Delay delay() const { return m_countdown.left(); }

private:
    void save(bool countsAsCommand);

    Game &m_game;
    Requests &m_requests;
    Countdown m_countdown; ///< It runs while an autosave is put off.
};

} // namespace latchkey::playthrough
