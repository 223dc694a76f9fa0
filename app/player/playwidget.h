#pragma once

#include "game/game.h"

#include <QWidget>

namespace latchkey {

namespace player {
class Art;
}

/// Plays a story: the stage, the inventory, the verbs, the messages and the sound. It keeps no saves and has
/// no menu, so it can stand in any window. Until start(), it is empty and only start() may be called.
/// The game's time stands still while the widget is hidden.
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
    [[nodiscard]] player::Art &art();

    /// Goes on in an edited or translated version of the story, which must be playable, and tells what did
    /// not fit. Pictures and sounds are read anew.
    QStringList reload(StoryPtr story);

    /// These drop whatever was still being presented, and show the new state at once.
    void restore(State state);
    bool undo(std::size_t steps = 1);
    /// Back to where start() began.
    void restart();
    /// Like restore(), for an earlier sitting's game: it cannot be undone.
    void resume(State state);

    /// Plays \a command as if the player had given it.
    Outcome play(const Command &command);
    /// Jumps to the end of the speech, pauses and cut-scenes of the commands so far.
    void skipPresentation();
    [[nodiscard]] bool isPresenting() const;
    /// What the last turn told after any speech and captions.
    [[nodiscard]] QString lastWords() const;

    /// From 0 to 1. At 0 no audio device is opened.
    void setVolume(double volume);
    /// Ends all sound, until the game next changes.
    void silence();
    /// 1 is the usual size.
    void setTextScale(double scale);
    /// Shows \a action as a button in the corner. Its data() is the name of a lineIcon().
    void addTool(QAction *action);

signals:
    /// For every command, refused ones and waits too. The outcome has its trace.
    void commandPlayed(const latchkey::Command &command, const latchkey::State &before,
                       const latchkey::Outcome &outcome);
    /// After any change of game()'s state or story, and whether a `wait` was its cause.
    void stateChanged(bool byWaiting);
    /// The game is over, and all of its last step has been presented.
    void ended();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Parts;

    /// The game's state as a step to present, which may tell of the location.
    [[nodiscard]] Outcome arrival(bool tellsPlace) const;
    void showStory(const Outcome &outcome);
    void showAtOnce(const Outcome &outcome);
    void passTime(double seconds);
    void reportRefusal(const Outcome &outcome);
    void followPhase();
    void holdTime();
    void offerTurn();

    std::optional<Game> m_game;
    std::unique_ptr<Parts> m_parts;
    double m_textScale = 1;
    bool m_isOnScreen = false;
    bool m_isOver = false;
};

} // namespace latchkey
