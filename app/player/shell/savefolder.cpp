#include "player/shell/savefolder.h"

#include "media/files/diskfile.h"
#include "player/shell/savelocator.h"
#include "player/tr.h"

#include <QBuffer>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr const char *thumbnailFormat = "JPEG";

/// No name that a player gives leads to two dots.
constexpr QStringView earlierSuffix = u".earlier.json";

} // namespace

SaveFolder::SaveFolder(const LoadedStory &story)
    : m_folder(locateSaves(story))
{}

QString SaveFolder::autosavePath() const
{
    return m_folder.filePath(u"auto.json"_s);
}

QString SaveFolder::quickSavePath() const
{
    return m_folder.filePath(u"quick.json"_s);
}

QString SaveFolder::memoryPath() const
{
    return memoryPathIn(m_folder);
}

QString SaveFolder::earlierGamePath(const QString &game) const
{
    return m_folder.filePath(fileNameFor({}, game).append(earlierSuffix));
}

QString SaveFolder::pathFor(const QString &name) const
{
    return m_folder.filePath(fileNameFor(name, name) + u".json"_s);
}

QList<SaveSlot> SaveFolder::list() const
{
    QList<SaveSlot> found;
    for (const QFileInfo &file : savesIn(m_folder)) {
        if (file.filePath() == autosavePath())
            continue;
        const QJsonObject about = readSave(file.filePath()).value_or(QJsonObject()).value(u"slot").toObject();
        const QDateTime time = QDateTime::fromString(about[u"time"].toString(), Qt::ISODate);
        const QByteArray thumbnail = QByteArray::fromBase64(about[u"thumbnail"].toString().toLatin1());
        SaveSlot slot{.path = file.filePath(),
                      .name = about[u"name"].toString(file.completeBaseName()),
                      .place = about[u"place"].toString(),
                      .time = time.isValid() ? time.toLocalTime() : file.lastModified(),
                      .thumbnail = QImage::fromData(thumbnail, thumbnailFormat)};
        if (slot.path == quickSavePath())
            slot.name = Tr::tr("Quick save");
        // Release 0.1.0 kept one, as "earlier.json".
        else if (slot.path.endsWith(earlierSuffix.sliced(1)))
            slot.name = Tr::tr("Earlier game");
        found += slot;
    }
    return found;
}

QStringList SaveFolder::earlierGames() const
{
    QStringList paths;
    for (const QFileInfo &file : savesIn(m_folder)) {
        if (file.fileName().endsWith(earlierSuffix))
            paths += file.filePath();
    }
    return paths;
}

QJsonObject slotSave(const SharedWorld &game, QJsonObject about)
{
    about[u"time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    about[u"place"] = QString::fromStdString(game.world().name(game.state->location));
    about[u"origin"] = loadedStoryOf(game.edition)->file.origin;
    QJsonObject save = saveState(*game.edition, *game.state);
    save[u"slot"] = about;
    return save;
}

Result<void> writeSlot(const QString &path, const SharedWorld &game, const QString &name,
                       const QImage &thumbnail, qint64 commands)
{
    QJsonObject about{{u"commands"_s, commands}};
    if (!name.isEmpty())
        about[u"name"] = name;
    if (QBuffer encoded; !thumbnail.isNull() && thumbnail.save(&encoded, thumbnailFormat, 85))
        about[u"thumbnail"] = QString::fromLatin1(encoded.data().toBase64());
    return makeFolder(QFileInfo(path).path()).and_then([&] {
        return writeSave(path, slotSave(game, about));
    });
}

} // namespace latchkey::player
