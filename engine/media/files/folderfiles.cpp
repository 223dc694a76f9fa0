#include "media/files/folderfiles.h"

#include "media/files/diskfile.h"
#include "media/files/filelimits.h"
#include "media/files/names.h"
#include "media/files/tr.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace latchkey {

using files::Tr;

namespace {

/// File times are coarse: two changes within one tick leave the same time.
bool tickHasPassed(const QDateTime &modified)
{
    const bool countsWholeSeconds = modified.time().msec() == 0;
    return qAbs(modified.msecsTo(QDateTime::currentDateTimeUtc())) > (countsWholeSeconds ? 2000 : 20);
}

} // namespace

FolderFiles::FolderFiles(QString folder)
    : m_shownFolder(std::move(folder))
    , m_folder(QDir(m_shownFolder).absolutePath())
{}

Result<QString> FolderFiles::find(const QString &name) const
{
    Result<QString> wanted = cleanName(name);
    if (!wanted)
        return wanted;
    const auto isFile = [&](const QString &path) { return QFileInfo(onDisk(path)).isFile(); };

    QStringList paths = isFile(*wanted) ? QStringList{*wanted} : matches(*wanted);
    if (paths.isEmpty())
        return failure(missingFileMessage(name));
    paths.removeIf([&](const QString &path) { return !staysInside(path); });
    if (paths.isEmpty())
        return failure(outsideStoryMessage(name));
    paths.removeIf(std::not_fn(isFile));
    if (paths.isEmpty())
        return failure(Tr::tr("\"%1\" is not an ordinary file.").arg(name));
    return closestSpelling(paths, *wanted);
}

Result<QByteArray> FolderFiles::read(const QString &name) const
{
    return find(name).and_then([&](const QString &path) { return readFile(onDisk(path), name); });
}

Result<std::unique_ptr<QIODevice>> FolderFiles::stream(const QString &name) const
{
    const Result<QString> path = find(name);
    if (!path)
        return failure(path.error());
    auto file = std::make_unique<QFile>(onDisk(*path));
    if (file->size() > limits::fileBytes)
        return failure(fileTooLargeMessage(name));
    if (!file->open(QIODevice::ReadOnly))
        return failure(unreadableFileMessage(name, file->errorString()));
    return file;
}

QStringList FolderFiles::list(const QString &name) const
{
    const Result<QString> wanted = cleanName(name);
    if (!wanted)
        return {};
    QStringList paths;
    for (const QString &folder : matches(*wanted)) {
        if (!staysInside(folder))
            continue;
        QDirIterator files(onDisk(folder), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = QDir(m_folder).relativeFilePath(files.next());
            if (!isHidden(path) && (!files.fileInfo().isSymLink() || staysInside(path)))
                paths.append(path);
        }
    }
    paths.sort();
    return paths;
}

QString FolderFiles::displayPath(const QString &path) const
{
    return QDir::toNativeSeparators(QDir::cleanPath(QDir(m_shownFolder).filePath(path)));
}

QString FolderFiles::onDisk(const QString &path) const
{
    return path.isEmpty() ? m_folder : m_folder + u'/' + path;
}

bool FolderFiles::staysInside(const QString &path) const
{
    const QString root = QFileInfo(m_folder).canonicalFilePath();
    const QString real = QFileInfo(onDisk(path)).canonicalFilePath();
    return !root.isEmpty() && (real == root || real.startsWith(root.endsWith(u'/') ? root : root + u'/'));
}

/// Every existing path that matches \a wanted in any letter case or Unicode form. A path through a link that
/// leaves the story is cut off at that link.
QStringList FolderFiles::matches(const QString &wanted) const
{
    QStringList paths = {QString()};
    for (const QString &part : wanted.split(u'/', Qt::SkipEmptyParts)) {
        QStringList deeper;
        QSet<QString> visited; // Links can make many ways lead to one folder.
        for (const QString &folder : std::as_const(paths)) {
            const QString real = QFileInfo(onDisk(folder)).canonicalFilePath();
            if (real.isEmpty() || visited.contains(real))
                continue;
            visited.insert(real);
            if (!staysInside(folder)) {
                deeper.append(folder);
                continue;
            }
            for (const QString &spelling : spellingsIn(real, part))
                deeper.append(folder.isEmpty() ? spelling : folder + u'/' + spelling);
        }
        paths = deeper;
    }
    return paths;
}

QStringList FolderFiles::spellingsIn(const QString &folder, const QString &entry) const
{
    const QDateTime modified = QFileInfo(folder).lastModified();
    const QMutexLocker lock(&m_mutex);
    Listing &listing = m_listings[folder];
    if (!listing.settled || listing.modified != modified) {
        listing = {.modified = modified, .settled = tickHasPassed(modified)};
        const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QString &spelling : QDir(folder).entryList(all, QDir::Name))
            listing.spellings[foldedName(spelling)].append(spelling);
    }
    return listing.spellings.value(foldedName(entry));
}

} // namespace latchkey
