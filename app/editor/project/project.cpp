#include "editor/project/project.h"

#include "scenario/scenario.h"

namespace latchkey::editor {

namespace {

Address addressOfLocation(const Document &document, std::size_t index)
{
    const Span span = document.root.inside(Tag::Locations)[index]->span;
    return enclosing(addressAt(document, span.file, span.begin + 1), {Tag::Location});
}

/// The location that \a address lies in, or in which it begins if it is a walker. Empty if there is none.
Address locationOf(const LoadedStory &story, const Address &address)
{
    const Address character = enclosing(address, {Tag::Character});
    if (character.isEmpty())
        return enclosing(address, {Tag::Location});
    const ThingId thing = story.names.everywhere.items.value(character.last().id).id;
    const LocationId start = thing ? story.story.things[thing].walker.value_or(Walker()).start : LocationId{};
    return start ? addressOfLocation(story.document, start.value) : Address();
}

} // namespace

qsizetype errorCount(const LoadedStory &story)
{
    return std::ranges::count(story.diagnostics, Severity::Error, &Diagnostic::severity);
}

Project::Project(StoryFile file)
    : m_document(std::move(file))
{
    connect(&m_loader, &StoryLoader::loaded, this, &Project::take);
    connect(&m_document, &StoryDocument::fileMoved, this, [this] {
        m_loader.invalidate();
        emit mediaChanged();
    });
    adoptScenarios();
    loadNow();
    select(location());
}

void Project::take(const StoryPtr &story)
{
    m_latest = story;
    if (story->isPlayable())
        m_playable = story;
    if (const bool wasCompiled = !story->names.verbs.isEmpty(); wasCompiled) {
        const StoryPtr stillShown = std::exchange(m_story, story);
        dropWhatIsGone();
        if (tagAt(m_selection) == Tag::Character) {
            if (const Address location = locationOf(*story, m_selection); !location.isEmpty())
                m_location = location;
        }
        emit storyChanged();
    }
    emit loaded();
}

void Project::dropWhatIsGone()
{
    const std::vector<const Node *> nodes = nodesAt(m_story->document, m_selected);
    for (qsizetype position = m_selected.size(); position-- > 0;) {
        if (!nodes[position])
            m_selected.removeAt(position);
    }
    while (!node(m_selection))
        m_selection.removeLast();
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
    if (m_story->document.root.inside(Tag::Locations).empty())
        return {};
    return addressOfLocation(m_story->document,
                             m_story->isPlayable() ? m_story->story.config.start.value : 0);
}

void Project::select(const Address &address, const QObject *origin)
{
    select(address.isEmpty() ? QList<Address>() : QList<Address>{address}, address, origin);
}

void Project::select(const QList<Address> &addresses, const Address &current, const QObject *origin)
{
    m_selected = addresses;
    m_selection = current;
    if (const Address location = locationOf(*m_story, m_selection); !location.isEmpty())
        m_location = location;
    emit selectionChanged(origin);
}

void Project::goTo(const LoadedStory &story, Span span)
{
    if (const Address address = addressAt(story.document, span.file, span.begin); !address.isEmpty())
        select(address);
    else
        reveal(story, span);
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
