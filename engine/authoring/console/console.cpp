#include "console/console.h"

#include "console/commandtext.h"
#include "console/tr.h"
#include "format/messagetext.h"
#include "media/painting/storypictures.h"
#include "play/refusaltext.h"
#include "scene/hittest.h"

namespace latchkey {

using console::Tr;

QStringList Turn::messages() const
{
    QStringList texts;
    for (const Cue &cue : cues) {
        if (const auto *said = std::get_if<cue::Line>(&cue.what); said && !said->isEcho)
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
        else if (const std::string voice = cue.voice(); !voice.empty())
            files += QString::fromStdString(voice);
    }
    return files;
}

Console::Console(Game game, SaveStore saves)
    : m_game(std::move(game))
    , m_pictures(std::make_shared<StoryPictures>(story()->file.files))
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
    if (first == u"restart" && rest.startsWith(u"with", Qt::CaseInsensitive)) {
        bool isNumber = false;
        const quint64 seed = words.value(3).toULongLong(&isNumber);
        if (!isNumber || words.size() != 4 || words.mid(1, 2).join(u' ').toLower() != u"with seed")
            return failure(Tr::tr("Write it as 'restart with seed N', where N is a whole number from 0 up."));
        m_game.restart(seed);
        return opening();
    }
    if (first == u"undo" || first == u"restart" || first == u"hint") {
        if (!rest.isEmpty())
            return failure(Tr::tr("'%1' takes nothing after it.").arg(first));
        if (first == u"hint")
            return hint();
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
        return failure(translated(explain(m_game.world(), {Refusal::Cause::Ended})));
    return parseCommand(m_game.world(), words).and_then([this](const Command &command) {
        return play(command);
    });
}

Result<Turn> Console::play(Command command)
{
    if (auto *act = std::get_if<command::Act>(&command); act && act->point && act->verb == Verb::click)
        act->target = thingAt(sceneOf(m_game.world(), *m_pictures), *m_pictures, *act->point);
    return turnOf(m_game.play(command));
}

Turn Console::hint()
{
    const Advice advice = m_adviser.advise(m_game, m_pictures);
    return {.advice = advice,
            .advisedLine = advice.command ? spellCommand(m_game.world(), *advice.command) : QString()};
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
    return m_saves.write(path, saveState(*m_game.edition(), m_game.state())).map([] { return Turn{}; });
}

Result<Turn> Console::load(const QString &path)
{
    return m_saves.read(path)
        .and_then([this](const QJsonObject &save) { return restoreState(*m_game.edition(), save); })
        .map([this](const Restored &restored) {
            m_game.restore(restored.state);
            return Turn{.cues = {{cue::Entered{restored.state.location}}},
                        .notes = translated(restored.notes)};
        });
}

Turn Console::turnOf(Outcome outcome) const
{
    return {.refusal = outcome.refusal ? std::optional(translated(explain(m_game.world(), *outcome.refusal)))
                                       : std::nullopt,
            .cues = std::move(outcome.cues),
            .trace = std::move(outcome.trace)};
}

} // namespace latchkey
