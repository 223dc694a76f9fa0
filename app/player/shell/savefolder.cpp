#include "player/shell/savefolder.h"

#include "files/diskfile.h"
#include "format/save/savekeys.h"
#include "player/tr.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStandardPaths>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr const char *thumbnailFormat = "JPEG";

/// A file name that a person can recognise by \a shown, and that no other \a identity gets.
QString fileNameFor(const QString &shown, const QString &identity)
{
    static const QRegularExpression unsafe(u"[^a-z0-9]+"_s);
    const QByteArray digest = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    QStringList words = shown.toLower().left(40).split(unsafe, Qt::SkipEmptyParts);
    return (words << QString::fromLatin1(digest.toHex().left(12))).join(u'-');
}

QString folderNameOf(const LoadedStory &story)
{
    if (const QString id = QString::fromStdString(story.story.config.id); !id.isEmpty())
        return fileNameFor(id, u"id "_s + id);
    if (const QString title = writtenTitle(story); !title.isEmpty())
        return fileNameFor(title, u"title "_s + title);
    return fileNameFor(story.title(), story.file.origin);
}

} // namespace

SaveFolder::SaveFolder(const LoadedStory &story)
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/latchkey/saves/"_s
               + folderNameOf(story))
{}

QString SaveFolder::autosavePath() const
{
    return m_folder.filePath(u"auto.json"_s);
}

QString SaveFolder::quickSavePath() const
{
    return m_folder.filePath(u"quick.json"_s);
}

QString SaveFolder::shelfPath() const
{
    return m_folder.filePath(u"earlier.json"_s);
}

QString SaveFolder::pathFor(const QString &name) const
{
    return m_folder.filePath(fileNameFor(name, name) + u".json"_s);
}

QList<SaveSlot> SaveFolder::list() const
{
    QList<SaveSlot> found;
    for (const QFileInfo &file : m_folder.entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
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
        else if (slot.path == shelfPath())
            slot.name = Tr::tr("Earlier game");
        found += slot;
    }
    return found;
}

Result<void> SaveFolder::shelveAutosave() const
{
    if (!QFileInfo::exists(autosavePath()))
        return {};
    return readFile(autosavePath()).and_then([this](const QByteArray &save) {
        return writeFile(shelfPath(), save);
    });
}

Result<void> writeSlot(const QString &path, const Moment &moment, const QString &name,
                       const QImage &thumbnail)
{
    QJsonObject about{{u"time"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                      {u"place"_s, QString::fromStdString(moment.world().name(moment.state->location))}};
    if (!name.isEmpty())
        about[u"name"] = name;
    if (QBuffer encoded; !thumbnail.isNull() && thumbnail.save(&encoded, thumbnailFormat, 85))
        about[u"thumbnail"] = QString::fromLatin1(encoded.data().toBase64());
    QJsonObject save = saveState(*moment.story, *moment.state);
    save[u"slot"] = about;
    // If this fails, so does the write, which names the cause.
    QDir().mkpath(QFileInfo(path).path());
    return writeSave(path, save);
}

Result<Restored> readSlot(const QString &path, const LoadedStory &story)
{
    return readSave(path).and_then([&](const QJsonObject &save) { return restoreState(story, save); });
}

} // namespace latchkey::player
