#include "format/save/savekeys.h"

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

QLatin1StringView prefixOf(ThingKind kind)
{
    constexpr std::array prefixes{"hitbox/"_L1, "item/"_L1, "character/"_L1, "label/"_L1};
    return prefixes[static_cast<std::size_t>(kind)];
}

} // namespace

ThingKeys::ThingKeys(const LoadedStory &loaded)
    : m_story(loaded.story)
    , m_names(loaded.names)
{
    for (const Location &location : m_story.locations)
        m_longestLocationId = std::max<qsizetype>(m_longestLocationId, std::ssize(location.id));
}

QString ThingKeys::of(ThingId thing) const
{
    const Thing &definition = m_story.things[thing];
    const std::string home = definition.location ? m_story.locations[definition.location].id + '/' : "";
    const QString key =
        QString::fromStdString(home) + prefixOf(definition.kind) + QString::fromStdString(definition.id);
    const qsizetype before = spelledAs(key).indexOf(thing);
    return before > 0 ? key + u' ' + QString::number(before + 1) : key;
}

ThingId ThingKeys::find(const QString &key) const
{
    if (const QList<ThingId> things = spelledAs(key); !things.isEmpty())
        return things.first();
    const qsizetype space = key.lastIndexOf(u' ');
    const int number = QStringView(key).sliced(space + 1).toInt();
    return number > 1 ? spelledAs(key.left(space)).value(number - 1) : ThingId{};
}

QList<ThingId> ThingKeys::spelledAs(const QString &key) const
{
    QList<ThingId> things;
    const auto lookIn = [&](const Names::Members &members, QStringView rest) {
        const NameTable<ThingId> &table =
            rest.startsWith(prefixOf(ThingKind::Hitbox)) ? members.hitboxes : members.items;
        const ThingId thing = table.value(rest.sliced(rest.indexOf(u'/') + 1).toString()).id;
        if (thing && rest.startsWith(prefixOf(m_story.things[thing].kind)))
            things += thing;
    };
    lookIn(m_names.everywhere, key);
    for (qsizetype end = key.indexOf(u'/'); end >= 0 && end <= m_longestLocationId;
         end = key.indexOf(u'/', end + 1)) {
        if (const LocationId location = m_names.locations.value(key.first(end)).id)
            lookIn(m_names.members[location], QStringView(key).sliced(end + 1));
    }
    std::ranges::sort(things);
    return things;
}

QString writtenTitle(const LoadedStory &story)
{
    const Node *config = story.document.root.child(Tag::Config);
    return config ? config->childText(Tag::Title).collapsed() : QString();
}

} // namespace latchkey
