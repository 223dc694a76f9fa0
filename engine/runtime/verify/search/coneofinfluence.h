#pragma once

#include "play/command.h"
#include "verify/doubt.h"
#include "verify/search/relaxedreachability.h"

namespace latchkey::proving {

/// A state projected onto a cone of influence. States with equal keys are equivalent as far as winning goes.
struct Key
{
    std::string bytes;
    std::size_t positionAt = 0;

    /// The part of the key that does not describe the player's position.
    [[nodiscard]] std::string_view situation() const { return std::string_view(bytes).substr(0, positionAt); }
    [[nodiscard]] std::string_view position() const { return std::string_view(bytes).substr(positionAt); }
};

/// A command, and the state that step() produced from it.
struct Transition
{
    MoveId move; ///< Absent if only a turn, or time, passes.
    Command command;
    State state;
    bool isFair = true;
    /// The points that the hero walks to first, to keep clear of zones. Those walks are no turns.
    std::vector<Point> detour;

    [[nodiscard]] std::vector<Command> commands() const;
};

/// Cone-of-influence reduction: the rules and facts that can still affect the goal after some state. The cone
/// stays valid for every state that is reachable from that one.
class ConeOfInfluence
{
public:
    /// For each rule, whether it can still affect the goal, given what \a reachability finds possible.
    [[nodiscard]] static std::vector<bool> rulesIn(const Rules &rules,
                                                   const RelaxedReachability &reachability);
    /// The cone for the states that fair commands can reach from \a state.
    [[nodiscard]] static ConeOfInfluence ofFairPlay(const Rules &rules, const State &state);

    /// \a id is written into every key, so that the keys of different cones never collide.
    ConeOfInfluence(const Rules &rules, std::vector<bool> matters, std::uint32_t id = 0);

    [[nodiscard]] const Rules &rules() const { return m_rules; }
    [[nodiscard]] bool matters(RuleId rule) const { return m_matters[rule.value]; }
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
    /// The facts that a key encodes, other than flags and the position.
    [[nodiscard]] const std::vector<FactId> &values() const { return m_values; }

    [[nodiscard]] Key keyOf(const State &state) const;
    /// The key of the state after \a step. It is faster because it reuses \a before, the key of the previous
    /// state, when only the position can have changed.
    [[nodiscard]] Key keyOf(const Transition &step, const Key &before) const;
    void encode(FactId id, const State &state, std::string &bytes) const;
    /// Whether a key would tell the two states apart by \a fact.
    [[nodiscard]] bool differs(FactId fact, const State &one, const State &other) const;

    /// Plays every command, fair or not, that matters in \a state, and whose move \a wanted accepts.
    [[nodiscard]] std::vector<Transition> steps(const State &state,
                                                const std::function<bool(MoveId)> &wanted = {}) const;
    /// Whether \a step changed something that no command ever changes back.
    [[nodiscard]] bool isLasting(const State &before, const Transition &step) const;

private:
    struct Bit
    {
        ThingId thing;
        Flag flag = Flag::Visible;
    };

    void include(FactId id, Place place);
    void encodePosition(const State &state, Key &key) const;
    [[nodiscard]] bool onlyMoves(MoveId move) const;
    [[nodiscard]] bool passesGate(MoveId move, const State &state) const;
    [[nodiscard]] std::vector<Command> commandsOf(const Move &move, const State &state) const;
    void addMove(MoveId id, const State &state, std::vector<Transition> &steps) const;
    void addWaits(const State &state, std::vector<Transition> &steps) const;
    void addStep(const State &state, Transition step, std::vector<Transition> &steps) const;

    const Rules &m_rules;
    std::vector<bool> m_matters;
    std::uint32_t m_id;
    std::size_t m_size = 0;
    bool m_turnsMatter = false;
    bool m_backgroundOnlyMoves = false;
    std::optional<Doubt> m_doubt;
    std::vector<Bit> m_flags;
    std::vector<FactId> m_values;
    std::vector<FactId> m_positions;
};

} // namespace latchkey::proving
