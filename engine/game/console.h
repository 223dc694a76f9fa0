#pragma once

#include "format/save/savefile.h"
#include "game/game.h"
#include "game/hints.h"
#include "game/stage.h"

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
    [[nodiscard]] Turn opening() const;
    [[nodiscard]] Turn enter(const QString &line);

private:
    [[nodiscard]] Result<Turn> dispatch(const QStringList &words);
    [[nodiscard]] Result<Turn> play(Command command);
    [[nodiscard]] Result<Turn> undo();
    [[nodiscard]] Result<Turn> save(const QString &path) const;
    [[nodiscard]] Result<Turn> load(const QString &path);
    [[nodiscard]] Turn turnOf(Outcome outcome) const;

    Game m_game;
    Stage m_stage;
    SaveStore m_saves;
    Adviser m_adviser;
};

} // namespace latchkey
