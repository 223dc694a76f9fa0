#pragma once

#include "play/walking/ground.h"
#include "verify/floors/disjointsets.h"
#include "verify/floors/partition.h"

namespace latchkey::proving {

/// The footholds of one ground, cut at the borders of its zones. Within a *piece*, the player can walk from
/// any foothold to any other without setting off a zone.
class Pieces
{
public:
    /// Two footholds that a single walk joins.
    using Stride = std::pair<Point, Point>;

    /// All zones of \a ground must be active. \a zones labels their pixels by the set of zones that hold
    /// them.
    Pieces(const Ground &ground, const Partition &zones);

    [[nodiscard]] const Partition &partition() const { return m_pieces; }
    /// False if it could not be shown how the pieces of some part are joined.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    /// Calls \a visit with the neighbouring footholds on the two sides of a zone's border, once for each
    /// direction. A thin obstacle may stand between them.
    void forEachCrossing(const std::function<void(Stride)> &visit) const;
    /// The points to walk to, one after the other, to get between two footholds of one piece.
    [[nodiscard]] std::vector<Point> detour(const Ground &ground, Point from, Point to) const;

private:
    struct Link
    {
        std::size_t from = 0; ///< These two index runs.
        std::size_t to = 0;
        Stride stride;
    };

    void addStraight(const WalkArea &area, Partition::Run run);
    void linkNeighbours(const WalkArea &area, DisjointSets &islets);
    void linkIslets(const Ground &ground, DisjointSets &islets);
    [[nodiscard]] bool linkIslet(const Ground &ground, DisjointSets &islets, std::size_t islet);
    void labelPieces();

    Partition m_pieces;
    std::vector<Link> m_links; ///< Within a piece, both ways, sorted by `to`.
    std::vector<std::pair<std::size_t, std::size_t>> m_borders; ///< Runs that touch across a zone's border.
    std::vector<Stride> m_leaps;                                ///< Cross a border where no pixels touch.
    bool m_isComplete = true;
};

/// Whether a straight walk joins the two footholds.
[[nodiscard]] bool isStraight(const WalkArea &area, Pieces::Stride stride);

} // namespace latchkey::proving
