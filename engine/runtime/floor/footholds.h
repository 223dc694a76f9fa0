#pragma once

#include "floor/trapezoids.h"

#include <optional>
#include <vector>

namespace latchkey::walkmesh {

/// A foothold, and the trapezoids that contain it. A reflex corner can lie in three.
struct Location
{
    Pixel pixel;
    std::array<Index, 3> found{};
    Index count = 0;

    [[nodiscard]] std::span<const Index> trapezoids() const { return {found.data(), count}; }
    [[nodiscard]] bool isIn(Index trapezoid) const
    {
        for (const Index own : trapezoids()) {
            if (own == trapezoid)
                return true;
        }
        return false;
    }
};

/// The whole pixels of a mesh, and their parts. Nothing is stored for each row, so a tall area costs no more
/// than a low one. Each call takes the mesh that this was made from.
class Footholds
{
public:
    /// Footholds side by side in one row, from `left` to `right` inclusive.
    struct Run
    {
        int left = 0;
        int right = 0;
        Index part = 0;
    };

    explicit Footholds(const Mesh &mesh);

    [[nodiscard]] Index partCount() const { return m_partCount; }
    [[nodiscard]] int top() const { return m_top; }
    [[nodiscard]] int bottom() const { return m_bottom; }

    /// Nothing unless \a point is a foothold.
    [[nodiscard]] std::optional<Location> locate(const Mesh &mesh, Point point) const;
    [[nodiscard]] Index partOf(const Location &location) const { return m_pieces[location.found[0]].part; }
    /// Within \a part, if one is given.
    [[nodiscard]] std::optional<Point> nearest(const Mesh &mesh, Point point,
                                               std::optional<Index> part) const;
    /// From left to right, and each as long as it can be.
    [[nodiscard]] std::vector<Run> row(const Mesh &mesh, int y) const;

private:
    /// What is known of the pixels of one trapezoid.
    struct Piece
    {
        int firstRow = 0;
        int lastRow = 0;
        double left = 0; ///< No pixel lies further out than these.
        double right = 0;
        std::optional<Pixel> firstFoothold;
        Index part = 0;
    };
    struct Candidate;

    void fillBands();
    void findPinches(const Mesh &mesh);
    void trimToFootholds(const Mesh &mesh);
    void numberParts(const Mesh &mesh);

    [[nodiscard]] std::span<const Index> trapezoidsNear(int y) const;
    [[nodiscard]] bool isPinch(Pixel pixel) const;
    [[nodiscard]] std::optional<Pixel> firstInRow(const Trapezoid &trapezoid, int y) const;
    void improve(Candidate &best, const Trapezoid &trapezoid, const Piece &piece) const;

    std::vector<Piece> m_pieces; ///< By trapezoid.
    /// The trapezoids that reach into each band of rows, for point location.
    std::vector<std::vector<Index>> m_bands;
    int m_bandsTop = 0;
    int m_bandShift = 0;
    /// The pixels at which two pieces of the area merely touch, as sorted ranks in reading order.
    std::vector<std::uint64_t> m_pinches;
    Index m_partCount = 0;
    int m_top = 0;
    int m_bottom = 0;
};

} // namespace latchkey::walkmesh
