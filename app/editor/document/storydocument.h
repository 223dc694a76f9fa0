#pragma once

#include "editor/document/textbuffer.h"
#include "editor/document/textchange.h"
#include "format/storyfile.h"

#include <QDir>
#include <QMap>
#include <QSet>
#include <QUndoStack>

namespace latchkey::editor {

/// The text of all a story's files, and the one history of changes to it. Every view shows this text, and
/// every edit is a change to it.
class StoryDocument : public QObject
{
    Q_OBJECT

public:
    /// By path.
    using Buffers = QMap<QString, TextBuffer>;

    /// \a file must lie in a folder.
    explicit StoryDocument(StoryFile file);

    [[nodiscard]] const StoryFile &file() const { return m_file; }
    [[nodiscard]] QDir folder() const;
    [[nodiscard]] const Buffers &buffers() const { return m_buffers; }
    [[nodiscard]] QString text(const QString &path) const { return m_buffers.value(path).text; }
    [[nodiscard]] QUndoStack &history() { return m_history; }
    [[nodiscard]] bool isModified() const;

    /// Adds a buffer for each of \a sources that has none yet.
    void adopt(const Sources &sources);
    /// The same for files on disk. A file that cannot be read is left out.
    void adopt(const QStringList &paths);

    /// One undo step. Each change counts its offsets after those before it. A change to a path
    /// without a buffer creates that file.
    void change(const QString &label, QList<TextChange> changes);
    /// Merges with the previous undo step, if that was typing at the same place.
    void type(const TextChange &change);
    void replaceText(const QString &label, const QString &path, const QString &text);

    /// Moves a picture or a sound, as one undo step. Until the story is saved, the file lies in
    /// both places, so that the saved text finds it too.
    [[nodiscard]] Result<void> moveFile(const QString &label, const QString &from, const QString &to);
    /// Whether \a path is the old place of a moved file. Saving deletes it.
    [[nodiscard]] bool isLeftBehind(const QString &path) const { return m_leftBehind.contains(path); }
    /// For when the author has chosen not to save.
    void discardMoves();

    /// Reloads the files that have changed on disk. Those with unsaved edits are left alone, and returned.
    QStringList followDisk();
    /// These two settle such a conflict. Either can be undone: the other version is then a step back.
    void takeDiskVersion(const QString &path);
    void keepOwnVersion(const QString &path);

    /// Writes each modified file, atomically. Fails, before it writes any, if one has a conflict or
    /// cannot be encoded.
    [[nodiscard]] Result<void> save();

signals:
    void textChanged(const latchkey::editor::TextChange &change);
    void filesChanged();
    void savedStateChanged();
    void fileMoved();

private:
    class Command;
    class MoveCommand;

    [[nodiscard]] Result<void> relocate(const QString &from, const QString &to);
    /// Deletes the file at \a path if \a other has the same content.
    void removeIfIdentical(const QString &path, const QString &other) const;
    /// Makes the folders for the story's file \a path, and gives its place on disk.
    [[nodiscard]] Result<QString> prepareToWrite(const QString &path) const;
    void apply(const TextChange &change);
    [[nodiscard]] std::optional<TextBuffer> readDisk(const QString &path) const;

    StoryFile m_file;
    Buffers m_buffers;
    QSet<QString> m_createdFiles;         ///< The files that an edit has made. Undoing that empties them.
    QHash<QString, QString> m_leftBehind; ///< Each with the path that it has been moved to.
    QSet<QString> m_unsavedCopies;
    QUndoStack m_history;
};

} // namespace latchkey::editor
