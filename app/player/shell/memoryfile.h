#pragma once

#include "media/files/result.h"
#include "playthrough/memory.h"

#include <QObject>
#include <QThreadPool>

namespace latchkey::player {

/// Keeps a story's Memory in one file, which all windows on the story share. It writes off the GUI thread.
class MemoryFile : public QObject
{
    Q_OBJECT

public:
    explicit MemoryFile(QString path);
    /// Waits until all is on disk.
    ~MemoryFile() override;

    /// Empty if there is no file yet.
    [[nodiscard]] Result<Memory::Entries> read() const;
    /// Replaces the entries that have the same keys, and keeps all others. After a failure, they are written
    /// with the next ones.
    void write(const Memory::Entries &entries);

signals:
    /// Once for a run of failures.
    void failed(const QString &cause);

private:
    const QString m_path;
    Memory::Entries m_unwritten; ///< Only the writer's thread uses it.
    bool m_isFailing = false;
    QThreadPool m_writer;
};

} // namespace latchkey::player
