#pragma once

#include "verify/budget.h"
#include "verify/symbolic/statespace.h"

namespace latchkey::proving {

/// Finds paths in an explored StateSpace, by breadth-first search on sets, and plays them in the interpreter.
///
/// Its path is the shortest if that is cheap to find. Otherwise it goes from one lasting change to the
/// nearest next one, and never leaves the states from which its target can be reached.
class Navigator
{
public:
    enum class Target : std::uint8_t {
        Win,
        Progress, ///< The nearest lasting change after which a win is still possible, or a win.
        DeadEnd,  ///< By fair commands, if they lead to one.
    };

    enum class Fortune : std::uint8_t {
        AsDrawn,  ///< The state's generator decides, and the path adapts to it.
        AsNeeded, ///< The path has the luck that suits it.
    };

    struct Way
    {
        Path path; ///< If it does not arrive, it ends where that was still possible.
        bool arrives = false;
        bool isShortest = false;
    };

    Navigator(StateSpace &space, Meter &meter, Target target);

    /// Whether some luck leads from \a start to the target.
    [[nodiscard]] bool canArrive(const State &start);
    [[nodiscard]] Way travel(const State &start, Fortune fortune);

private:
    /// The states after each step, without the first.
    using Plan = std::vector<Codes>;

    [[nodiscard]] std::optional<Plan> shortestPlan(const Codes &from);
    [[nodiscard]] std::optional<Plan> planProgress(const State &state, const Codes &from);
    [[nodiscard]] std::optional<Plan> planNearby(const ConeOfInfluence &cone, const State &state);
    [[nodiscard]] std::optional<Plan> search(const Codes &from, const ConeOfInfluence &cone,
                                             const std::function<Diagram(Diagram)> &arrivals,
                                             std::size_t mostWork);
    [[nodiscard]] std::optional<Transition> stepBetween(const State &state, const Codes &from,
                                                        const Codes &to);
    [[nodiscard]] Path asPlayed(State real, Path path) const;

    StateSpace &m_space;
    Meter &m_meter;
    Forest &m_forest;
    const Rules &m_rules;
    Target m_target;
    Commands m_commands = Commands::Fair;
    Diagram m_goal;
    Diagram m_corridor; ///< The states from which the goal can be reached.
    std::size_t m_workForShortest;
};

} // namespace latchkey::proving
