#include "format/save/savekeys.h"

namespace latchkey {

using namespace Qt::StringLiterals;

Table<QString, Thing> thingKeys(const Story &story)
{
    constexpr std::array<std::string_view, 4> kinds{"hitbox/", "item/", "character/", "label/"};
    Table<QString, Thing> keys;
    QHash<QString, int> uses;
    for (const Thing &thing : story.things) {
        std::string spelled = thing.location ? story.locations[thing.location].id + '/' : std::string();
        spelled.append(kinds[static_cast<std::size_t>(thing.kind)]).append(thing.id);
        const QString key = QString::fromStdString(spelled);
        const int use = ++uses[key];
        keys.add(use == 1 ? key : u"%1 %2"_s.arg(key, QString::number(use)));
    }
    return keys;
}

QString writtenTitle(const LoadedStory &story)
{
    const Node *config = story.document.root.child(Tag::Config);
    return config ? config->childText(Tag::Title).collapsed() : QString();
}

} // namespace latchkey
