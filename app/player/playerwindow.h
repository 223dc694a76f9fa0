#pragma once

#include "player/shell/screens.h"

namespace latchkey::player {

/// The window of `latchkey play`. Call showStart() or openStory() before showing it.
class PlayerWindow : public QWidget
{
    Q_OBJECT

public:
    /// \a settings must outlive it.
    explicit PlayerWindow(Settings &settings, PlayOptions options = {});

    void showStart();
    /// Goes to the title screen of \a story, which must be playable. With neither a title picture nor a game
    /// to continue, the story begins at once.
    void openStory(StoryPtr story);
    /// Says why, if the story at \a path cannot be played.
    void openPath(const QString &path);

    [[nodiscard]] PlayWidget &play() { return m_play; }
    [[nodiscard]] Screen currentScreen() const { return m_screens.current(); }

signals:
    /// Its files were read again, well or not.
    void storyReloaded(const latchkey::StoryPtr &story);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QAction *addCommand(QWidget &scope, const char *text, const QKeySequence &key,
                        const std::function<void()> &act);
    void addCommands();
    void showHint(const request::ShowHint &hint);
    void followGame();
    void followSettings();
    void dress();
    void askForStory();

    Settings &m_settings;
    PlayOptions m_options;
    QString m_language;
    double m_textScale;
    bool m_fullScreen;

    PlayWidget m_play{this};
    Notice m_notice{this};

    Screens m_screens;
    std::optional<OpenStory> m_openStory;
    QList<std::pair<QAction *, const char *>> m_commands; ///< With their untranslated texts.
    QAction *m_hint = nullptr;
    QAction *m_undo = nullptr;
};

} // namespace latchkey::player
