#include "editor/scene/scenemodel.h"

#include <QFontMetricsF>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

Geometry geometryOf(const World &world, ThingId thing)
{
    Geometry geometry{{world.number(thing, Property::x), world.number(thing, Property::y),
                       world.number(thing, Property::width), world.number(thing, Property::height)},
                      world.number(thing, Property::scale)};
    geometry.origin = {world.definition(thing).origin.x, world.definition(thing).origin.y};
    for (const Point corner : world.definition(thing).polygon)
        geometry.corners += QPointF(corner.x, corner.y);
    return geometry;
}

/// The address of each thing, by where it begins. A base may lend one element to several locations.
void addMembers(std::map<Place, Address> &addresses, const Document &document, const Address &parent)
{
    for (const auto &[step, node] : membersOf(document, *nodeAt(document, parent)))
        addresses.emplace(document.sources.place(node->span), parent + Address{step});
}

} // namespace

QString spelled(double number)
{
    return QString::number(number + 0.0, 'g', 10);
}

QString spelled(const QPolygonF &corners)
{
    QStringList points;
    for (const QPointF corner : corners)
        points += spelled(corner.x()) + u',' + spelled(corner.y());
    return points.join(u' ');
}

QPointF Geometry::topLeft() const
{
    return box.topLeft() - QPointF(origin.x() * box.width(), origin.y() * box.height());
}

Values Geometry::changesFrom(const Geometry &before) const
{
    Values values;
    const auto compare = [&](const QString &name, const auto &now, const auto &earlier) {
        if (spelled(now) != spelled(earlier))
            values.emplaceBack(name, spelled(now));
    };
    compare(u"x"_s, box.x(), before.box.x());
    compare(u"y"_s, box.y(), before.box.y());
    compare(u"width"_s, box.width(), before.box.width());
    compare(u"height"_s, box.height(), before.box.height());
    compare(u"scale"_s, scale, before.scale);
    compare(u"points"_s, corners, before.corners);
    return values;
}

SceneModel::SceneModel(Project &project)
    : m_project(project)
    , m_pictures(project.document().file().files)
{}

void SceneModel::refresh()
{
    m_story = m_project.story();
    m_pieces.clear();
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
    std::map<Place, Address> addresses;
    addMembers(addresses, document, m_location);
    for (const Member &member : membersOf(document, document.root)) {
        if (member.step.tag == Tag::Characters)
            addMembers(addresses, document, {member.step});
    }
    for (const auto *things : {&story.locations[location].things, &story.characters}) {
        for (const ThingId thing : *things) {
            const bool hidden = !world().has(thing, Flag::Visible);
            const auto address = addresses.find(story.things[thing].place);
            if (address != addresses.end() && (m_showsHidden || !hidden))
                m_pieces.push_back({address->second, thing, story.things[thing].kind, hidden,
                                    m_faded.contains(address->second), geometryOf(world(), thing)});
        }
    }
    std::ranges::stable_sort(m_pieces, {}, &Piece::kind);
}

void SceneModel::forgetPictures()
{
    m_pictures = StoryPictures(m_project.document().file().files);
}

void SceneModel::setShowsHidden(bool shows)
{
    m_showsHidden = shows;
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

const SceneModel::Piece *SceneModel::selected() const
{
    const Address thing =
        enclosing(m_project.selection(), {Tag::Hitbox, Tag::WorldItem, Tag::Label, Tag::Character});
    const auto found = std::ranges::find(m_pieces, thing, &Piece::address);
    return found == m_pieces.end() ? nullptr : &*found;
}

const SceneModel::Piece *SceneModel::pieceAt(QPointF point) const
{
    const Piece *current = selected();
    const Piece *best = nullptr;
    double smallest = std::numeric_limits<double>::infinity();
    for (const Piece &piece : m_pieces) {
        const QPolygonF shape = outline(piece);
        const QSizeF size = shape.boundingRect().size();
        const double area = size.width() * size.height();
        if (shape.containsPoint(point, Qt::OddEvenFill)
            && (area < smallest || (area == smallest && best != current))) {
            best = &piece;
            smallest = area;
        }
    }
    return best;
}

QPolygonF SceneModel::outline(const Piece &piece) const
{
    const Geometry &geometry = piece.geometry;
    if (!geometry.corners.isEmpty())
        return geometry.corners.translated(geometry.box.topLeft());
    if (piece.kind == ThingKind::Item || piece.kind == ThingKind::Character) {
        const Sprite drawn = sprite(piece);
        if (!drawn.bounds.isEmpty())
            return toQt(drawn.toStage).map(QPolygonF(toQt(drawn.bounds)));
    }
    // What has no size must still be there to be grabbed.
    QSizeF usual(24, 24);
    if (piece.kind == ThingKind::Label) {
        QFont font;
        font.setPixelSize(qRound(std::clamp(world().definition(piece.thing).style.size, 1.0, 1000.0)));
        usual = usual.expandedTo(
            QFontMetricsF(font).size(0, QString::fromStdString(world().labelText(piece.thing))));
    }
    const QRectF box = QRectF(geometry.topLeft(), geometry.box.size()).normalized();
    return QRectF(box.x(), box.y(), box.width() > 0 ? box.width() : usual.width(),
                  box.height() > 0 ? box.height() : usual.height());
}

void SceneModel::place(const Address &address, const Geometry &geometry)
{
    const auto piece = std::ranges::find(m_pieces, address, &Piece::address);
    if (piece == m_pieces.end())
        return;
    piece->geometry = geometry;
    for (const auto &[property, number] : {std::pair{Property::x, geometry.box.x()},
                                           {Property::y, geometry.box.y()},
                                           {Property::width, geometry.box.width()},
                                           {Property::height, geometry.box.height()},
                                           {Property::scale, geometry.scale}})
        m_state.properties[{piece->thing, property}] = number;
}

} // namespace latchkey::editor
