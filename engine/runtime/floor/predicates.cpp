#include "floor/predicates.h"

#include <algorithm>

namespace latchkey::walkmesh {

namespace {

__extension__ using Int128 = __int128;
__extension__ using Unsigned128 = unsigned __int128;

int signOf(Int128 value)
{
    return (value > 0) - (value < 0);
}

double clampedCoordinate(double value)
{
    return std::isnan(value) ? 0 : std::clamp<double>(value, -coordinateLimit, coordinateLimit);
}

} // namespace

Point clamped(Point point)
{
    return {clampedCoordinate(point.x), clampedCoordinate(point.y)};
}

Pixel rounded(Point point)
{
    const Point within = clamped(point);
    return {static_cast<int>(std::round(within.x)), static_cast<int>(std::round(within.y))};
}

Vertex Vertex::of(std::int64_t x, std::int64_t y, std::int64_t w)
{
    return {x, y, w, {Fraction{x, w}.value(), Fraction{y, w}.value()}};
}

Line Line::through(Pixel from, Pixel to)
{
    return {to.x - from.x, to.y - from.y, std::int64_t{from.x} * to.y - std::int64_t{from.y} * to.x};
}

int compareAt(const Line &a, const Line &b, Fraction y)
{
    return signOf(Int128{a.offset * b.dy - b.offset * a.dy} * y.denominator
                  + Int128{compareSlopes(a, b)} * y.numerator);
}

Vertex crossing(const Line &a, const Line &b)
{
    const std::int64_t w = compareSlopes(a, b);
    const int sign = w < 0 ? -1 : 1;
    return Vertex::of(sign * (b.offset * a.dx - a.offset * b.dx), sign * (b.offset * a.dy - a.offset * b.dy),
                      sign * w);
}

int exactOrientation(const Vertex &a, const Vertex &b, const Vertex &c)
{
    // The terms may wrap around. Their sum is right all the same, because for such points it has under 90
    // bits.
    const auto term = [](const Vertex &p, const Vertex &q, const Vertex &r) {
        return static_cast<Unsigned128>(Int128{p.x} * q.y - Int128{p.y} * q.x)
               * static_cast<std::uint64_t>(r.w);
    };
    return signOf(static_cast<Int128>(term(a, b, c) + term(b, c, a) + term(c, a, b)));
}

} // namespace latchkey::walkmesh
