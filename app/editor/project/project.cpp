#include "editor/project/project.h"

#include "scenario/scenario.h"

namespace latchkey::editor {

Project::Project(StoryFile file)
    : m_document(std::move(file))
{
    connect(&m_loader, &StoryLoader::loaded, this, &Project::take);
    adoptScenarios();
    catchUp();
    m_selection = location();
}

void Project::take(const StoryPtr &story)
{
    m_latest = story;
    if (story->isPlayable())
        m_playable = story;
    if (const bool wasCompiled = !story->names.verbs.isEmpty(); wasCompiled) {
        const StoryPtr stillShown = std::exchange(m_story, story);
        emit storyChanged();
    }
    emit loaded();
}

void Project::adoptScenarios()
{
    m_document.adopt(findScenarios(*m_document.file().files));
}

QStringList Project::followDisk()
{
    const QStringList conflicts = m_document.followDisk();
    adoptScenarios();
    m_loader.invalidate();
    emit mediaChanged();
    return conflicts;
}

const Node *Project::node(const Address &address) const
{
    return nodeAt(m_story->document, address);
}

Address Project::location() const
{
    if (!m_location.isEmpty() && node(m_location))
        return m_location;
    const std::vector<const Node *> locations = m_story->document.root.inside(Tag::Locations);
    if (locations.empty())
        return {};
    const Span start = locations[m_story->isPlayable() ? m_story->story.config.start.value : 0]->span;
    return enclosing(addressAt(m_story->document, start.file, start.begin + 1), {Tag::Location});
}

void Project::select(const Address &address, const QObject *origin)
{
    m_selection = address;
    if (const Address location = enclosing(address, {Tag::Location}); !location.isEmpty())
        m_location = location;
    emit selectionChanged(origin);
}

void Project::reveal(const LoadedStory &story, Span span)
{
    if (span.isValid())
        reveal(story.document.sources[span.file].path(), span);
}

void Project::reveal(const QString &path, Span span)
{
    m_document.adopt({path});
    if (m_document.buffers().contains(path))
        emit revealRequested(path, span.begin, span.end);
}

} // namespace latchkey::editor
