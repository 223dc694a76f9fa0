#pragma once

#include "model/geometry.h"

#include <compare>
#include <cstdint>
#include <vector>

namespace latchkey {

/// Whole pixels of the stage. The right and bottom edges lie outside.
struct PixelBox
{
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// The whole pixels that hold \a rect.
    [[nodiscard]] static PixelBox around(const Rect &rect);

    [[nodiscard]] bool isEmpty() const { return left >= right || top >= bottom; }
    [[nodiscard]] std::int64_t area() const
    {
        return isEmpty() ? 0 : std::int64_t{right - left} * (bottom - top);
    }
    [[nodiscard]] PixelBox intersected(const PixelBox &other) const;
    [[nodiscard]] PixelBox united(const PixelBox &other) const;
    [[nodiscard]] bool intersects(const PixelBox &other) const { return !intersected(other).isEmpty(); }

    auto operator<=>(const PixelBox &) const = default;
};

/// A set of pixels, stored as bands of equal rows, so that a rectangle costs the same at any size.
class Mask
{
public:
    Mask() = default;
    explicit Mask(const PixelBox &box);
    /// The pixels of \a clip whose centres lie in \a polygon, by the even-odd rule.
    Mask(std::span<const Point> polygon, const PixelBox &clip);

    /// The pixels of \a clip for whose column and row \a holds is true.
    [[nodiscard]] static Mask of(const PixelBox &clip, const auto &holds)
    {
        Mask mask;
        for (int row = clip.top; row < clip.bottom; ++row) {
            std::vector<int> edges;
            for (int column = clip.left; column <= clip.right; ++column) {
                if ((column < clip.right && holds(column, row)) != (edges.size() % 2 == 1))
                    edges.push_back(column);
            }
            mask.append(row, row + 1, std::move(edges));
        }
        return mask;
    }

    /// Adds rows below all others. \a edges ascend, and begin and end a run of pixels in turn.
    void append(int top, int bottom, std::vector<int> edges);

    [[nodiscard]] bool isEmpty() const { return m_bands.empty(); }
    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] std::int64_t area() const;
    /// The middle of the run whose rectangle has the longest shorter side. The mask must not be empty.
    [[nodiscard]] Point innerPoint() const;

    [[nodiscard]] Mask operator|(const Mask &other) const;
    [[nodiscard]] Mask operator&(const Mask &other) const;
    [[nodiscard]] Mask operator-(const Mask &other) const;

    LATCHKEY_FIELDS(m_bands)

private:
    struct Band
    {
        int top = 0;
        int bottom = 0;
        std::vector<int> edges;

        LATCHKEY_FIELDS(top, bottom, edges)
    };

    [[nodiscard]] Mask combined(const Mask &other, bool (*keeps)(bool inThis, bool inOther)) const;

    std::vector<Band> m_bands;
};

} // namespace latchkey
