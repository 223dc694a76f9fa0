#include "player/shell/autosave.h"

#include "media/files/diskfile.h"

#include <QLockFile>
#include <QUuid>
#include <algorithm>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QString newGameId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

Autosave::Progress Autosave::Progress::of(const QJsonObject &save)
{
    // A save that does not tell, or cannot be read, may hold a long game.
    constexpr qint64 unknown = 1000;
    const QJsonValue slot = save[u"slot"];
    const auto count = [&](QStringView key) {
        return std::clamp<qint64>(slot[key].toInteger(unknown), 0, std::numeric_limits<int>::max());
    };
    return {count(u"commands"), count(u"ownCommands")};
}

Autosave::Autosave(SaveFolder folder, const Start &start)
    : m_folder(std::move(folder))
    , m_game(newGameId())
    , m_replaced(start.replacesSave ? start.save : QJsonObject())
    , m_before(start.save.isEmpty() ? Progress() : Progress::of(start.save))
{
    if (!start.replacesSave)
        m_before.own = 0;
}

Result<void> Autosave::write(const SharedWorld &game, qint64 commands) const
{
    const qint64 own = m_before.own + commands;
    const QJsonObject save = slotSave(
        game, {{u"game"_s, m_game}, {u"commands"_s, m_before.total + commands}, {u"ownCommands"_s, own}});
    const QString path = m_folder.autosavePath();
    if (Result<void> made = makeFolder(QFileInfo(path).path()); !made)
        return made;
    // If the lock cannot be made, the write fails too, and names the cause.
    QLockFile lock(path + u".lock"_s);
    lock.lock();
    const bool isOver = game.state->ended;
    Result<void> written = keepPrevious(isOver).and_then([&] { return writeSave(path, save); });
    if (written && own > 0 && !isOver)
        QFile::remove(m_folder.earlierGamePath(m_game));
    return written;
}

// An ending cannot be played on from, so the game's own last save before it is kept too.
Result<void> Autosave::keepPrevious(bool isOver) const
{
    if (!QFileInfo::exists(m_folder.autosavePath()))
        return {};
    return readFile(m_folder.autosavePath()).and_then([&](const QByteArray &bytes) -> Result<void> {
        const QJsonObject previous = parseSave(bytes).value_or(QJsonObject());
        const QString game = previous[u"slot"][u"game"].toString(newGameId());
        const bool isSuperseded =
            !isOver && (game == m_game || (!previous.isEmpty() && previous == m_replaced));
        if (isSuperseded || Progress::of(previous).own == 0 || previous[u"game"][u"ended"].toBool())
            return {};
        return writeFile(m_folder.earlierGamePath(game), bytes).map([this] { thinOutEarlierGames(); });
    });
}

// Short games, however many, can take only the places of the newest.
void Autosave::thinOutEarlierGames() const
{
    constexpr qsizetype newest = 6;
    constexpr qsizetype furthest = 7;
    constexpr qsizetype longest = 7;
    const QStringList paths = m_folder.earlierGames();
    if (paths.size() <= newest + furthest + longest)
        return;
    QList<std::pair<Progress, QString>> others;
    for (const QString &path : paths.sliced(newest))
        others.emplace_back(Progress::of(readSave(path).value_or(QJsonObject())), path);
    for (const auto &[count, measure] :
         {std::pair(furthest, &Progress::total), std::pair(longest, &Progress::own)}) {
        std::ranges::stable_sort(others, std::greater(),
                                 [measure = measure](const auto &game) { return game.first.*measure; });
        others.remove(0, count);
    }
    for (const auto &[progress, path] : std::as_const(others))
        QFile::remove(path);
}

} // namespace latchkey::player
