#pragma once

#include "player/shell/autosaver.h"
#include "player/shell/memoryfile.h"
#include "player/shell/notice.h"
#include "player/shell/savefolder.h"
#include "player/storywatcher.h"

namespace latchkey::player {

struct PlayOptions
{
    std::optional<std::uint64_t> seed; ///< Without one, each new game has its own.
    bool watch = false;                ///< Reloads the story when its files change.
    bool isAlone = false;              ///< The window is for one game, and offers no other.
};

/// One story from its opening in the window until another takes its place: its game, saves and reloads.
/// What goes wrong is told by a notice, and leaves the game as it was.
class OpenStory : public QObject
{
    Q_OBJECT

public:
    /// \a story must be playable.
    OpenStory(PlayWidget &play, Notice &notice, StoryPtr story, QString language, PlayOptions options);
    ~OpenStory() override;

    [[nodiscard]] const StoryPtr &story() const { return m_story; }
    [[nodiscard]] const SaveFolder &saves() const { return m_saves; }
    /// Waits for the autosave, which may be about to add an earlier game to the folder.
    void flushSaves();
    /// Whether there is an autosave, other than that of a finished game.
    [[nodiscard]] bool canContinue() const;
    /// The game as it is, or else as it would begin.
    [[nodiscard]] SharedWorld currentGame() const;

    /// With both of these, the game so far stays as an earlier game.
    void beginAnew();
    bool load(const QString &path);
    bool save(const QString &path, const QString &name = {});
    void quickSave() { save(m_saves.quickSavePath()); }
    void quickLoad();

    /// Also has the play widget take up the program's new language.
    void setLanguage(const QString &language);

signals:
    /// The files were read again. If \a story is not playable, the last good one goes on.
    void reloaded(const latchkey::StoryPtr &story);

private:
    [[nodiscard]] bool hasBegun() const { return m_autosaver.has_value(); }
    void start();
    void startAutosaving(const Autosave::Start &start);
    void reload();
    void warn(const QString &text);
    void report(const QStringList &notes);

    PlayWidget &m_play;
    Notice &m_notice;
    StoryPtr m_story;
    QString m_language;
    PlayOptions m_options;
    SaveFolder m_saves;
    StoryWatcher m_watcher;
    MemoryFile m_memory; ///< It outlasts the autosaver, whose end has the game tell its last changes.
    std::optional<Autosaver> m_autosaver;
};

/// The story at \a path in \a language, or why it cannot be played.
[[nodiscard]] Result<StoryPtr> readPlayable(const QString &path, const QString &language);

} // namespace latchkey::player
