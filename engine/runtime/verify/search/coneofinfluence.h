#pragma once

#include "play/command.h"
#include "verify/doubt.h"
#include "verify/search/relaxedreachability.h"

namespace latchkey::proving {

/// States with one key have the same future, as far as winning goes.
struct Key
{
    std::string bytes;
    std::size_t positionAt = 0;

    /// All but where the player is.
    [[nodiscard]] std::string_view situation() const { return std::string_view(bytes).substr(0, positionAt); }
    [[nodiscard]] std::string_view position() const { return std::string_view(bytes).substr(positionAt); }
};

/// A command, and what step() made of it.
struct Transition
{
    MoveId move; ///< Absent if only a turn, or time, passes.
    Command command;
    State state;
    bool isFair = true;
};

/// The rules and facts that can still affect the goal after some state. It holds for all states that follow
/// that one.
class ConeOfInfluence
{
public:
    /// By rule, whether it matters in the future that \a reachability sees.
    [[nodiscard]] static std::vector<bool> rulesIn(const Rules &rules,
                                                   const RelaxedReachability &reachability);
    /// For the fair games that follow \a state.
    [[nodiscard]] static ConeOfInfluence ofFairPlay(const Rules &rules, const State &state);

    /// \a id tells its keys from those of any other.
    ConeOfInfluence(const Rules &rules, std::vector<bool> matters, std::uint32_t id = 0);

    [[nodiscard]] const Rules &rules() const { return m_rules; }
    [[nodiscard]] bool matters(RuleId rule) const { return m_matters[rule.value]; }
    [[nodiscard]] auto rulesOf(MoveId move) const
    {
        return (move ? m_rules.moves[move].rules : m_rules.background)
               | std::views::filter([this](RuleId rule) { return matters(rule); })
               | std::views::transform([this](RuleId rule) -> const Rule & { return m_rules.rules[rule]; });
    }
    /// Without a move: whether the background does.
    [[nodiscard]] bool writes(MoveId move, FactId fact) const;
    /// What the move's rules read below the guard \a from.
    [[nodiscard]] std::vector<FactId> readsOf(MoveId move, GuardId from = Guard::root) const;
    /// All that they read, and what decides whether the move is fair, unless \a reachability shows that it
    /// is.
    [[nodiscard]] std::vector<FactId> readsOfFair(MoveId move, const RelaxedReachability &reachability) const;

    /// How many rules matter, which falls as a game nears its end.
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t bytes() const;
    /// If set, a search from here may find a win, but cannot rule one out.
    [[nodiscard]] const std::optional<Doubt> &doubt() const { return m_doubt; }
    /// The facts of its keys, other than flags and the position.
    [[nodiscard]] const std::vector<FactId> &values() const { return m_values; }

    [[nodiscard]] Key keyOf(const State &state) const;
    /// Quicker, for a step from a state with the key \a before.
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
