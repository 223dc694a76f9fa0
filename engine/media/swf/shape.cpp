#include "media/swf/shape.h"

#include "media/drawingwork.h"
#include "media/swf/reader.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace latchkey::media::swf {

namespace {

using Edges = std::vector<Edge>;

Edge reversed(Edge edge)
{
    std::swap(edge.from, edge.to);
    return edge;
}

/// Edges of which each starts where the one before it ends.
using Chain = std::span<const Edge>;

std::vector<Chain> chainsOf(const Edges &edges)
{
    const auto breaks = [](const Edge &edge, const Edge &next) { return edge.to != next.from; };
    std::vector<Chain> chains;
    for (auto first = edges.begin(); first != edges.end();) {
        const auto last = std::adjacent_find(first, edges.end(), breaks);
        chains.emplace_back(first, last == edges.end() ? last : last + 1);
        first += std::ssize(chains.back());
    }
    return chains;
}

void drawAlong(QPainterPath &path, Chain chain)
{
    for (const Edge &edge : chain) {
        if (edge.curved)
            path.quadTo(edge.control, edge.to);
        else
            path.lineTo(edge.to);
    }
}

/// The edges all have the area on their right, and come in any order.
QPainterPath areaPath(const Edges &edges, Qt::FillRule rule)
{
    const auto key = [](QPoint point) { return qint64(point.x()) << 32 | quint32(point.y()); };
    const auto start = [&](Chain chain) { return key(chain.front().from); };
    std::vector<Chain> chains = chainsOf(edges);
    std::ranges::sort(chains, {}, start);

    // Counts the used chains for each start point, at the index of the first chain that starts there.
    std::vector<size_t> used(chains.size() + 1);
    const auto takeFrom = [&](QPoint point) -> Chain {
        const size_t first = std::ranges::lower_bound(chains, key(point), {}, start) - chains.begin();
        const size_t next = first + used[first];
        if (next == chains.size() || chains[next].front().from != point)
            return {};
        ++used[first];
        return chains[next];
    };

    QPainterPath path;
    path.setFillRule(rule);
    for (const Chain seed : chains) {
        Chain chain = takeFrom(seed.front().from);
        if (!chain.empty())
            path.moveTo(chain.front().from);
        for (; !chain.empty(); chain = takeFrom(chain.back().to))
            drawAlong(path, chain);
    }
    return path;
}

/// The edges come in the order in which the pen draws them.
QPainterPath linePath(const Edges &edges, bool closes)
{
    // Qt joins the ends of a path that meet, and draws nothing for one without length.
    constexpr QPointF nudge(0.05, 0);
    QPainterPath path;
    for (const Chain chain : chainsOf(edges)) {
        const QPoint start = chain.front().from;
        const QPoint end = chain.back().to;
        path.moveTo(start);
        const int before = path.elementCount();
        drawAlong(path, chain);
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
        if (known(right))
            borders[right - 1].push_back(edge);
        if (known(left) && known(right) && isOpaque(fills[left - 1]) && isOpaque(fills[right - 1]))
            seams[std::min(left, right) - 1].push_back(edge);
    }
    // Backwards, so that the edges of a chain still follow each other once they are turned around.
    for (const Edge &edge : std::views::reverse(outline.edges)) {
        if (known(edge.leftFill) && edge.leftFill != edge.rightFill)
            borders[edge.leftFill - 1].push_back(reversed(edge));
    }
    for (size_t style = 0; style < fills.size(); ++style) {
        if (!borders[style].empty())
            shape.add({.fill = fills[style],
                       .path = areaPath(borders[style], rule),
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

SharedShape shapeOf(std::initializer_list<Piece> pieces)
{
    auto shape = std::make_shared<Shape>();
    for (const Piece &piece : pieces)
        shape->add(piece);
    return shape;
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
