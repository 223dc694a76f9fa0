#pragma once

#include "format/savefile.h"
#include "playthrough/game.h"
#include "playthrough/hints/adviser.h"
#include "scene/pictures.h"

namespace latchkey {

/// What one typed line did.
struct Turn
{
    std::optional<QString> line; ///< Absent for the game's opening.
    std::optional<QString> refusal;
    std::vector<Cue> cues;
    std::vector<TraceEntry> trace;
    QStringList notes;            ///< From the engine, not the story.
    std::optional<Advice> advice; ///< The answer to `hint`.
    QString advisedLine;          ///< Its command, as it is typed.

    [[nodiscard]] QStringList messages() const;
    [[nodiscard]] QStringList sounds() const;
};

/// Where `save` and `load` keep games: by default in the files that they name.
struct SaveStore
{
    std::function<Result<void>(const QString &name, const QJsonObject &save)> write = writeSave;
    std::function<Result<QJsonObject>(const QString &name)> read = readSave;
};

/// Plays a game by typed lines, for the terminal and for scenarios.
class Console
{
public:
    explicit Console(Game game, SaveStore saves = {});

    [[nodiscard]] const Game &game() const { return m_game; }
    [[nodiscard]] StoryPtr story() const { return loadedStoryOf(m_game.edition()); }
    [[nodiscard]] Turn opening() const;
    [[nodiscard]] Turn enter(const QString &line);

private:
    [[nodiscard]] Result<Turn> dispatch(const QStringList &words);
    [[nodiscard]] Result<Turn> play(Command command);
    [[nodiscard]] Turn hint();
    [[nodiscard]] Result<Turn> undo();
    [[nodiscard]] Result<Turn> save(const QString &path) const;
    [[nodiscard]] Result<Turn> load(const QString &path);
    [[nodiscard]] Turn turnOf(Outcome outcome) const;

    Game m_game;
    PicturesPtr m_pictures;
    SaveStore m_saves;
    Adviser m_adviser;
};

} // namespace latchkey
