#include "verify/symbolic/reachability.h"

namespace latchkey::proving {

namespace {

using Edge = Forest::Edge;

template <typename Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

} // namespace

Reachability::Reachability(Relation &relation, Forest &forest)
    : m_relation(relation)
    , m_forest(forest)
{}

Diagram Reachability::forward(Diagram set)
{
    if (set <= Forest::end)
        return set;
    return m_forest.memoized({m_forward, set}, [&] {
        return closeForward(m_forest.mapChildren(set, [this](Edge edge) { return forward(edge.child); }));
    });
}

// The children of the node are saturated already, and a union of saturated nodes is saturated.
Diagram Reachability::closeForward(Diagram node)
{
    if (node == Forest::none || m_relation.partsAt(m_forest.levelOf(node)).empty())
        return node;
    return m_forest.memoized({m_closeForward, node}, [&] {
        const std::vector<Relation::PartId> &parts = m_relation.partsAt(m_forest.levelOf(node));
        // Learning takes a pass over the node. A part that had nothing to learn last time goes without, until
        // the node stops growing.
        std::vector<bool> isQuiet;
        for (bool isFinal = false; !m_forest.isInterrupted();) {
            const Diagram before = node;
            bool hasLearnt = true;
            for (std::size_t at = 0; at < parts.size(); ++at) {
                isQuiet.resize(parts.size());
                hasLearnt &= isFinal || !isQuiet[at];
                if (isFinal || !isQuiet[at])
                    isQuiet[at] = !m_relation.learn(parts[at], node);
                node = m_forest.unite(
                    node, fire(node, m_relation.diagramOf(parts[at], Commands::Any), Closure::Any));
            }
            if (node == before && hasLearnt)
                break;
            isFinal = node == before;
        }
        return node;
    });
}

Diagram Reachability::fire(Diagram set, Diagram part, Closure closure)
{
    if (part == Forest::none || !m_forest.spend(1))
        return Forest::none;
    const Level level = m_forest.levelOf(set);
    if (level < m_forest.levelOf(part))
        return m_forest.mapChildren(set, [&](Edge edge) { return image(edge.child, part, closure); });
    Forest::Builder builder(m_forest);
    for (const Edge before : m_forest.edgesOf(set)) {
        for (const Edge after : m_forest.edgesOf(m_forest.childOf(part, before.code)))
            builder.add(after.code, image(before.child, after.child, closure));
    }
    return builder.finish(level);
}

Diagram Reachability::image(Diagram set, Diagram part, Closure closure)
{
    if (part == Forest::end)
        return set;
    return m_forest.memoized({m_image.at(indexOf(closure)), set, part}, [&] {
        const Diagram result = fire(set, part, closure);
        return closure == Closure::None ? result : closeForward(result);
    });
}

// Constrained saturation (Zhao and Ciardo).
Diagram Reachability::backward(Diagram within, Diagram set, Commands commands)
{
    if (set <= Forest::end || set == within)
        return set;
    return m_forest.memoized({m_backward.at(indexOf(commands)), set, within}, [&] {
        const Diagram node = m_forest.mapChildren(set, [&](Edge edge) {
            return backward(m_forest.childOf(within, edge.code), edge.child, commands);
        });
        return closeBackward(within, node, commands);
    });
}

Diagram Reachability::closeBackward(Diagram within, Diagram node, Commands commands)
{
    if (node == Forest::none || node == within || m_relation.partsAt(m_forest.levelOf(node)).empty())
        return node;
    return m_forest.memoized({m_closeBackward.at(indexOf(commands)), node, within}, [&] {
        const std::vector<Relation::PartId> &parts = m_relation.partsAt(m_forest.levelOf(node));
        const Closure closure = commands == Commands::Fair ? Closure::Fair : Closure::Any;
        for (std::size_t next = 0, idle = 0;
             idle < parts.size() && node != within && !m_forest.isInterrupted(); ++next) {
            const Diagram part =
                m_relation.diagramOf(parts[parts.size() - 1 - next % parts.size()], commands);
            const Diagram before =
                std::exchange(node, m_forest.unite(node, unfire(within, node, part, closure)));
            idle = node == before ? idle + 1 : 0;
        }
        return node;
    });
}

Diagram Reachability::unfire(Diagram within, Diagram set, Diagram part, Closure closure)
{
    if (part == Forest::none || !m_forest.spend(1))
        return Forest::none;
    const Level level = m_forest.levelOf(set);
    if (level < m_forest.levelOf(part)) {
        return m_forest.mapChildren(set, [&](Edge edge) {
            return preimage(m_forest.childOf(within, edge.code), edge.child, part, closure);
        });
    }
    Forest::Builder builder(m_forest);
    for (const Edge before : m_forest.edgesOf(within)) {
        for (const Edge after : m_forest.edgesOf(m_forest.childOf(part, before.code)))
            builder.add(before.code,
                        preimage(before.child, m_forest.childOf(set, after.code), after.child, closure));
    }
    return builder.finish(level);
}

Diagram Reachability::preimage(Diagram within, Diagram set, Diagram part, Closure closure)
{
    if (within == Forest::none || set == Forest::none)
        return Forest::none;
    const Commands commands = closure == Closure::Fair ? Commands::Fair : Commands::Any;
    if (part == Forest::end) {
        const Diagram result = m_forest.intersect(set, within);
        return closure == Closure::None ? result : backward(within, result, commands);
    }
    return m_forest.memoized({m_preimage.at(indexOf(closure)), within, set, part}, [&] {
        const Diagram result = unfire(within, set, part, closure);
        return closure == Closure::None ? result : closeBackward(within, result, commands);
    });
}

Diagram Reachability::diagramOf(Relation::PartId part, const MoveFilter &filter)
{
    const MoveId move = m_relation.moveOf(part);
    const Move *made = move ? &filter.cone->rules().moves[move] : nullptr;
    const Moves kind = made && made->way && !made->target ? Moves::Strolls : Moves::Commands;
    const bool isTaken = (filter.moves == Moves::All || filter.moves == kind)
                         && (!move || !filter.cone->rulesOf(move).empty());
    return isTaken ? m_relation.diagramOf(part, filter.commands) : Forest::none;
}

Diagram Reachability::successors(Diagram set, const MoveFilter &filter)
{
    if (set <= Forest::end)
        return Forest::none;
    return m_forest.memoized({filter.operation, set}, [&] {
        Diagram result = m_forest.mapChildren(set, [&](Edge edge) { return successors(edge.child, filter); });
        for (const Relation::PartId part : m_relation.partsAt(m_forest.levelOf(set)))
            result = m_forest.unite(result, fire(set, diagramOf(part, filter), Closure::None));
        return result;
    });
}

Diagram Reachability::predecessors(Diagram within, Diagram set, const MoveFilter &filter)
{
    if (within <= Forest::end || set == Forest::none)
        return Forest::none;
    return m_forest.memoized({filter.operation, set, within}, [&] {
        Diagram result = m_forest.mapChildren(set, [&](Edge edge) {
            return predecessors(m_forest.childOf(within, edge.code), edge.child, filter);
        });
        for (const Relation::PartId part : m_relation.partsAt(m_forest.levelOf(set)))
            result = m_forest.unite(result, unfire(within, set, diagramOf(part, filter), Closure::None));
        return result;
    });
}

} // namespace latchkey::proving
