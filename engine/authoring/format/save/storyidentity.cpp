#include "format/save/storyidentity.h"

#include "format/compile/fingerprints.h"
#include "format/save/outlinejson.h"
#include "format/save/savekeys.h"

#include <algorithm>

namespace latchkey {

using namespace save;
using namespace Qt::StringLiterals;

namespace {

// A thing's name leaves out its location, which may be renamed. A local variable's key has slashes.

void addLocation(QSet<QString> &names, const QString &id)
{
    names += u"location "_s + id;
}

void addThing(QSet<QString> &names, const QString &key)
{
    names += key.section(u'/', -2);
}

void addVariable(QSet<QString> &names, const QString &key)
{
    if (!key.contains(u'/'))
        names += u"variable "_s + key.toCaseFolded();
}

qsizetype sharedNames(const StoryIdentity &a, const StoryIdentity &b)
{
    return std::ranges::count_if(a.names, [&](const QString &name) { return b.names.contains(name); });
}

} // namespace

StoryIdentity StoryIdentity::of(const LoadedStory &story)
{
    StoryIdentity identity{.id = QString::fromStdString(story.story.config.id),
                           .title = writtenTitle(story),
                           .texts = sketchOfTexts(story.document)};
    for (const Location &location : story.story.locations)
        addLocation(identity.names, QString::fromStdString(location.id));
    const ThingKeys keys(story);
    for (const ThingId thing : story.story.things.ids())
        addThing(identity.names, keys.of(thing));
    for (const Variable &variable : story.story.variables) {
        if (!variable.constant)
            addVariable(identity.names, QString::fromStdString(variable.key));
    }
    return identity;
}

Result<StoryIdentity> StoryIdentity::of(const QJsonObject &save)
{
    try {
        const Field root({}, save);
        const Field story = root[u"story"];
        StoryIdentity identity{.id = story[u"id"].text(), .title = story[u"title"].text()};
        if (story.has(u"texts"))
            identity.texts = readSketch(story[u"texts"]);
        for (const Field &id : story[u"locations"].elements())
            addLocation(identity.names, id.text());
        for (const Field &entry : root[u"game"][u"things"].elements()) {
            if (!entry.has(u"prototype"))
                addThing(identity.names, entry[u"key"].text());
        }
        for (const Field &variable : root[u"game"][u"variables"].members())
            addVariable(identity.names, variable.name());
        return identity;
    } catch (const Damage &damage) {
        return failure(damage.message());
    }
}

bool StoryIdentity::continuesAs(const StoryIdentity &later) const
{
    if (!id.isEmpty() && !later.id.isEmpty())
        return id == later.id;
    const qsizetype shared = sharedNames(*this, later);
    if (hasTitleOf(later))
        return 2 * shared > std::min(names.size(), later.names.size());
    const bool isRetitled = !title.isEmpty() && !later.title.isEmpty();
    return 2 * shared > names.size() && (!isRetitled || readsLike(later));
}

bool StoryIdentity::hasTitleOf(const StoryIdentity &other) const
{
    return !title.isEmpty() && title == other.title;
}

bool StoryIdentity::readsLike(const StoryIdentity &other) const
{
    if (const auto overlap = texts && other.texts ? texts->overlap(*other.texts) : std::nullopt)
        return overlap->containment >= 0.5;
    return hasTitleOf(other) || 10 * sharedNames(*this, other) >= 9 * names.size();
}

} // namespace latchkey
