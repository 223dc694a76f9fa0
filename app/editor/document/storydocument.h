#pragma once

#include "editor/document/textbuffer.h"
#include "editor/document/textchange.h"
#include "format/storyfile.h"

#include <QDir>
#include <QMap>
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

    /// Holds those of \a sources that it does not hold yet.
    void adopt(const Sources &sources);
    /// The same for files that are yet to be read. One that cannot be is left out.
    void adopt(const QStringList &paths);

    /// One step of the history. Each change counts its offsets after those before it.
    void change(const QString &label, QList<TextChange> changes);
    /// Joins the step before, if that was typing at the same place.
    void type(const TextChange &change);
    void replaceText(const QString &label, const QString &path, const QString &text);

    /// Takes over what other programs wrote, and gives the files where that would cost unsaved edits.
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

private:
    class Command;

    void apply(const TextChange &change);
    [[nodiscard]] std::optional<TextBuffer> readDisk(const QString &path) const;

    StoryFile m_file;
    Buffers m_buffers;
    QUndoStack m_history;
};

} // namespace latchkey::editor
