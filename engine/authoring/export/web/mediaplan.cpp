#include "export/web/mediaplan.h"

#include "media/files/cutout.h"
#include "media/painting/qtgeometry.h"
#include "media/painting/storypictures.h"
#include "scene/frames.h"
#include "scene/scene.h"
#include "verify/graphs.h"

namespace latchkey::webexport {

namespace {

/// Breadth first from the start. Those that no passage leads to come last.
std::vector<LocationId> byDistance(const Story &story)
{
    std::multimap<LocationId, LocationId> ways;
    for (const Passage &passage : passages(story))
        ways.emplace(passage.from, passage.to);

    std::vector<LocationId> order;
    std::set<LocationId> seen;
    const auto add = [&](LocationId location) {
        if (location && seen.insert(location).second)
            order.push_back(location);
    };
    add(story.config.start);
    for (std::size_t next = 0; next < order.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        for (auto [way, last] = ways.equal_range(order[next]); way != last; ++way)
            add(way->second);
    }
    std::ranges::for_each(story.locations.ids(), add);
    return order;
}

/// How much larger than its sprite's scale the picture of \a thing may be shown: as a bitmap font of another
/// size, or by walking.
double growthOf(const World &world, ThingId thing)
{
    if (const Thing &definition = world.definition(thing); definition.glyphs)
        return definition.style.size / definition.glyphs->cell.height;
    if (!world.isWalker(thing))
        return 1;
    double largest = 0;
    for (const Location &location : world.story().locations)
        largest = std::max({largest, location.perspective.farScale, location.perspective.nearScale});
    return largest / world.story().locations[world.home(thing)].perspective.scaleAt(world.position(thing).y);
}

class Planner
{
public:
    Planner(const LoadedStory &story, const StoryContents &contents)
        : m_story(story)
        , m_contents(contents)
        , m_pictures(story.file.files)
    {}

    QList<PlannedFile> plan()
    {
        const Theme &theme = m_story.story.config.theme;
        add(theme.titlePicture);
        for (const NineSlice &skin : theme.skins)
            add(skin.picture, skin.scale);
        for (const CursorPicture &cursor : theme.cursors)
            add(cursor.picture, cursor.scale);
        add(theme.titleMusic);
        State state = State::initial(m_story.story);
        for (const LocationId location : byDistance(m_story.story)) {
            state.location = location;
            addLocation({m_story.story, state});
            m_pictures.trim();
        }
        addFilling(theme.titlePicture, m_largestView);
        addFilling(theme.endingPicture, m_largestView);
        for (const Body &body : m_story.story.bodies) {
            for (const Action &action : body.actions)
                addPicturesOf(action);
        }
        for (const CrossReference::FileUse &use : m_story.crossReference.files)
            add(use.name.toStdString());
        for (const QString &path : m_contents.pictures)
            add(path.toStdString());
        for (const QString &path : m_contents.sounds)
            add(path.toStdString());
        return m_files;
    }

private:
    void addLocation(const World &world)
    {
        const auto magnificationOf = [](const Sprite &sprite) {
            const Transform &map = sprite.toStage;
            return std::max(std::hypot(map.a, map.b), std::hypot(map.c, map.d));
        };
        m_largestStage = m_largestStage.expandedTo(toQt(stageSizeOf(world, m_pictures)));
        m_largestView = m_largestView.expandedTo(toQt(viewSizeOf(world, m_pictures)));
        const Sprite background = backgroundOf(world, m_pictures);
        add(background.picture, magnificationOf(background));
        for (const ThingId thing : world.thingsHere()) {
            const Sprite sprite = spriteOf(world, thing, m_pictures);
            const double magnification = magnificationOf(sprite) * growthOf(world, thing);
            add(sprite.picture, magnification);
            for (const Pose &pose : world.poses(thing)) {
                for (const Pose::Frame &frame : pose.frames)
                    add(frame.picture, magnification);
            }
            add(iconOf(world, thing));
        }
        add(world.scenery(world.state().location, Scenery::Music));
        add(world.scenery(world.state().location, Scenery::Ambience));
    }

    void addPicturesOf(const Action &action)
    {
        if (const auto *show = std::get_if<action::ShowPicture>(&action.effect)) {
            for (const Pose::Frame &frame : show->picture.frames)
                addFilling(frame.picture, m_largestView);
        } else if (const auto *set = std::get_if<action::SetScenery>(&action.effect);
                   set && set->part == Scenery::Background) {
            addFilling(set->file, m_largestStage);
        }
    }

    void addFilling(const std::string &picture, QSizeF room)
    {
        if (const std::optional<Size> own = picture.empty() ? std::nullopt : m_pictures.size(picture))
            add(picture, std::max(room.width() / own->width, room.height() / own->height));
    }

    void add(const std::string &written, double magnification = 1)
    {
        const QString name = QString::fromStdString(written);
        Cutout cutout = Cutout::named(name);
        cutout.file = name.isEmpty() ? name : m_story.file.files->find(cutout.file).value_or(QString());
        const QString path = cutout.name();
        if (!m_contents.pictures.contains(path) && !m_contents.sounds.contains(path))
            return;
        const auto [position, isNew] = m_positions.try_emplace(path, m_files.size());
        if (isNew)
            m_files += PlannedFile{
                path, m_contents.pictures.contains(path), m_contents.sounds.contains(path), {path}};
        PlannedFile &file = m_files[position->second];
        file.magnification = std::max(file.magnification, magnification);
        if (!file.names.contains(name))
            file.names += name;
    }

    const LoadedStory &m_story;
    const StoryContents &m_contents;
    const StoryPictures m_pictures;
    QSizeF m_largestStage;
    QSizeF m_largestView;
    QList<PlannedFile> m_files;
    std::map<QString, qsizetype> m_positions;
};

} // namespace

QList<PlannedFile> planMedia(const LoadedStory &story, const StoryContents &contents)
{
    return Planner(story, contents).plan();
}

} // namespace latchkey::webexport
