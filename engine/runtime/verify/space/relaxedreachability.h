#pragma once

#include "verify/rules/rules.h"

#include <span>

namespace latchkey::proving {

/// Relaxed reachability, using the delete relaxation from planning: a test that has once been true stays
/// true. This over-approximates what can happen after a state, so whatever it rules out is impossible.
class RelaxedReachability
{
public:
    enum class Play : std::uint8_t { Fair, Any };

    /// The moves in \a without are never made.
    RelaxedReachability(const Rules &rules, const State &state, Play play,
                        std::span<const MoveId> without = {});

    [[nodiscard]] bool mayHold(TestId test) const;
    [[nodiscard]] bool mayChange(FactId fact) const { return m_changes[fact.value] != 0; }
    /// Whether the rule may run, and the fact that it writes may change.
    [[nodiscard]] bool isLive(RuleId rule) const
    {
        return m_runs[rule.value] != 0 && mayChange(m_rules.rules[rule].fact);
    }
    /// The rules that may run, whether or not they are live.
    [[nodiscard]] const std::vector<RuleId> &running() const { return m_running; }
    /// Whether fair commands may win. The answer does not depend on the Play that was asked for.
    [[nodiscard]] bool mayWin() const { return m_mayWin; }
    /// Whether \a move may commit a foul. An absent move asks whether the background may make any command
    /// unfair.
    [[nodiscard]] bool mayBeUnfair(MoveId move) const;
    /// Whether any test that may be reached, or any rule that may run, has to do with a fact that \a isOne
    /// accepts.
    [[nodiscard]] bool dependsOn(const std::function<bool(FactId)> &isOne) const;

private:
    enum class Truth : std::uint8_t { Untried, False, Possible };

    void passFirstGuards();
    void spread(std::span<const MoveId> without);
    void pass(GuardId guard);
    void run(RuleId id);
    void enable(TestId test);

    const Rules &m_rules;
    const State &m_state;
    mutable std::vector<Truth> m_tests;
    std::vector<std::uint8_t> m_passed;
    std::vector<std::uint8_t> m_runs;
    std::vector<std::uint8_t> m_changes;
    std::vector<RuleId> m_running;
    std::vector<GuardId> m_open;
    std::vector<GuardId> m_unfair; ///< Guards for fairness whose test failed.
    bool m_mayWin = false;
};

} // namespace latchkey::proving
