#include "verify/rules/indexing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace latchkey::proving {

namespace {

// A timer that does not matter still makes the window stop the clock at other moments. Whole seconds stand
// for those.
double grainOf(const Rules &rules, const Remarks &remarks)
{
    constexpr long long perSecond = 1000;
    constexpr double longest = 1e6;
    std::set<MarkId> relevant;
    for (const FactId fact : rules.facts.ids()) {
        const Fact::Kind kind = rules.facts[fact].kind;
        if ((kind == Fact::Kind::Pending || kind == Fact::Kind::Timer) && !rules.writers[fact].empty())
            relevant.insert({rules.facts[fact].subject});
    }
    long long grain = rules.story.readsTime ? perSecond : 0;
    for (const auto &[mark, seconds] : remarks.durations) {
        const bool isExact = relevant.contains(mark) && seconds && std::abs(*seconds) < longest;
        grain = std::gcd(grain, isExact ? std::llround(*seconds * perSecond) : perSecond);
    }
    return grain == 0 ? 1 : static_cast<double>(grain) / perSecond;
}

/// The waits after which only constants are written, independently of all that runs after any wait.
std::set<MarkId> idempotentWaits(const Rules &rules)
{
    std::map<MarkId, std::pair<Reads, std::vector<FactId>>> effects;
    std::set<FactId> read;
    std::set<FactId> written;
    std::set<MarkId> computing;
    for (const RuleId id : rules.background) {
        const Rule &rule = rules.rules[id];
        if (!rule.resumed)
            continue;
        auto &[reads, writes] = effects[rule.resumed];
        reads.add(rule.reads);
        rules.addGuardReads(reads, rule.guard);
        read.insert(reads.facts.begin(), reads.facts.end());
        written.insert(writes.emplace_back(rule.fact));
        if (rule.fact > Fact::lost && rule.fact != Fact::clock
            && (!rule.value || !rules.facts[rule.fact].hasValue()))
            computing.insert(rule.resumed);
    }
    std::set<MarkId> marks;
    for (const auto &[mark, effect] : effects) {
        const auto isUnsteady = [&](FactId fact) {
            return (written.contains(fact) && fact != Fact::clock) || fact == Fact::luck;
        };
        if (!computing.contains(mark) && std::ranges::none_of(effect.first.facts, isUnsteady)
            && std::ranges::none_of(effect.second,
                                    [&](FactId fact) { return read.contains(fact) && fact != Fact::clock; }))
            marks.insert(mark);
    }
    return marks;
}

} // namespace

void analyseTiming(Rules &rules, const Remarks &remarks)
{
    rules.timing.grain = grainOf(rules, remarks);
    rules.timing.idempotent = idempotentWaits(rules);
}

} // namespace latchkey::proving
