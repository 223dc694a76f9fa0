#include "editor/scene/walktool.h"

#include "editor/scene/overlay.h"
#include "editor/scene/picking.h"
#include "editor/tr.h"
#include "play/walking/company.h"

#include <QKeyEvent>

namespace latchkey::editor {

QString WalkTool::hint() const
{
    const SceneModel &model = context().model;
    if (model.isEmpty() || !model.world().hero())
        return Tr::tr("The story has no hero yet. Add a character first.");
    if (!model.world().canWalk())
        return Tr::tr("This location has no floor, so it is a close-up without the hero.");
    return Tr::tr(
        "Point to see the hero's path. Click to begin it there. Shift+click tries a shape on or off.");
}

void WalkTool::press(QPointF point)
{
    const SceneModel &model = context().model;
    if (!context().modifiers().testFlag(Qt::ShiftModifier)) {
        const SceneModel::Piece *piece = foregroundAt(model, point, context().reach());
        m_start = piece && piece->tag() == Tag::Entrance ? piece->geometry.box.topLeft() : point;
    } else if (const SceneModel::Piece *shape = shapeAt(model, point)) {
        m_switched[shape->address] = shape->hidden;
    }
    m_goal = point.toPoint();
    followModel();
}

void WalkTool::move(QPointF point)
{
    m_goal = point.toPoint();
    findPath();
}

bool WalkTool::key(const QKeyEvent &event)
{
    const QPoint direction = directionOfKey(event.key());
    if (direction.isNull() || context().model.isEmpty() || !context().model.world().canWalk())
        return false;
    move(m_goal.value_or(toQt(start())) + direction * 10);
    return true;
}

void WalkTool::cancel()
{
    m_start.reset();
    m_goal.reset();
    m_switched.clear();
    m_way = {};
}

void WalkTool::followModel()
{
    for (const auto &[address, active] : m_switched.asKeyValueRange())
        context().model.switchShape(address, active);
    findPath();
}

Point WalkTool::start() const
{
    if (m_start)
        return fromQt(*m_start);
    const World here = context().model.world();
    State state = State::initial(here.story());
    const World world(here.story(), state);
    if (world.home(here.hero()) && world.home(here.hero()) != here.state().location)
        putWalker(here.story(), state, here.hero(), here.state().location, std::nullopt);
    return world.position(here.hero());
}

void WalkTool::findPath()
{
    SceneModel &model = context().model;
    m_way = {};
    if (!m_goal || model.isEmpty() || !model.world().canWalk())
        return;
    model.placeHero(toQt(start()), {});
    m_way = approachOf(model.world(), command::Walk{fromQt(*m_goal)});
    model.placeHero(*m_goal, m_way.facing);

    const World world = model.world();
    const double scale = world.story().locations[world.state().location].perspective.scaleAt(m_goal->y());
    const QString place =
        Tr::tr("At %1, %2 the hero's scale is %3.")
            .arg(spelled(m_goal->x()), spelled(m_goal->y()), QString::number(scale, 'f', 2));
    context().tell(place + u' ' + (whyItStops().isEmpty() ? Tr::tr("A path leads there.") : whyItStops()));
}

bool WalkTool::arrives() const
{
    return !m_way.path.empty() && (m_way.path.back() - fromQt(*m_goal)).length() <= Ground::snapDistance;
}

QString WalkTool::whyItStops() const
{
    const World world = context().model.world();
    if (m_way.zone)
        return Tr::tr("The zone '%1' ends the walk.").arg(QString::fromStdString(world.id(m_way.zone)));
    if (arrives())
        return {};
    return Ground(world, world.state().location).snap(fromQt(*m_goal)) ? Tr::tr("No path leads there.")
                                                                       : Tr::tr("That is off the floor.");
}

void WalkTool::paint(Overlay &overlay) const
{
    if (m_way.path.empty())
        return;
    const QPolygonF path = toQt(m_way.path);
    const QColor colour = m_way.zone ? colours::zone : arrives() ? colours::selected : colours::fault;
    overlay.line(path, colours::selected, Qt::SolidLine, 2.5);
    if (!arrives())
        overlay.line(QPolygonF{path.last(), *m_goal}, colour, Qt::DotLine, 2);
    for (const QPointF corner : path)
        overlay.dot(corner, colours::selected, 3);
    overlay.dot(path.first(), colours::selected);
    overlay.dot(path.last(), colour);
    if (const QString text = whyItStops(); !text.isEmpty())
        overlay.caption(*m_goal + QPointF(12, 34) / overlay.zoom(), text,
                        m_way.zone ? colours::zone : colours::obstacle);
}

} // namespace latchkey::editor
