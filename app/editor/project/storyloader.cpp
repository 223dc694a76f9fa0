#include "editor/project/storyloader.h"

#include "editor/tr.h"
#include "media/files/memoryfiles.h"

namespace latchkey::editor {

namespace {

StoryPtr broken(const StoryFile &file, Document document, std::vector<Diagnostic> diagnostics)
{
    const auto story = std::make_shared<LoadedStory>();
    story->file = file;
    story->document = std::move(document);
    story->diagnostics = std::move(diagnostics);
    return story;
}

StoryPtr unloadable(const StoryFile &file, const QString &path, const QString &cause)
{
    const QString advice = Tr::tr("%1; declare the encoding UTF-8 in the file's first line").arg(cause);
    return broken(file, {}, {{.message = advice, .file = path}});
}

/// Freeing a large story takes longer than a key press may, so its last holder hands it to another thread.
StoryPtr freedInBackground(StoryPtr story)
{
    const LoadedStory *borrowed = story.get();
    return {borrowed, [story = std::move(story)](const LoadedStory *) mutable {
                QThreadPool::globalInstance()->start([last = std::move(story)]() mutable { last.reset(); });
            }};
}

StoryPtr load(StoryFile file, const StoryDocument::Buffers &buffers)
{
    QHash<QString, QByteArray> contents;
    for (const auto &[path, buffer] : buffers.asKeyValueRange()) {
        if (buffer.damaged || (buffer.missing && !buffer.isModified() && path != file.mainPath))
            continue;
        const Result<QByteArray> bytes = buffer.bytes();
        if (!bytes)
            return unloadable(file, path, bytes.error());
        contents.insert(path, *bytes);
    }
    file.files = std::make_shared<MemoryFiles>(std::move(contents), file.files);
    StoryPtr story = loadStory(file);
    // An edit would make the garbling permanent, so such a story counts as broken here.
    if (std::ranges::any_of(story->document.sources,
                            [](const Source &it) { return it.misdeclaration().has_value(); })) {
        story = broken(file, {story->document.sources}, story->diagnostics);
    }
    return freedInBackground(std::move(story));
}

} // namespace

StoryLoader::StoryLoader(StoryDocument &document)
    : m_document(document)
{
    connect(&document, &StoryDocument::textChanged, this, &StoryLoader::invalidate);
}

void StoryLoader::invalidate()
{
    m_current = false;
    m_job.cancel();
    // Queued, because one undo step may make many changes, and the text is only whole after the last.
    if (!std::exchange(m_scheduled, true))
        QMetaObject::invokeMethod(this, &StoryLoader::loadInBackground, Qt::QueuedConnection);
}

void StoryLoader::loadInBackground()
{
    m_scheduled = false;
    if (m_current)
        return;
    m_job.start([this, file = m_document.file(), buffers = m_document.buffers()](const auto &) {
        return [this, story = load(file, buffers)] { announce(story); };
    });
}

void StoryLoader::loadNow()
{
    if (m_current)
        return;
    m_job.cancel();
    announce(load(m_document.file(), m_document.buffers()));
}

void StoryLoader::announce(const StoryPtr &story)
{
    m_current = true;
    m_document.adopt(story->document.sources);
    emit loaded(story);
}

} // namespace latchkey::editor
