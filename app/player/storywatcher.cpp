#include "player/storywatcher.h"

#include "files/filelimits.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace latchkey {

StoryWatcher::StoryWatcher(QObject *parent)
    : QObject(parent)
{
    // Long enough for an editor to finish writing and renaming, and too short to be noticed.
    m_settle.setInterval(std::chrono::milliseconds(15));
    m_settle.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &StoryWatcher::compare);
}

void StoryWatcher::watch(const StoryFile &file)
{
    stop();
    m_file = file;
    if (!file.origin.isEmpty())
        m_stamps = survey();
}

void StoryWatcher::stop()
{
    m_settle.stop();
    m_stamps.clear();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
}

// A file that is replaced drops out of the watch, so each survey renews it.
QHash<QString, StoryWatcher::Stamp> StoryWatcher::survey()
{
    const QFileInfo origin(m_file.origin);
    const QDir root = origin.dir();
    QHash<QString, Stamp> stamps;
    QSet<QString> wanted;
    QFileInfoList found{QFileInfo(root.path())};
    if (m_file.packed)
        found += origin;
    for (qsizetype next = 0; next < std::min<qsizetype>(found.size(), limits::packEntries); ++next) {
        const QFileInfo entry = found[next];
        if (!entry.exists() || (entry.isDir() && entry.isSymLink()))
            continue;
        wanted += entry.filePath();
        if (!entry.isDir())
            stamps[root.relativeFilePath(entry.filePath())] = {entry.metadataChangeTime().toMSecsSinceEpoch(),
                                                               entry.size()};
        else if (!m_file.packed)
            found += QDir(entry.filePath()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }
    // The folder above tells when the story's own comes back.
    if (!root.exists() && QFileInfo(root.path()).dir().exists())
        wanted += QFileInfo(root.path()).path();

    for (const QString &watched : m_watcher.files() + m_watcher.directories())
        wanted.remove(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
    return stamps;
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
