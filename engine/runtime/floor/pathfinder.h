#pragma once

#include "floor/visibility.h"

#include <limits>
#include <optional>
#include <vector>

namespace latchkey::walkmesh {

/// A* on the reduced visibility graph. It finds a node's edges when a search first needs them, and keeps
/// them. A path does not depend on the searches before it.
class Pathfinder
{
public:
    /// Each call must pass the same \a mesh. Empty if no path exists.
    [[nodiscard]] std::vector<Point> path(const Mesh &mesh, const Location &from, const Location &to);

private:
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// What the current search knows of a node.
    struct Visit
    {
        double cost = std::numeric_limits<double>::infinity();
        Index parent = none;
        bool seesTarget = false;
        bool isClosed = false;
    };

    struct OpenNode
    {
        double estimate = 0;
        Node node;

        /// Whether this comes later. The order is total, so every standard library's heap gives the same
        /// path.
        bool operator<(const OpenNode &other) const
        {
            return estimate != other.estimate ? estimate > other.estimate : node.index > other.node.index;
        }
    };

    [[nodiscard]] std::span<const Node> successors(const Mesh &mesh, Node node);
    [[nodiscard]] std::vector<Point> trace(const Mesh &mesh, Pixel from, Node last, Pixel to) const;

    Visibility m_visibility;
    std::vector<Node> m_edges;
    std::vector<std::optional<IndexRange>> m_edgeRanges; ///< By node.

    // These are members only so that a search need not allocate them.
    std::vector<Visit> m_visits;
    std::vector<OpenNode> m_open;
    std::vector<Node> m_inSight;
};

} // namespace latchkey::walkmesh
