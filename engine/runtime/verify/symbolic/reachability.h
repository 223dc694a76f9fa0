#pragma once

#include "verify/symbolic/relation.h"

namespace latchkey::proving {

/// Images and fixed points of a Relation.
///
/// The fixed points are computed by saturation (Ciardo, Lüttgen and Siminiceanu): a node is closed under all
/// parts that begin at its level or below before any part above is applied to it. Puzzles that lie on
/// different levels are then each explored once, and not once for each state of the others.
class Reachability
{
public:
    /// The walks to another patch that set nothing off are no commands of their own, as the player simply
    /// clicks on the far thing.
    enum class Moves : std::uint8_t { All, Commands, Strolls };

    /// Selects the moves that one step may take.
    struct MoveFilter
    {
        Commands commands = Commands::Any;
        const ConeOfInfluence *cone = nullptr; ///< Only moves that have a rule in it count.
        Moves moves = Moves::All;
        /// The key of its results in the cache. Filters that differ must not share it.
        std::uint32_t operation = 0;
    };

    Reachability(Relation &relation, Forest &forest);

    /// All that any commands lead to from \a set. It learns the relation for these states, and the other
    /// functions must be given only subsets of them.
    [[nodiscard]] Diagram forward(Diagram set);
    /// The states of \a within from which commands lead to \a set without leaving it. \a set must be a
    /// subset.
    [[nodiscard]] Diagram backward(Diagram within, Diagram set, Commands commands);

    [[nodiscard]] Diagram successors(Diagram set, const MoveFilter &filter);
    /// The states of \a within from which one step leads to \a set.
    [[nodiscard]] Diagram predecessors(Diagram within, Diagram set, const MoveFilter &filter);

private:
    /// How the result of applying a part is closed under the parts below it.
    enum class Closure : std::uint8_t { None, Any, Fair };

    [[nodiscard]] Diagram closeForward(Diagram node);
    [[nodiscard]] Diagram closeBackward(Diagram within, Diagram node, Commands commands);
    /// These two apply a part at the top level of the sets, and close only the nodes below.
    [[nodiscard]] Diagram fire(Diagram set, Diagram part, Closure closure);
    [[nodiscard]] Diagram unfire(Diagram within, Diagram set, Diagram part, Closure closure);
    [[nodiscard]] Diagram image(Diagram set, Diagram part, Closure closure);
    [[nodiscard]] Diagram preimage(Diagram within, Diagram set, Diagram part, Closure closure);
    /// The diagram of \a part, if \a filter takes it.
    [[nodiscard]] Diagram diagramOf(Relation::PartId part, const MoveFilter &filter);

    Relation &m_relation;
    Forest &m_forest;
    std::uint32_t m_forward = m_forest.newOperation();
    std::uint32_t m_closeForward = m_forest.newOperation();
    std::array<std::uint32_t, 2> m_backward{m_forest.newOperation(), m_forest.newOperation()};
    std::array<std::uint32_t, 2> m_closeBackward{m_forest.newOperation(), m_forest.newOperation()};
    std::array<std::uint32_t, 2> m_image{m_forest.newOperation(), m_forest.newOperation()};
    std::array<std::uint32_t, 3> m_preimage{m_forest.newOperation(), m_forest.newOperation(),
                                            m_forest.newOperation()};
};

} // namespace latchkey::proving
