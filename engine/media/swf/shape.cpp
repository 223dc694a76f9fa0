#include "media/swf/shape.h"

#include "media/drawingwork.h"
#include "media/swf/reader.h"

#include <algorithm>

namespace latchkey::media::swf {

namespace {

using Edges = std::vector<Edge>;

void drawTo(QPainterPath &path, const Edge &edge)
{
    if (edge.curved)
        path.quadTo(edge.control, edge.to);
    else
        path.lineTo(edge.to);
}

Edge reversed(Edge edge)
{
    std::swap(edge.from, edge.to);
    return edge;
}

/// The edges all have the area on their right, and come in any order.
QPainterPath areaPath(Edges edges, Qt::FillRule rule)
{
    const auto key = [](QPoint point) { return qint64(point.x()) << 32 | quint32(point.y()); };
    const auto start = [&](const Edge &edge) { return key(edge.from); };
    std::ranges::sort(edges, {}, start);

    // At the first of the edges that start at a point: how many of them are used up.
    std::vector<size_t> used(edges.size() + 1);
    const auto takeFrom = [&](QPoint point) -> const Edge * {
        const size_t first = std::ranges::lower_bound(edges, key(point), {}, start) - edges.begin();
        const size_t next = first + used[first];
        if (next == edges.size() || edges[first].from != point || edges[next].from != point)
            return nullptr;
        ++used[first];
        return &edges[next];
    };

    QPainterPath path;
    path.setFillRule(rule);
    for (const Edge &seed : edges) {
        const Edge *edge = takeFrom(seed.from);
        if (edge)
            path.moveTo(edge->from);
        for (; edge; edge = takeFrom(edge->to))
            drawTo(path, *edge);
    }
    return path;
}

/// The edges come in the order in which the pen draws them.
QPainterPath linePath(const Edges &edges, bool closes)
{
    // Qt joins the ends of a path that meet, and draws nothing for one without length.
    constexpr QPointF nudge(0.05, 0);
    QPainterPath path;
    for (auto edge = edges.begin(); edge != edges.end();) {
        const QPoint start = edge->from;
        path.moveTo(start);
        const int before = path.elementCount();
        QPoint end = start;
        for (; edge != edges.end() && edge->from == end; end = edge++->to)
            drawTo(path, *edge);
        if (path.elementCount() == before)
            path.lineTo(start + nudge);
        else if (end == start && !closes)
            path.setElementPositionAt(path.elementCount() - 1, end.x() + nudge.x(), end.y());
    }
    return path;
}

void addFills(Shape &shape, const Outline &outline, Qt::FillRule rule)
{
    const std::vector<Fill> &fills = outline.styles.fills;
    const auto known = [&](quint32 style) { return style >= 1 && style <= fills.size(); };
    std::vector<Edges> borders(fills.size());
    std::vector<Edges> seams(fills.size());
    for (const Edge &edge : outline.edges) {
        const quint32 left = edge.leftFill;
        const quint32 right = edge.rightFill;
        if (left == right)
            continue;
        if (known(left))
            borders[left - 1].push_back(reversed(edge));
        if (known(right))
            borders[right - 1].push_back(edge);
        if (known(left) && known(right) && isOpaque(fills[left - 1]) && isOpaque(fills[right - 1]))
            seams[std::min(left, right) - 1].push_back(edge);
    }
    for (size_t style = 0; style < fills.size(); ++style) {
        if (!borders[style].empty())
            shape.add({.fill = fills[style],
                       .path = areaPath(std::move(borders[style]), rule),
                       .seams = linePath(seams[style], true)});
    }
}

void addStrokes(Shape &shape, const Outline &outline)
{
    const std::vector<LineStyle> &lines = outline.styles.lines;
    std::vector<Edges> strokes(lines.size());
    for (const Edge &edge : outline.edges) {
        if (edge.line >= 1 && edge.line <= lines.size())
            strokes[edge.line - 1].push_back(edge);
    }
    for (size_t style = 0; style < lines.size(); ++style) {
        const auto &[pen, fill] = lines[style];
        if (!strokes[style].empty())
            shape.add({.fill = fill, .pen = pen, .path = linePath(strokes[style], pen.closes)});
    }
}

} // namespace

void Shape::add(Piece piece)
{
    piece.length = roughLength(piece.path);
    piece.extent.paths = piece.path.controlPointRect();
    if (piece.pen && piece.pen->scales)
        piece.extent.penReach = piece.pen->reach();
    else if (piece.pen)
        piece.extent.margin = piece.pen->reach() / twipsPerPixel;
    extent.unite(piece.extent);
    pieces.push_back(std::move(piece));
}

SharedShape buildShape(const std::vector<Outline> &outlines, Qt::FillRule rule)
{
    auto shape = std::make_shared<Shape>();
    for (const Outline &outline : outlines) {
        addFills(*shape, outline, rule);
        addStrokes(*shape, outline);
    }
    return shape;
}

SharedShape readShape(Reader &reader, int version, Library &library)
{
    constexpr int usesWindingRule = 4;
    reader.rect();
    Qt::FillRule rule = Qt::OddEvenFill;
    if (version >= 4) {
        reader.rect();
        rule = reader.u8() & usesWindingRule ? Qt::WindingFill : Qt::OddEvenFill;
    }
    Styles styles = readStyles(reader, {version}, library);
    return buildShape(readOutlines(reader, std::move(styles), {version}, library), rule);
}

} // namespace latchkey::media::swf
