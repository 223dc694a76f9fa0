#pragma once

#include "model/geometry.h"

#include <cmath>
#include <cstdint>

// Exact geometric predicates on whole pixels, the lines through them, and the crossings of those lines.

namespace latchkey::walkmesh {

/// The difference of two coordinates has 16 bits. All bounds on the size of a product follow from that.
constexpr int coordinateLimit = 32'000;

struct Pixel
{
    int x = 0;
    int y = 0;

    [[nodiscard]] Point point() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    bool operator==(const Pixel &) const = default;
};

/// Within the coordinate limit. What is no number becomes 0.
[[nodiscard]] Point clamped(Point point);
/// The pixel nearest to clamped(point).
[[nodiscard]] Pixel rounded(Point point);

/// A rational number, whose denominator is positive.
struct Fraction
{
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    /// For the coordinate of a crossing, this is a whole number only if the fraction is one.
    [[nodiscard]] double value() const
    {
        return static_cast<double>(numerator) / static_cast<double>(denominator);
    }
};

/// A point in homogeneous coordinates: x / w, y / w, with a positive w.
struct Vertex
{
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t w = 1;
    Point point; ///< The same, approximately.

    [[nodiscard]] static Vertex of(Pixel pixel) { return {pixel.x, pixel.y, 1, pixel.point()}; }
    [[nodiscard]] static Vertex of(std::int64_t x, std::int64_t y, std::int64_t w);

    [[nodiscard]] Vertex moved(Pixel step) const
    {
        return {x + step.x * w, y + step.y * w, w, point + step.point()};
    }
};

/// The line x * dy - y * dx = offset. Wherever left and right are meant, it must run downwards: dy > 0.
struct Line
{
    int dx = 0;
    int dy = 1;
    std::int64_t offset = 0;

    [[nodiscard]] static Line through(Pixel from, Pixel to);

    /// Negative if \a pixel is left of the line, and 0 if it is on it.
    [[nodiscard]] std::int64_t side(Pixel pixel) const
    {
        return std::int64_t{pixel.x} * dy - std::int64_t{pixel.y} * dx - offset;
    }
    /// A whole number only if the exact value is one, so it is safe to round up or down.
    [[nodiscard]] double xAt(int y) const { return static_cast<double>(offset + std::int64_t{y} * dx) / dy; }
};

/// Positive if \a a runs further to the right than \a b on the way down, and 0 if they are parallel.
[[nodiscard]] inline std::int64_t compareSlopes(const Line &a, const Line &b)
{
    return std::int64_t{a.dx} * b.dy - std::int64_t{b.dx} * a.dy;
}

[[nodiscard]] inline bool coincide(const Line &a, const Line &b)
{
    return compareSlopes(a, b) == 0 && a.offset * b.dy == b.offset * a.dy;
}

/// -1 if \a a is left of \a b at the height \a y, 1 if it is right of it, and 0 if they meet there.
[[nodiscard]] int compareAt(const Line &a, const Line &b, Fraction y);
/// The lines must not be parallel.
[[nodiscard]] Vertex crossing(const Line &a, const Line &b);

/// The floating-point filter of orientation(). It gives 0 if the points are too nearly collinear to tell.
[[nodiscard]] inline int clearOrientation(Point a, Point b, Point c)
{
    // The error of the determinant is below 0.0001.
    const double determinant = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return (determinant > 0.001) - (determinant < -0.001);
}

/// Only for points that clearOrientation() cannot tell.
[[nodiscard]] int exactOrientation(const Vertex &a, const Vertex &b, const Vertex &c);

/// 1 if the way from \a a over \a b to \a c turns clockwise on the screen, -1 if it turns the other way, and
/// 0 if they are collinear.
[[nodiscard]] inline int orientation(const Vertex &a, const Vertex &b, const Vertex &c)
{
    const int clear = clearOrientation(a.point, b.point, c.point);
    return clear != 0 ? clear : exactOrientation(a, b, c);
}

} // namespace latchkey::walkmesh
