#pragma once

#include "verify/rules/rules.h"

#include <span>

namespace latchkey::proving {

/// Finds all that may happen after a state, by the delete relaxation: nothing that was once true ever turns
/// false. It finds more than can really happen, so what it rules out is impossible.
class RelaxedReachability
{
public:
    enum class Play : std::uint8_t { Fair, Any };

    /// The moves in \a without are never made.
    RelaxedReachability(const Rules &rules, const State &state, Play play,
                        std::span<const MoveId> without = {});

    [[nodiscard]] bool mayHold(TestId test) const;
    [[nodiscard]] bool mayChange(FactId fact) const { return m_changes[fact.value] != 0; }
    /// Whether the rule may run, and its fact may differ from what it writes.
    [[nodiscard]] bool isLive(RuleId rule) const
    {
        return m_runs[rule.value] != 0 && mayChange(m_rules.rules[rule].fact);
    }
    /// Those that may run, live or not.
    [[nodiscard]] const std::vector<RuleId> &running() const { return m_running; }
    /// By fair commands, whichever it was made for.
    [[nodiscard]] bool mayWin() const { return m_mayWin; }
    /// Without a move: whether the background may make any command unfair.
    [[nodiscard]] bool mayBeUnfair(MoveId move) const;

private:
    enum class Truth : std::uint8_t { Untried, False, Possible };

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
