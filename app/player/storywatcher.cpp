#include "player/storywatcher.h"

#include "media/files/filelimits.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

#include <sys/stat.h>

namespace latchkey {

namespace {

quint64 inodeOf(const QString &path)
{
    struct stat status{};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? status.st_ino : 0;
}

/// 0 if the folder cannot be watched.
quint64 watchableInodeOf(const QString &folder)
{
    return QFileInfo(folder).isReadable() ? inodeOf(folder) : 0;
}

} // namespace

StoryWatcher::StoryWatcher(QObject *parent)
    : QObject(parent)
{
    // Long enough for an editor to finish writing and renaming, and too short to be noticed.
    m_settle.setInterval(std::chrono::milliseconds(15));
    m_settle.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this](const QString &path) {
        if (!m_foldersAbove.contains(path) || hasMoved())
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, &StoryWatcher::compare);
}

void StoryWatcher::watch(const StoryFile &file)
{
    stop();
    m_file = file;
    if (file.origin.isEmpty())
        return;
    for (QDir folder = QFileInfo(file.origin).dir(); folder.cdUp();)
        m_foldersAbove += folder.path();
    m_stamps = survey();
}

void StoryWatcher::stop()
{
    m_settle.stop();
    m_stamps.clear();
    m_foldersAbove.clear();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
}

bool StoryWatcher::hasMoved() const
{
    const auto isReplaced = [this](const QString &folder) {
        return watchableInodeOf(folder) != m_inodes.value(folder);
    };
    return isReplaced(QFileInfo(m_file.origin).path()) || std::ranges::any_of(m_foldersAbove, isReplaced);
}

QHash<QString, StoryWatcher::Stamp> StoryWatcher::survey()
{
    const QFileInfo origin(m_file.origin);
    const QDir root = origin.dir();
    QHash<QString, Stamp> stamps;
    QHash<QString, quint64> wanted;
    QFileInfoList found{QFileInfo(root.path())};
    if (m_file.packed)
        found += origin;
    for (qsizetype next = 0; next < std::min<qsizetype>(found.size(), limits::packEntries); ++next) {
        const QFileInfo entry = found[next];
        if (!entry.exists() || (next > 0 && entry.isDir() && entry.isSymLink()))
            continue;
        const quint64 inode = wanted[entry.filePath()] = inodeOf(entry.filePath());
        if (!entry.isDir())
            stamps[root.relativeFilePath(entry.filePath())] = {entry.metadataChangeTime().toMSecsSinceEpoch(),
                                                               entry.size(), inode};
        else if (!m_file.packed)
            found += QDir(entry.filePath()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }
    for (const QString &folder : std::as_const(m_foldersAbove)) {
        if (const quint64 inode = watchableInodeOf(folder))
            wanted[folder] = inode;
    }
    renewWatches(wanted);
    return stamps;
}

// A watch is on a file, not on its path: it moves away with a renamed folder, and ends with a replaced file.
void StoryWatcher::renewWatches(const QHash<QString, quint64> &wanted)
{
    QHash<QString, quint64> unwatched = wanted;
    QStringList stale;
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (wanted.value(path) == m_inodes.value(path))
            unwatched.remove(path);
        else
            stale += path;
    }
    m_inodes = wanted;
    if (!stale.isEmpty())
        m_watcher.removePaths(stale);
    // What changed between the survey and the new watches raised no signal, so another survey follows.
    if (!unwatched.isEmpty() && m_watcher.addPaths(unwatched.keys()).size() < unwatched.size())
        m_settle.start();
}

void StoryWatcher::compare()
{
    QHash<QString, Stamp> before = std::exchange(m_stamps, survey());
    QStringList paths;
    for (const auto &[path, stamp] : std::as_const(m_stamps).asKeyValueRange()) {
        if (before.take(path) != stamp)
            paths += path;
    }
    paths += before.keys();
    paths.sort();
    if (!paths.isEmpty())
        emit changed(paths);
}

} // namespace latchkey
