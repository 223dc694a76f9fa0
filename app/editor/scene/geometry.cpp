#include "editor/scene/geometry.h"

#include <cmath>
#include <numbers>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

template <typename Value>
QString spelledOrEmpty(const std::optional<Value> &value)
{
    return value ? spelled(*value) : QString();
}

Values attributesOf(const Geometry &geometry)
{
    const std::optional<QPointF> &stand = geometry.standPoint;
    const Perspective &lines = geometry.perspective;
    return position(geometry.box.topLeft())
           + Values{{u"width"_s, spelled(geometry.box.width())},
                    {u"height"_s, spelled(geometry.box.height())},
                    {u"scale"_s, spelled(geometry.scale)},
                    {u"points"_s, spelled(geometry.corners)},
                    {u"standX"_s, stand ? spelled(stand->x()) : QString()},
                    {u"standY"_s, stand ? spelled(stand->y()) : QString()},
                    {u"facing"_s, spelledOrEmpty(geometry.facing)},
                    {u"baseline"_s, spelledOrEmpty(geometry.baseline)},
                    {u"farY"_s, spelled(lines.farY)},
                    {u"farScale"_s, spelled(lines.farScale)},
                    {u"nearY"_s, spelled(lines.nearY)},
                    {u"nearScale"_s, spelled(lines.nearScale)}};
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
    const Values earlier = attributesOf(before);
    Values values = attributesOf(*this);
    values.removeIf([&](const auto &value) { return earlier.contains(value); });
    return values;
}

QString spelled(Direction direction)
{
    const std::string_view name = directionNames[static_cast<std::size_t>(direction)];
    return QString::fromLatin1(QByteArrayView(name));
}

Values position(QPointF point)
{
    return {{u"x"_s, spelled(point.x())}, {u"y"_s, spelled(point.y())}};
}

QPointF nearestOn(const QLineF &line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double squared = QPointF::dotProduct(along, along);
    return line.pointAt(
        squared > 0 ? std::clamp(QPointF::dotProduct(point - line.p1(), along) / squared, 0.0, 1.0) : 0);
}

QLineF sideOf(const QPolygonF &corners, qsizetype corner)
{
    return {corners[corner], corners[(corner + 1) % corners.size()]};
}

std::optional<qsizetype> sideAt(const QPolygonF &corners, QPointF point, double reach)
{
    for (qsizetype side = 0; side < corners.size(); ++side) {
        if (QLineF(nearestOn(sideOf(corners, side), point), point).length() <= reach)
            return side;
    }
    return std::nullopt;
}

QPointF vectorOf(Direction direction)
{
    const double angle = static_cast<int>(direction) * std::numbers::pi / 4;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace latchkey::editor
