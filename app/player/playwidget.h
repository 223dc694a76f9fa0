#pragma once

#include "game/game.h"

#include <QWidget>

namespace latchkey {

/// Plays a story: the stage, the inventory, the verbs, the messages and the sound. It keeps no saves and has
/// no menu, so it can stand in any window. Until start(), it is empty and only start() may be called.
class PlayWidget : public QWidget
{
    Q_OBJECT

public:
    explicit PlayWidget(QWidget *parent = nullptr);
    ~PlayWidget() override;

    /// Begins \a story, which must be playable; in \a location if that is given.
    void start(StoryPtr story, std::uint64_t seed = 0, LocationId location = {});
    /// Null before start().
    [[nodiscard]] const Game *game() const;

    /// Goes on in an edited or translated version of the story, which must be playable, and tells what did
    /// not fit. Pictures and sounds are read anew.
    QStringList reload(StoryPtr story);

    /// These three drop whatever was still being presented, and show the new state at once.
    void restore(State state);
    bool undo(std::size_t steps = 1);
    /// Back to where start() began.
    void restart();

    /// Plays \a command as if the player had given it.
    Outcome play(const Command &command);
    /// Jumps to the end of the speech, pauses and cut-scenes of the commands so far.
    void skipPresentation();

    /// From 0 to 1. At 0 no audio device is opened.
    void setVolume(double volume);

signals:
    /// For every command, refused ones and waits too. The outcome has its trace.
    void commandPlayed(const latchkey::Command &command, const latchkey::State &before,
                       const latchkey::Outcome &outcome);
    /// After any change of game()'s state or story, whatever its cause.
    void stateChanged();
};

} // namespace latchkey
