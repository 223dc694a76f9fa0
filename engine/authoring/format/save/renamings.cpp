#include "format/save/renamings.h"

#include "format/compile/fingerprints.h"
#include "format/save/outlinematch.h"
#include "media/files/names.h"

namespace latchkey::save {

Renamings::Renamings(const LoadedStory &story, const Outline *earlier)
    : m_story(story)
    , m_hasOutline(earlier != nullptr)
{
    const Outline &present = *story.story.outline;
    for (const Landmark &landmark : present.landmarks) {
        if (landmark.kind == Landmark::Kind::File)
            m_filesSet += QString::fromStdString(landmark.key);
    }
    if (!earlier || earlier->landmarks == present.landmarks)
        return;
    const Table<Index<Landmark>, Landmark> partners = matchOutlines(*earlier, present);
    for (const Index<Landmark> id : partners.ids()) {
        const QString before = QString::fromStdString(earlier->landmarks[id].key);
        const QString after =
            partners[id] ? QString::fromStdString(present.landmarks[partners[id]].key) : QString();
        if (earlier->landmarks[id].kind != Landmark::Kind::File)
            m_keys.insert(before, after);
        else if (QSet<QString> &successors = m_successors[before]; partners[id])
            successors += after;
    }
    m_keys.remove({});
}

std::optional<QString> Renamings::file(const QString &saved) const
{
    if (const QSet<QString> successors = m_successors.value(saved); successors.size() == 1)
        return *successors.begin();
    if (saved.isEmpty() || m_filesSet.contains(saved) || m_story.file.files->find(saved))
        return saved;
    if (QString namesake = onlyNamesake(saved); !namesake.isEmpty())
        return namesake;
    // A name that was computed in play may never have been a file's.
    const bool wasComputed = m_hasOutline && !m_successors.contains(saved);
    return wasComputed ? std::optional(saved) : std::nullopt;
}

/// Empty unless exactly one folder has a file of that name.
QString Renamings::onlyNamesake(const QString &saved) const
{
    if (!m_namesakes) {
        m_namesakes.emplace();
        for (const QString &path : m_story.file.files->list())
            m_namesakes->insert(foldedName(withoutFolders(path)), path);
    }
    const QString name = foldedName(withoutFolders(saved));
    return m_namesakes->count(name) == 1 ? m_namesakes->value(name) : QString();
}

} // namespace latchkey::save
