#include "editor/scene/snapping.h"

namespace latchkey::editor {

namespace {

/// The whole pixel nearest to \a point that lies on \a side of \a polygon, or else on the wanted side of it.
/// Plain rounding would leave a gap along half of all slanted edges.
QPointF pixelBeside(const QPolygonF &polygon, const QLineF &side, QPointF point, bool inside)
{
    QPointF best = point.toPoint();
    double nearest = std::numeric_limits<double>::infinity();
    for (const int dy : {0, -1, 1}) {
        for (const int dx : {0, -1, 1}) {
            const QPointF pixel = point.toPoint() + QPoint(dx, dy);
            const QPointF way = pixel - side.p1();
            const bool fits = way.x() * side.dy() == way.y() * side.dx()
                              || polygon.containsPoint(pixel, Qt::OddEvenFill) == inside;
            if (const double distance = QLineF(pixel, point).length(); fits && distance < nearest) {
                best = pixel;
                nearest = distance;
            }
        }
    }
    return best;
}

} // namespace

GuideSnap snapToGuides(const SceneModel &model, const QRectF &box, const QList<Address> &moving, double reach)
{
    const QRectF stage(QPointF(), model.size());
    QList<QRectF> others{stage};
    for (const SceneModel::Piece &piece : model.pieces()) {
        if (!moving.contains(piece.address))
            others += model.outline(piece).boundingRect();
    }
    GuideSnap result;
    for (const bool across : {true, false}) {
        const auto linesOf = [across](const QRectF &it) {
            return across ? std::array{it.left(), it.center().x(), it.right()}
                          : std::array{it.top(), it.center().y(), it.bottom()};
        };
        std::optional<double> guide;
        double shift = reach;
        for (const QRectF &other : std::as_const(others)) {
            for (std::size_t theirs = 0; theirs < 3; ++theirs) {
                for (std::size_t own = 0; own < 3; ++own) {
                    // A middle goes with a middle, and an edge with either edge.
                    const double way = linesOf(other)[theirs] - linesOf(box)[own];
                    if ((own == 1) == (theirs == 1) && std::abs(way) < std::abs(shift)) {
                        shift = way;
                        guide = linesOf(other)[theirs];
                    }
                }
            }
        }
        if (guide) {
            (across ? result.shift.rx() : result.shift.ry()) = shift;
            result.guides +=
                across ? QLineF(*guide, 0, *guide, stage.height()) : QLineF(0, *guide, stage.width(), *guide);
        }
    }
    return result;
}

Snapper::Snapper(const SceneModel &model, double reach, Tag tag, Address own)
    : m_model(model)
    , m_reach(reach)
    , m_tag(tag)
    , m_own(std::move(own))
{}

void Snapper::keepBetter(std::optional<Candidate> &best, const Candidate &candidate)
{
    if (!best || std::tie(candidate.isToEdge, candidate.distance) < std::tie(best->isToEdge, best->distance))
        best = candidate;
}

std::optional<Snapper::Candidate> Snapper::bestCandidateFor(QPointF point) const
{
    std::optional<Candidate> best;
    const auto attract = [&](const QPolygonF &polygon, bool inside) {
        for (qsizetype corner = 0; corner < polygon.size(); ++corner) {
            const QLineF side = sideOf(polygon, corner);
            if (const double distance = QLineF(side.p1(), point).length(); distance < m_reach)
                keepBetter(best, {false, distance, side.p1().toPoint() - point});
            const QPointF foot = nearestOn(side, point);
            if (const double distance = QLineF(foot, point).length(); distance < m_reach)
                keepBetter(best, {true, distance, pixelBeside(polygon, side, foot, inside) - point});
        }
    };
    // Shapes of one kind must overlap to join. An obstacle or a zone must reach beyond a floor to cut it off.
    for (const SceneModel::Piece &piece : m_model.groundPieces()) {
        if (piece.address != m_own)
            attract(piece.geometry.corners, piece.tag() == m_tag || piece.tag() != Tag::Floor);
    }
    if (!best)
        attract(QRectF(QPointF(), m_model.size()), true);
    return best;
}

QPointF Snapper::corner(QPointF point) const
{
    return (point + bestCandidateFor(point).value_or(Candidate()).shift).toPoint();
}

QPointF Snapper::shift(const QPolygonF &corners) const
{
    std::optional<Candidate> best;
    for (const QPointF corner : corners) {
        if (const std::optional<Candidate> candidate = bestCandidateFor(corner))
            keepBetter(best, *candidate);
    }
    return best.value_or(Candidate()).shift;
}

QPointF Snapper::ontoFloor(QPointF point) const
{
    const std::optional<Point> nearest = m_model.widestGround().area().nearest(fromQt(point));
    return nearest && QLineF(toQt(*nearest), point).length() < m_reach ? toQt(*nearest)
                                                                       : QPointF(point.toPoint());
}

} // namespace latchkey::editor
