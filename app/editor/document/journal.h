#pragma once

#include "editor/document/backgroundjob.h"
#include "editor/document/storydocument.h"

#include <QLockFile>
#include <QTimer>

namespace latchkey::editor {

/// Keeps a copy of a document's unsaved text outside the story, so that it survives a crash.
class Journal : public QObject
{
    Q_OBJECT

public:
    /// What an editor that is no longer running left behind.
    struct Leftover
    {
        QString journalPath;
        QMap<QString, QString> texts; ///< By path.
        bool outdated = false;        ///< One of the files has been saved by something else since.
    };

    explicit Journal(StoryDocument &document);
    /// Leaves unsaved text behind, unless discard() was called.
    ~Journal() override;

    [[nodiscard]] std::vector<Leftover> leftovers() const;
    /// As one undo step.
    void recover(const Leftover &leftover);
    static void forget(const Leftover &leftover);
    /// For when the author has chosen not to save.
    void discard();

signals:
    void failed(const QString &cause);

private:
    void writeInBackground();

    StoryDocument &m_document;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    BackgroundJob m_writing;
    bool m_discarded = false;
};

} // namespace latchkey::editor
