#pragma once

#include "playthrough/request.h"

namespace latchkey::playthrough {

/// Turns cues into entries for the message log.
class Transcript
{
public:
    /// What is added from now on is the newest turn.
    void beginTurn() { m_isNewTurn = true; }
    /// \a world is the game at the time of the cue.
    void record(const Cue &cue, const World &world);
    /// Words of the engine's, not the story's.
    void note(Message text);
    /// Starts afresh, for another game.
    void clear() { *this = {}; }

    /// Adds what is new since the last call, if anything, to \a requests.
    void flush(Requests &requests);

    /// What the newest turn has told since anything was last spoken or captioned on the stage.
    [[nodiscard]] Message narration() const
    {
        return Message::joined({m_narration.begin(), m_narration.end()}, "\n\n");
    }

private:
    void add(LogEntry entry, bool isOnStage = false);

    request::Log m_pending{.clears = true};
    std::deque<Message> m_narration;
    bool m_isNewTurn = true;
};

} // namespace latchkey::playthrough
