#include "editor/document/storydocument.h"

#include "editor/tr.h"
#include "media/files/diskfile.h"
#include "media/files/names.h"

#include <ranges>

namespace latchkey::editor {

class StoryDocument::Command final : public QUndoCommand
{
public:
    enum class Kind : std::uint8_t { Step, Typing };

    Command(StoryDocument &document, const QString &label, QList<TextChange> changes, Kind kind)
        : QUndoCommand(label)
        , m_document(document)
        , m_changes(std::move(changes))
        , m_kind(kind)
    {}

    void redo() override
    {
        for (const TextChange &change : std::as_const(m_changes))
            m_document.apply(change);
    }

    void undo() override
    {
        for (const TextChange &change : std::views::reverse(m_changes))
            m_document.apply(change.inverted());
    }

    [[nodiscard]] int id() const override { return m_kind == Kind::Typing ? 1 : -1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const TextChange &last = m_changes.constLast();
        const TextChange &next = static_cast<const Command *>(other)->m_changes.constFirst();
        const bool goesOn = next.path == last.path && next.removedEnd() == last.insertedEnd()
                            && next.inserted.size() + next.removed.size() == 1
                            && next.inserted.isEmpty() == last.inserted.isEmpty();
        if (goesOn)
            m_changes += next;
        return goesOn;
    }

private:
    StoryDocument &m_document;
    QList<TextChange> m_changes;
    Kind m_kind;
};

/// A move that fails leaves the file where it is, and Problems then tells that the story misses it.
class StoryDocument::MoveCommand final : public QUndoCommand
{
public:
    MoveCommand(StoryDocument &document, const QString &label, QString from, QString to)
        : QUndoCommand(label)
        , m_document(document)
        , m_from(std::move(from))
        , m_to(std::move(to))
    {}

    void redo() override
    {
        if (!std::exchange(m_isMade, true))
            std::ignore = m_document.relocate(m_from, m_to);
    }

    void undo() override
    {
        m_isMade = false;
        std::ignore = m_document.relocate(m_to, m_from);
    }

private:
    StoryDocument &m_document;
    QString m_from;
    QString m_to;
    bool m_isMade = true; ///< moveFile() has already made the first move.
};

StoryDocument::StoryDocument(StoryFile file)
    : m_file(std::move(file))
{}

QDir StoryDocument::folder() const
{
    return QFileInfo(m_file.origin).dir();
}

bool StoryDocument::isModified() const
{
    return !m_leftBehind.isEmpty() || std::ranges::any_of(m_buffers, &TextBuffer::isModified);
}

void StoryDocument::adopt(const Sources &sources)
{
    const qsizetype before = m_buffers.size();
    for (const Source &source : sources) {
        if (!m_buffers.contains(source.path()))
            m_buffers.insert(source.path(), TextBuffer::of(source));
    }
    if (m_buffers.size() != before)
        emit filesChanged();
}

void StoryDocument::adopt(const QStringList &paths)
{
    Sources sources;
    for (const QString &path : paths) {
        if (m_buffers.contains(path))
            continue;
        if (const Result<QByteArray> bytes = m_file.files->read(path))
            sources.add(Source(path, path, *bytes));
    }
    adopt(sources);
}

void StoryDocument::change(const QString &label, QList<TextChange> changes)
{
    changes.removeIf([](const TextChange &change) { return change.removed == change.inserted; });
    if (!changes.isEmpty())
        m_history.push(new Command(*this, label, std::move(changes), Command::Kind::Step));
}

void StoryDocument::type(const TextChange &change)
{
    m_history.push(new Command(*this, Tr::tr("Typing"), {change}, Command::Kind::Typing));
}

void StoryDocument::replaceText(const QString &label, const QString &path, const QString &text)
{
    change(label, {TextChange::between(path, this->text(path), text)});
}

void StoryDocument::apply(const TextChange &change)
{
    if (!m_buffers.contains(change.path)) {
        m_buffers.insert(change.path, {.missing = true});
        m_createdFiles.insert(change.path);
        emit filesChanged();
    }
    m_buffers[change.path].text.replace(change.begin, change.removed.size(), change.inserted);
    emit textChanged(change);
}

Result<void> StoryDocument::moveFile(const QString &label, const QString &from, const QString &to)
{
    return relocate(from, to).map([&] { m_history.push(new MoveCommand(*this, label, from, to)); });
}

Result<void> StoryDocument::relocate(const QString &from, const QString &to)
{
    if (!folder().exists(to)) {
        const Result<QString> place = prepareToWrite(to);
        if (!place)
            return failure(place.error());
        if (QFile file(folder().filePath(from)); !file.copy(*place))
            return failure(Tr::tr("'%1' cannot be moved: %2").arg(from, file.errorString()));
        m_unsavedCopies.insert(to);
    }
    m_leftBehind.remove(to);
    std::ranges::replace(m_leftBehind, from, to);
    if (m_unsavedCopies.remove(from))
        removeIfIdentical(from, to);
    else
        m_leftBehind.insert(from, to);
    emit fileMoved();
    emit savedStateChanged();
    return {};
}

void StoryDocument::discardMoves()
{
    for (const auto &[original, copy] : m_leftBehind.asKeyValueRange()) {
        if (m_unsavedCopies.contains(copy))
            removeIfIdentical(copy, original);
    }
}

void StoryDocument::removeIfIdentical(const QString &path, const QString &other) const
{
    const Result<QByteArray> content = readFile(folder().filePath(path));
    if (content && content == readFile(folder().filePath(other)))
        folder().remove(path);
}

Result<QString> StoryDocument::prepareToWrite(const QString &path) const
{
    QString place = folder().filePath(path);
    if (QFileInfo::exists(place))
        return place;
    for (QString part = path; !part.isEmpty(); part.truncate(part.lastIndexOf(u'/'))) {
        if (QFileInfo(folder().filePath(part)).isSymLink())
            return failure(outsideStoryMessage(path));
    }
    return makeFolder(QFileInfo(place).path()).map([&] { return place; });
}

std::optional<TextBuffer> StoryDocument::readDisk(const QString &path) const
{
    const Result<QByteArray> bytes = m_file.files->read(path);
    return bytes ? std::optional(TextBuffer::of(Source(path, path, *bytes))) : std::nullopt;
}

QStringList StoryDocument::followDisk()
{
    QStringList conflicts;
    for (const QString &path : m_buffers.keys()) {
        const std::optional<TextBuffer> disk = readDisk(path);
        TextBuffer &buffer = m_buffers[path];
        buffer.missing = !disk;
        if (!disk)
            continue;
        if (!buffer.isModified() || disk->text == buffer.text)
            takeDiskVersion(path);
        else if (disk->text != buffer.savedText)
            conflicts += path;
    }
    return conflicts;
}

void StoryDocument::takeDiskVersion(const QString &path)
{
    std::optional<TextBuffer> disk = readDisk(path);
    if (!disk)
        return;
    disk->text = text(path);
    m_buffers.insert(path, *disk);
    if (disk->isModified())
        replaceText(Tr::tr("Reload %1").arg(path), path, disk->savedText);
    emit savedStateChanged();
}

void StoryDocument::keepOwnVersion(const QString &path)
{
    const TextBuffer own = m_buffers.value(path);
    takeDiskVersion(path);
    if (TextBuffer &buffer = m_buffers[path]; std::exchange(buffer.damaged, false))
        buffer.savedEncoding = own.savedEncoding;
    replaceText(Tr::tr("Keep my %1").arg(path), path, own.text);
}

Result<void> StoryDocument::save()
{
    if (const QStringList conflicts = followDisk(); !conflicts.isEmpty())
        return failure(Tr::tr("Another program has changed '%1'.").arg(conflicts.front()));

    std::map<QString, QByteArray> contents;
    for (const auto &[path, buffer] : std::as_const(m_buffers).asKeyValueRange()) {
        if (!buffer.isModified() && !(buffer.missing && path == m_file.mainPath))
            continue;
        const Result<QByteArray> bytes = buffer.bytes();
        if (!bytes)
            return failure(Tr::tr("'%1' cannot be saved: %2").arg(path, bytes.error()));
        contents[path] = *bytes;
    }
    for (const auto &[path, bytes] : contents) {
        const auto write = [&bytes = bytes](const QString &place) { return writeFile(place, bytes); };
        if (const Result<void> written = prepareToWrite(path).and_then(write); !written)
            return written;
        TextBuffer &buffer = m_buffers[path];
        buffer = {buffer.text, buffer.text, buffer.encoding()};
        buffer.missing = bytes.isEmpty() && m_createdFiles.contains(path) && folder().remove(path);
        emit savedStateChanged();
    }
    for (const auto &[original, copy] : m_leftBehind.asKeyValueRange())
        removeIfIdentical(original, copy);
    m_leftBehind.clear();
    m_unsavedCopies.clear();
    emit savedStateChanged();
    m_history.setClean();
    return {};
}

} // namespace latchkey::editor
