#pragma once

#include "verify/doubt.h"
#include "verify/space/relaxedreachability.h"

namespace latchkey::proving {

/// Cone-of-influence reduction: the rules and facts that can still affect the goal after some state. The cone
/// stays valid for every state that is reachable from that one.
class ConeOfInfluence
{
public:
    struct Bit
    {
        FactId fact;
        ThingId thing;
        Flag flag = Flag::Visible;
    };

    /// For each rule, whether it can still affect the goal, given what \a reachability finds possible.
    [[nodiscard]] static std::vector<bool> rulesIn(const Rules &rules,
                                                   const RelaxedReachability &reachability);
    /// The cone for the states that fair commands can reach from \a state.
    [[nodiscard]] static ConeOfInfluence ofFairPlay(const Rules &rules, const State &state);
    /// The cone for every state.
    [[nodiscard]] static ConeOfInfluence whole(const Rules &rules);

    /// \a id is written into every key, so that the keys of different cones never collide.
    ConeOfInfluence(const Rules &rules, std::vector<bool> matters, std::uint32_t id = 0);

    [[nodiscard]] const Rules &rules() const { return m_rules; }
    [[nodiscard]] std::uint32_t id() const { return m_id; }
    [[nodiscard]] bool matters(RuleId rule) const { return m_matters[rule.value]; }
    /// Whether a rule of the cone reads \a fact.
    [[nodiscard]] bool includes(FactId fact) const { return m_included[fact.value]; }
    [[nodiscard]] auto rulesOf(MoveId move) const
    {
        return (move ? m_rules.moves[move].rules : m_rules.background)
               | std::views::filter([this](RuleId rule) { return matters(rule); })
               | std::views::transform([this](RuleId rule) -> const Rule & { return m_rules.rules[rule]; });
    }
    /// Whether a rule of \a move in the cone writes \a fact. An absent move means the background rules.
    [[nodiscard]] bool writes(MoveId move, FactId fact) const;
    /// The facts that the move's rules read, including those that their guards below \a from test.
    [[nodiscard]] std::vector<FactId> readsOf(MoveId move, GuardId from = Guard::root) const;
    /// Like readsOf(), plus the facts that decide whether the move is fair. Fouls that \a reachability rules
    /// out are ignored.
    [[nodiscard]] std::vector<FactId> readsOfFair(MoveId move, const RelaxedReachability &reachability) const;

    /// The number of rules in the cone. It falls as a game nears its end.
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t bytes() const;
    /// If set, a search from here may find a win, but cannot rule one out.
    [[nodiscard]] const std::optional<Doubt> &doubt() const { return m_doubt; }
    /// Whether merely letting a turn or time pass may change something.
    [[nodiscard]] bool turnsMatter() const { return m_turnsMatter; }

    /// The facts that a key encodes are of these three sorts. The flags are in the order of their facts.
    [[nodiscard]] const std::vector<Bit> &flags() const { return m_flags; }
    [[nodiscard]] const std::vector<FactId> &values() const { return m_values; }
    [[nodiscard]] const std::vector<FactId> &positions() const { return m_positions; }
    /// The waits and the timers that matter. They are encoded together, as Fact::clock.
    [[nodiscard]] const std::vector<MarkId> &waits() const { return m_waits; }
    [[nodiscard]] const std::vector<MarkId> &timers() const { return m_timers; }

private:
    void include(FactId id, Place place);

    const Rules &m_rules;
    std::vector<bool> m_matters;
    std::vector<bool> m_included;
    std::uint32_t m_id;
    std::size_t m_size = 0;
    bool m_turnsMatter = false;
    std::optional<Doubt> m_doubt;
    std::vector<Bit> m_flags;
    std::vector<FactId> m_values;
    std::vector<FactId> m_positions;
    std::vector<MarkId> m_waits;
    std::vector<MarkId> m_timers;
};

} // namespace latchkey::proving
