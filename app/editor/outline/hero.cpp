#include "editor/outline/hero.h"

#include "editor/project/edits.h"
#include "editor/tr.h"
#include "media/painting/storypictures.h"
#include "scene/scene.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// The attributes that keep \a character in place when it becomes a walker, whose x and y are its feet.
Values positionAsWalker(Project &project, const Node &character)
{
    const LoadedStory &loaded = *project.story();
    const QString locationId = locationIdOf(project.location());
    Values values{{u"location"_s, locationId}};
    State state = State::initial(loaded.story);
    state.location = loaded.names.locations.value(locationId).id;
    const ThingId thing = loaded.names.everywhere.items.value(character.id().collapsed()).id;
    if (!state.location || !thing)
        return values;
    const Sprite sprite =
        spriteOf({loaded.story, state}, thing, StoryPictures(project.document().file().files));
    if (!sprite.bounds.isEmpty() && character.attribute(u"originX").isBlank())
        values.emplaceBack(u"x"_s, QString::number(qRound(sprite.box().centre().x)));
    if (!sprite.bounds.isEmpty() && character.attribute(u"originY").isBlank())
        values.emplaceBack(u"y"_s, QString::number(qRound(sprite.box().bottom())));
    return values;
}

} // namespace

bool setHero(Project &project, const Address &character)
{
    Edits edits(project);
    const QString id = character.last().id;
    const Address config{AddressSegment{Tag::Config}};
    const auto place = [&] {
        const Node *node = project.node(character);
        return node
               && (!node->attribute(u"location").isBlank()
                   || edits.setAttributes({}, character, positionAsWalker(project, *node)));
    };
    const auto name = [&] {
        if (project.node(config))
            return edits.set({config, {}, Tag::Hero}, id);
        Node added = draft(Tag::Config);
        added.children.push_back(draft(Tag::Hero, {}, id));
        return edits.add({}, added);
    };
    const bool done = edits.asOneStep(Tr::tr("Make %1 the Hero").arg(id), [&] { return place() && name(); });
    project.select(character);
    return done;
}

} // namespace latchkey::editor
