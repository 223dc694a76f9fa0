#pragma once

#include "format/loadedstory.h"
#include "player/sound/volumes.h"
#include "playthrough/playthrough.h"

#include <QWidget>

namespace latchkey {

namespace player {
class Art;
}

/// The front end of a Playthrough: it shows the view, passes input on, and plays the sound. It keeps no saves
/// and has no menu, so it can stand in any window. Until start() it is empty. The game's time stands still
/// while it is hidden.
class PlayWidget : public QWidget
{
    Q_OBJECT

public:
    explicit PlayWidget(QWidget *parent = nullptr);
    ~PlayWidget() override;

    /// Begins \a story, which must be playable; in \a location if that is given. The \a memory lasts until
    /// the next call, unless the host stores what rememberWanted() gives.
    void start(const StoryPtr &story, std::uint64_t seed = 0, LocationId location = {},
               Memory::Entries memory = {});

    /// These are null before start().
    [[nodiscard]] const Playthrough *playthrough() const { return m_playthrough.get(); }
    [[nodiscard]] const Game *game() const { return m_playthrough ? &m_playthrough->game() : nullptr; }
    [[nodiscard]] StoryPtr story() const
    {
        return m_playthrough ? loadedStoryOf(game()->edition()) : nullptr;
    }
    [[nodiscard]] player::Art &art();

    // These do what those of Playthrough do, and nothing before start().
    bool handle(const Input &input);
    void advance(double seconds);
    void play(const Command &command);
    void skipPresentation();
    void flushAutosave();
    void undo(std::size_t steps = 1);
    void restart();
    void restore(State state);
    void resume(State state);
    /// Pictures and sounds are read anew.
    QStringList reload(const StoryPtr &story);

    /// From now on, time passes only by advance().
    void stopClock();
    /// No audio device is opened for a sound whose volume is 0.
    void setVolumes(const player::Volumes &volumes);
    void setReading(Reading reading);
    /// Ends all sound, until the game next changes.
    void silence();
    /// Plays until a game is shown.
    void playTitleMusic(const LoadedStory &story);
    /// 1 is the usual size.
    void setTextScale(double scale);
    /// Shows \a action as a button in the corner. Its data() is the name of a lineIcon().
    void addTool(QAction *action);

signals:
    // Each stands for a request that is the host's business.
    void commandPlayed(const latchkey::Command &command, const latchkey::State &before,
                       const latchkey::Outcome &outcome);
    void stateChanged();
    void autosaveWanted(const latchkey::request::Autosave &autosave);
    void rememberWanted(const latchkey::request::Remember &remember);
    void hintShown(const latchkey::request::ShowHint &hint);
    void hintRetracted();
    void endingWanted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Parts;

    /// Lets the game catch up with the clock, applies \a change to it, and shows the result.
    void change(const std::function<void(Playthrough &)> &change);
    void dress();
    void showView();
    /// Shows the view, and carries out the requests.
    void present();
    void carryOut(const Request &request);

    std::unique_ptr<Playthrough> m_playthrough;
    std::unique_ptr<Parts> m_parts;
    EditionPtr m_dressedFor;
    /// Set while a view is being shown, in which Qt may report that the pointer has entered or left a widget.
    std::optional<std::vector<Input>> m_deferredInput;
    Reading m_reading;
    double m_textScale = 1;
    bool m_isOnScreen = false;
    bool m_isSilenced = false;
};

} // namespace latchkey
