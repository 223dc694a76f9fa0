#include "game/console.h"

#include "game/commandtext.h"
#include "game/refusaltext.h"
#include "game/tr.h"

namespace latchkey {

using game::Tr;

QStringList Turn::messages() const
{
    QStringList texts;
    for (const Cue &cue : cues) {
        if (const auto *said = std::get_if<cue::Line>(&cue.what))
            texts += QString::fromStdString(said->text);
        else if (const auto *still = std::get_if<cue::Still>(&cue.what); still && !still->caption.empty())
            texts += QString::fromStdString(still->caption);
    }
    return texts;
}

QStringList Turn::sounds() const
{
    QStringList files;
    for (const Cue &cue : cues) {
        if (const auto *sound = std::get_if<cue::Sound>(&cue.what))
            files += QString::fromStdString(sound->file);
        else if (const auto *said = std::get_if<cue::Line>(&cue.what); said && !said->voice.empty())
            files += QString::fromStdString(said->voice);
    }
    return files;
}

Console::Console(Game game, SaveStore saves)
    : m_game(std::move(game))
    , m_stage(m_game.loaded()->file.files)
    , m_saves(std::move(saves))
{}

Turn Console::opening() const
{
    return turnOf(m_game.opening());
}

Turn Console::enter(const QString &line)
{
    const Result<Turn> played =
        splitWords(line).and_then([this](const QStringList &words) { return dispatch(words); });
    Turn turn = played ? *played : Turn{.refusal = played.error()};
    turn.line = line;
    return turn;
}

Result<Turn> Console::dispatch(const QStringList &words)
{
    const QString first = words.value(0).toLower();
    const QString rest = words.mid(1).join(u' ');
    if (first == u"undo" || first == u"restart" || first == u"hint") {
        if (!rest.isEmpty())
            return failure(Tr::tr("'%1' takes nothing after it.").arg(first));
        if (first == u"hint")
            return Turn{.advice = m_adviser.advise(m_game)};
        if (first == u"undo")
            return undo();
        m_game.restart();
        return opening();
    }
    if (first == u"save" || first == u"load") {
        if (rest.isEmpty())
            return failure(Tr::tr("'%1' needs a file.").arg(first));
        return first == u"save" ? save(rest) : load(rest);
    }
    if (m_game.state().ended)
        return failure(explain(m_game.world(), {Refusal::Cause::Ended}));
    return parseCommand(m_game.world(), words).and_then([this](const Command &command) {
        return play(command);
    });
}

Result<Turn> Console::play(Command command)
{
    if (auto *act = std::get_if<command::Act>(&command); act && act->point)
        act->target = m_stage.thingAt(m_game.world(), {act->point->x, act->point->y});
    return turnOf(m_game.play(command));
}

Result<Turn> Console::undo()
{
    const LocationId before = m_game.state().location;
    if (!m_game.undo())
        return failure(Tr::tr("There is nothing to undo."));
    const LocationId now = m_game.state().location;
    return now == before ? Turn{} : Turn{.cues = {{cue::Entered{now}}}};
}

Result<Turn> Console::save(const QString &path) const
{
    return m_saves.write(path, saveState(*m_game.loaded(), m_game.state())).map([] { return Turn{}; });
}

Result<Turn> Console::load(const QString &path)
{
    return m_saves.read(path)
        .and_then([this](const QJsonObject &save) { return restoreState(*m_game.loaded(), save); })
        .map([this](const Restored &restored) {
            m_game.restore(restored.state);
            return Turn{.cues = {{cue::Entered{restored.state.location}}}, .notes = restored.notes};
        });
}

Turn Console::turnOf(Outcome outcome) const
{
    return {.refusal =
                outcome.refusal ? std::optional(explain(m_game.world(), *outcome.refusal)) : std::nullopt,
            .cues = std::move(outcome.cues),
            .trace = std::move(outcome.trace)};
}

} // namespace latchkey
