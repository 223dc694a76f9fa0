#include "verify/search/mechanism.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostSettings = 256;

} // namespace

Mechanism::Mechanism(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &start,
                     FactId fact)
{
    if (gather(cone, rest, fact))
        explore(cone, start);
}

bool Mechanism::gather(const ConeOfInfluence &cone, const RelaxedReachability &rest, FactId fact)
{
    const Rules &rules = cone.rules();
    for (std::vector<FactId> open{fact}; !open.empty();) {
        const FactId next = open.back();
        open.pop_back();
        if (!rules.facts[next].hasValue())
            return false;
        if (!m_facts.insert(next).second)
            continue;
        for (const RuleId writer : rules.writers[next]) {
            const MoveId move = rules.rules[writer].move;
            if (!rest.isLive(writer))
                continue;
            if (!move || rules.moves[move].choice || rules.moves[move].involvesCreated())
                return false;
            // Whether such a move can be made depends on floors that its rules do not read.
            if (const PatchId patch = rules.moves[move].patch; patch && !rules.patches.isPermanent(patch))
                return false;
            if (!m_moves.insert(move).second)
                continue;
            for (const RuleId rule : rules.moves[move].rules) {
                if (cone.matters(rule) && rest.isLive(rule))
                    open.push_back(rules.rules[rule].fact);
            }
        }
    }
    return std::ranges::all_of(m_moves, [&](MoveId move) {
        return std::ranges::all_of(cone.readsOfFair(move, rest), [&](FactId read) {
            return m_facts.contains(read) || !rest.mayChange(read)
                   || (read == Fact::location && rules.moves[move].location);
        });
    });
}

// The mechanism's moves read no other fact that changes, so the player can be placed directly on the patch
// of each move instead of walking there.
void Mechanism::explore(const ConeOfInfluence &cone, const State &start)
{
    std::vector<State> states;
    std::map<std::string, std::size_t> settings;
    const auto settingOf = [&](const State &state) {
        std::string bytes;
        for (const FactId fact : m_facts)
            encode(cone, fact, state, bytes);
        const auto [setting, isNew] = settings.try_emplace(std::move(bytes), states.size());
        if (isNew)
            states.push_back(state);
        return setting->second;
    };
    settingOf(start);
    for (std::size_t from = 0; from < states.size(); ++from) {
        if (states.size() > mostSettings)
            return;
        for (const MoveId move : m_moves) {
            State state = states[from];
            const PatchId home = cone.rules().patches.ofPlayer(start);
            const std::span<const PatchId> given = cone.rules().originsOf(move);
            const std::span<const PatchId> origins = given.empty() ? std::span(&home, 1) : given;
            cone.rules().patches.teleport(state, origins.front());
            state.menus.clear();
            state.ended = false;
            for (const Transition &step :
                 successors(cone, state, [move](MoveId other) { return other == move; })) {
                const std::size_t to = settingOf(step.state);
                for (const PatchId origin : step.isFair ? origins : std::span<const PatchId>())
                    m_changes.push_back({from, to, origin});
            }
        }
    }
    m_settings = states.size();
}

bool Mechanism::canBeResetFrom(const std::set<PatchId> &patches) const
{
    std::set<std::size_t> resettable{0};
    for (std::size_t before = 0;
         m_settings > 0 && std::exchange(before, resettable.size()) != resettable.size();) {
        for (const Change &change : m_changes) {
            if (resettable.contains(change.to) && patches.contains(change.patch))
                resettable.insert(change.from);
        }
    }
    return resettable.size() == m_settings;
}

} // namespace latchkey::proving
