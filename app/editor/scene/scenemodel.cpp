#include "editor/scene/scenemodel.h"

#include <QFontMetricsF>

namespace latchkey::editor {

namespace {

Geometry geometryOf(const World &world, ThingId thing)
{
    Geometry geometry{{world.number(thing, Property::x), world.number(thing, Property::y),
                       world.number(thing, Property::width), world.number(thing, Property::height)},
                      world.number(thing, Property::scale)};
    const Thing &definition = world.definition(thing);
    geometry.origin = toQt(definition.origin);
    geometry.corners = toQt(definition.polygon);
    geometry.hasPosition = !isShape(definition.kind);
    if (definition.standPoint)
        geometry.standPoint = toQt(*definition.standPoint);
    geometry.facing = definition.facing;
    geometry.baseline = definition.baseline;
    return geometry;
}

/// The address of each thing, by where it begins. A base may lend one element to several locations.
void addMembers(std::map<Place, Address> &addresses, const Document &document, const Address &parent)
{
    for (const auto &[segment, node] : membersOf(document, *nodeAt(document, parent)))
        addresses.emplace(document.sources.place(node->span), parent + Address{segment});
}

} // namespace

SceneModel::SceneModel(Project &project)
    : m_project(project)
    , m_pictures(project.document().file().files)
{}

void SceneModel::refresh()
{
    m_story = m_project.story();
    m_altered.reset();
    m_addresses.clear();
    m_pieces.clear();
    m_ground.clear();
    m_scaleLines.reset();
    m_location = m_project.location();
    const LocationId location = m_story->names.locations.value(locationIdOf(m_location)).id;
    if (m_location.isEmpty() || !location) {
        m_location.clear();
        return;
    }
    const Story &story = m_story->story;
    m_state = State::initial(story);
    m_state.location = location;

    const Document &document = m_story->document;
    addMembers(m_addresses, document, m_location);
    for (const Member &member : membersOf(document, document.root)) {
        if (member.segment.tag == Tag::Characters)
            addMembers(m_addresses, document, {member.segment});
    }
    for (const ThingId thing : world().thingsHere()) {
        if (m_showsHidden || world().has(thing, Flag::Visible))
            addThing(thing);
    }
    restack();
    if (m_showsGround)
        addGround();
}

void SceneModel::addThing(ThingId thing)
{
    const Thing &definition = world().definition(thing);
    if (const auto address = m_addresses.find(definition.place); address != m_addresses.end())
        m_pieces.push_back({address->second, thing, definition.kind, !world().has(thing, Flag::Visible),
                            m_faded.contains(address->second), geometryOf(world(), thing)});
}

void SceneModel::addGround()
{
    const Location &location = m_story->story.locations[m_state.location];
    for (const ThingId shape : location.shapes) {
        const Thing &definition = world().definition(shape);
        if (const auto address = m_addresses.find(definition.place);
            address != m_addresses.end() && !definition.polygon.empty())
            m_ground.push_back({.address = address->second,
                                .thing = shape,
                                .kind = definition.kind,
                                .hidden = !world().has(shape, Flag::Active),
                                .geometry = geometryOf(world(), shape)});
    }
    for (const Entrance &entrance : location.entrances) {
        if (const auto address = m_addresses.find(entrance.place); address != m_addresses.end())
            m_ground.push_back(
                {.address = address->second,
                 .geometry = {.box = {toQt(entrance.at), QSizeF(0, 0)}, .facing = entrance.facing}});
    }
    if (location.perspective.farY != location.perspective.nearY)
        m_scaleLines = {.address = m_location, .geometry = {.perspective = location.perspective}};
}

void SceneModel::restack()
{
    std::vector<ThingId> things = world().thingsHere();
    world().stack(things, m_state.location);
    std::map<ThingId, std::size_t> heights;
    for (const ThingId thing : things)
        heights.emplace(thing, heights.size());
    std::ranges::sort(m_pieces, {}, [&](const Piece &piece) { return heights[piece.thing]; });
}

void SceneModel::forgetPictures()
{
    m_pictures = StoryPictures(m_project.document().file().files);
}

void SceneModel::setShowsHidden(bool shows)
{
    m_showsHidden = shows;
}

void SceneModel::setShowsGround(bool shows)
{
    m_showsGround = shows;
}

void SceneModel::setFaded(const Address &address, bool faded)
{
    if (faded)
        m_faded.insert(address);
    else
        m_faded.remove(address);
}

const std::string &SceneModel::background() const
{
    return world().scenery(m_state.location, Scenery::Background);
}

std::vector<const SceneModel::Piece *> SceneModel::allPieces() const
{
    std::vector<const Piece *> all;
    for (const std::vector<Piece> *pieces : {&m_pieces, &m_ground}) {
        for (const Piece &piece : *pieces)
            all.push_back(&piece);
    }
    return all;
}

const SceneModel::Piece *SceneModel::selected() const
{
    const Address element =
        enclosing(m_project.selection(), {Tag::Hitbox, Tag::WorldItem, Tag::Label, Tag::Character, Tag::Floor,
                                          Tag::Obstacle, Tag::Zone, Tag::Entrance});
    for (const std::vector<Piece> *pieces : {&m_pieces, &m_ground}) {
        if (const auto found = std::ranges::find(*pieces, element, &Piece::address); found != pieces->end())
            return &*found;
    }
    return nullptr;
}

std::vector<const SceneModel::Piece *> SceneModel::allSelected() const
{
    std::vector<const Piece *> found = allPieces();
    std::erase_if(found, [this, current = selected()](const Piece *piece) {
        return piece != current && !m_project.selected().contains(piece->address);
    });
    return found;
}

std::vector<const SceneModel::Piece *> SceneModel::selectedWithRiders() const
{
    std::vector<const Piece *> found = allSelected();
    std::set<ThingId> riders;
    for (const Piece *piece : found) {
        if (piece->thing)
            std::ranges::copy(world().ridersOf(piece->thing), std::inserter(riders, riders.end()));
    }
    for (const Piece &piece : m_pieces) {
        if (riders.contains(piece.thing) && std::ranges::count(found, &piece) == 0)
            found.push_back(&piece);
    }
    return found;
}

QPolygonF SceneModel::outline(const Piece &piece) const
{
    const Geometry &geometry = piece.geometry;
    if (!geometry.corners.isEmpty())
        return geometry.corners.translated(geometry.box.topLeft());
    if (piece.tag() == Tag::Entrance)
        return geometry.box.adjusted(-6, -6, 6, 6);
    if (piece.tag() == Tag::WorldItem || piece.tag() == Tag::Character) {
        const Sprite drawn = sprite(piece);
        if (!drawn.bounds.isEmpty())
            return toQt(drawn.toStage).map(QPolygonF(toQt(drawn.bounds)));
    }
    // A thing without a size gets a default one, so that it can still be grabbed.
    if (isWalker(piece) && geometry.box.isEmpty())
        return QRectF(geometry.box.topLeft() - QPointF(12, 48), QSizeF(24, 48));
    QSizeF usual(24, 24);
    if (piece.kind == ThingKind::Label && world().definition(piece.thing).glyphs) {
        QRectF lettered;
        const Sprite label = sprite(piece);
        for (const Sprite::Glyph &glyph : label.lettering.glyphs)
            lettered |= toQt(glyph.target);
        usual = usual.expandedTo(lettered.size());
    } else if (piece.kind == ThingKind::Label) {
        QFont font;
        font.setPixelSize(qRound(std::clamp(world().definition(piece.thing).style.size, 1.0, 1000.0)));
        usual = usual.expandedTo(
            QFontMetricsF(font).size(0, QString::fromStdString(world().labelText(piece.thing))));
    }
    const QRectF box = QRectF(geometry.topLeft(), geometry.box.size()).normalized();
    return QRectF(box.x(), box.y(), box.width() > 0 ? box.width() : usual.width(),
                  box.height() > 0 ? box.height() : usual.height());
}

Ground SceneModel::widestGround() const
{
    const Story &story = m_story->story;
    return {story, m_state.location, [&](ThingId id) {
                const Thing &shape = story.things[id];
                return shape.kind == ThingKind::Floor || (!shape.isSwitched && shape.flags.has(Flag::Active));
            }};
}

Sprite SceneModel::heroAt(QPointF point) const
{
    const ThingId hero = world().hero();
    if (!hero)
        return {};
    const Story &story = world().story();
    State state = m_state;
    state.setWhereabouts(story, hero, {m_state.location});
    state.setPosition(story, hero, fromQt(point));
    return spriteOf({story, state}, hero, m_pictures);
}

Story &SceneModel::alteredStory()
{
    return m_altered ? *m_altered : m_altered.emplace(m_story->story);
}

void SceneModel::place(const Address &address, const Geometry &geometry)
{
    if (m_scaleLines && address == m_location) {
        m_scaleLines->geometry = geometry;
        alteredStory().locations[m_state.location].perspective = geometry.perspective;
    }
    if (const auto piece = std::ranges::find(m_ground, address, &Piece::address); piece != m_ground.end())
        piece->geometry = geometry;
    const auto piece = std::ranges::find(m_pieces, address, &Piece::address);
    if (piece == m_pieces.end())
        return;
    if (geometry.baseline != piece->geometry.baseline)
        alteredStory().things[piece->thing].baseline = geometry.baseline;
    piece->geometry = geometry;
    for (const auto &[property, number] : {std::pair{Property::x, geometry.box.x()},
                                           {Property::y, geometry.box.y()},
                                           {Property::width, geometry.box.width()},
                                           {Property::height, geometry.box.height()},
                                           {Property::scale, geometry.scale}})
        m_state.properties[{piece->thing, property}] = number;
    if (isWalker(*piece))
        m_state.setWhereabouts(m_story->story, piece->thing,
                               {m_state.location, geometry.facing.value_or(Direction::Down)});
    restack();
}

void SceneModel::placeHero(QPointF point, std::optional<Direction> facing)
{
    const ThingId hero = world().hero();
    m_state.setWhereabouts(m_story->story, hero, {m_state.location, facing.value_or(Direction::Down)});
    m_state.setPosition(m_story->story, hero, fromQt(point));
    m_state.flags[hero].set(Flag::Visible);
    std::erase_if(m_pieces, [hero](const Piece &piece) { return piece.thing == hero; });
    addThing(hero);
    if (const auto piece = std::ranges::find(m_pieces, hero, &Piece::thing); piece != m_pieces.end())
        piece->geometry.facing = facing;
    restack();
}

void SceneModel::switchShape(const Address &address, bool active)
{
    if (const auto shape = std::ranges::find(m_ground, address, &Piece::address); shape != m_ground.end()) {
        shape->hidden = !active;
        m_state.flags[shape->thing].set(Flag::Active, active);
    }
}

} // namespace latchkey::editor
