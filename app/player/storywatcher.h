#pragma once

#include "format/storyfile.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace latchkey {

/// Tells when any file of a story changes, goes or comes back: its text, an import, a prototype, a picture.
class StoryWatcher : public QObject
{
    Q_OBJECT

public:
    explicit StoryWatcher(QObject *parent = nullptr);

    /// Watches the folder or pack of \a file, in place of what was watched before.
    void watch(const StoryFile &file);
    void stop();

signals:
    /// Once for a burst of changes. \a paths are relative to the story's folder.
    void changed(const QStringList &paths);

private:
    struct Stamp
    {
        qint64 modified = 0;
        qint64 size = 0;
        quint64 inode = 0;

        bool operator==(const Stamp &) const = default;
    };

    /// Whether the story's folder, or one above it, is another than at the last survey.
    [[nodiscard]] bool hasMoved() const;
    [[nodiscard]] QHash<QString, Stamp> survey();
    void renewWatches(const QHash<QString, quint64> &wanted);
    void compare();

    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    StoryFile m_file;
    QStringList m_foldersAbove; ///< Qt reports a renamed folder only as a change of the one that holds it.
    QHash<QString, Stamp> m_stamps;
    QHash<QString, quint64> m_inodes; ///< Of the watched paths.
};

} // namespace latchkey
