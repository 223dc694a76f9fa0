#include "verify/symbolic/slicer.h"

#include "model/sortedset.h"
#include "play/world.h"
#include "verify/space/footprint.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

template <typename T>
void append(std::vector<T> &list, const std::vector<T> &more)
{
    list.insert(list.end(), more.begin(), more.end());
}

std::optional<Level> lastOf(const std::vector<Level> &levels)
{
    return levels.empty() ? std::nullopt : std::optional(levels.back());
}

bool anyIsLive(const std::vector<std::size_t> &writes, const std::vector<bool> &live)
{
    return std::ranges::any_of(writes, [&](std::size_t write) { return live[write]; });
}

} // namespace

Slicer::Context::Context(const Rules &rules, const Layout &layout)
    : rules(rules)
    , layout(layout)
{
    m_sheetRules.resize(rules.story.locations.size());
    for (const std::vector<RuleId> *list : {&rules.background, &rules.backgroundFouls}) {
        for (const RuleId rule : *list) {
            const std::span<const PatchId> patches = rules.sheetPatchesOf(rules.rules[rule]);
            if (patches.empty())
                m_otherBackground.push_back(rule);
            for (const PatchId patch : patches)
                m_sheetRules[rules.patches[patch].location].push_back(rule);
        }
    }
}

const Fold &Slicer::Context::foldOf(TestId test)
{
    return m_folds.try_emplace(test, rules, layout, rules.tests[test]).first->second;
}

std::vector<RuleId> Slicer::Context::rulesOf(MoveId move, LocationId location) const
{
    std::vector<RuleId> all;
    if (location) {
        all = m_sheetRules[location];
        std::ranges::copy_if(m_otherBackground, std::back_inserter(all),
                             [&](RuleId rule) { return !move || !rules.rules[rule].resumed; });
    }
    if (move) {
        append(all, rules.moves[move].rules);
        append(all, rules.moves[move].fouls);
    }
    std::set<LocationId> visited{location};
    for (std::size_t at = 0; at < all.size(); ++at) {
        const Rule &rule = rules.rules[all[at]];
        if (rule.fact == Fact::location && visited.insert(rules.patches[rule.destination()].location).second)
            append(all, m_sheetRules[rules.patches[rule.destination()].location]);
    }
    makeSet(all);
    return all;
}

Slicer::Slicer(Context &context, MoveId move, const State *position)
    : m_context(context)
    , m_move(move)
    , m_location(position ? position->location : LocationId{})
{
    const Story &story = context.rules.story;
    for (const ThingId walker : story.walkers) {
        if (position && story.things[walker].walker->isAdrift)
            append(m_floors, context.layout.floorsOf(World(story, *position).home(walker)));
    }
    addChecks(context.rulesOf(move, m_location));
    m_bytes = sizeof(Slicer) + size() * (sizeof(Check) + bytesPerEntry);
}

void Slicer::addChecks(std::span<const RuleId> ruleIds)
{
    const Rules &rules = m_context.rules;
    std::map<GuardId, bool> isBackground;
    for (const RuleId id : ruleIds) {
        for (GuardId at = rules.rules[id].guard; at != Guard::root; at = rules.guards[at].parent) {
            if (!rules.guards[at].isForFairness
                && !isBackground.try_emplace(at, !rules.rules[id].move).second)
                break;
        }
    }
    const std::vector<GuardId> guards(std::views::keys(isBackground).begin(),
                                      std::views::keys(isBackground).end());
    const auto checkOf = [&](GuardId guard) {
        while (guard != Guard::root && rules.guards[guard].isForFairness)
            guard = rules.guards[guard].parent;
        return guard == Guard::root
                   ? top
                   : static_cast<std::size_t>(std::ranges::lower_bound(guards, guard) - guards.begin());
    };

    std::map<std::size_t, std::size_t> lastChildOf;
    for (const auto &[id, followsAnything] : isBackground) {
        const Guard &guard = rules.guards[id];
        const Test &test = rules.tests[guard.test];
        Check check{
            .test = guard.test, .fold = &m_context.foldOf(guard.test), .parent = checkOf(guard.parent)};
        check.isRepeated = followsAnything || (test.steers && !test.picksFirst)
                           || (check.parent != top && m_checks[check.parent].isRepeated);
        if (check.parent != top && rules.tests[m_checks[check.parent].test].picksFirst)
            check.previousSibling =
                std::exchange(lastChildOf.try_emplace(check.parent, top).first->second, m_checks.size());
        m_checks.push_back(std::move(check));
    }
    for (const RuleId id : ruleIds) {
        const Rule &rule = rules.rules[id];
        const std::optional<Level> level =
            rule.fact == Fact::location ? m_context.layout.levelOf(rules.patches[rule.destination()].location)
                                        : m_context.layout.levelOf(rule.fact);
        m_writes.push_back({&rule, checkOf(rule.guard), level, levelsOf(m_context.layout, rule.reads.facts)});
    }
    linkWrites(guards);
}

void Slicer::linkWrites(std::span<const GuardId> guards)
{
    std::map<FactId, std::vector<std::size_t>> writesOf;
    for (std::size_t write = 0; write < m_writes.size(); ++write)
        writesOf[m_writes[write].rule->fact].push_back(write);
    for (Write &write : m_writes) {
        if (write.rule->value && m_context.rules.facts[write.rule->fact].hasValue()) {
            std::ranges::copy_if(
                writesOf[write.rule->fact], std::back_inserter(write.rivals),
                [&](std::size_t other) { return m_writes[other].rule->value != write.rule->value; });
        }
    }
    for (std::size_t at = 0; at < m_checks.size(); ++at) {
        Check &check = m_checks[at];
        // The background's guards follow all writes, but its writes come before none of the move's guards.
        const auto mayComeFirst = [&](const Rule &rule) {
            return check.isRepeated || (rule.move && rule.nextGuard <= guards[at]);
        };
        for (const FactId fact : m_context.rules.tests[check.test].reads.facts) {
            const auto writes = writesOf.find(fact);
            for (const std::size_t write :
                 writes == writesOf.end() ? std::span<std::size_t>() : writes->second) {
                const Rule &rule = *m_writes[write].rule;
                if (!mayComeFirst(rule))
                    continue;
                check.disturbers.push_back(write);
                if (rule.mayEnable(check.test))
                    check.enablers.push_back(write);
            }
        }
    }
}

const Slicer::Slice *Slicer::begin(const State &state)
{
    std::vector<Status> statuses(size());
    evaluate(statuses, std::nullopt, state);
    return sliceFor(std::move(statuses), std::nullopt);
}

const Slicer::Slice *Slicer::refine(const Slice &slice, Level level, const State &state)
{
    std::vector<Status> statuses = slice.statuses;
    evaluate(statuses, level, state);
    return sliceFor(std::move(statuses), level);
}

void Slicer::evaluate(std::vector<Status> &statuses, std::optional<Level> level, const State &state) const
{
    const Rules &rules = m_context.rules;
    for (std::size_t at = 0; at < m_checks.size(); ++at) {
        if (statuses[at].truth == Truth::Open)
            evaluate(m_checks[at], statuses[at], level, state);
    }
    for (std::size_t at = 0; at < m_writes.size(); ++at) {
        const Rule &rule = *m_writes[at].rule;
        Truth &truth = statuses[m_checks.size() + at].truth;
        if (truth == Truth::Open && level && m_writes[at].level == level && rule.value
            && rules.facts[rule.fact].hasValue())
            truth = rules.valueOf(rule.fact, state) == *rule.value ? Truth::Holds : Truth::Fails;
    }
}

void Slicer::evaluate(const Check &check, Status &status, std::optional<Level> level,
                      const State &state) const
{
    constexpr double largestSum = 10'000;
    const Rules &rules = m_context.rules;
    const Test &test = rules.tests[check.test];
    const Fold &fold = *check.fold;
    if (test.kind == Test::Kind::Opaque)
        return;
    if (lastOf(fold.levels) == level) {
        status = {rules.holds(check.test, state) ? Truth::Holds : Truth::Fails};
        return;
    }
    for (const Fold::Term &term : fold.terms) {
        if (lastOf(term.levels) != level)
            continue;
        const Value value = fold.valueOf(term, rules, test, state);
        if (fold.kind == Fold::Kind::Covers) {
            status.needsAll |= value.isTrue();
        } else if (fold.kind == Fold::Kind::Sum) {
            const double sum = status.sum + value.toNumber();
            status.needsAll |= value.isText() || sum != std::floor(sum) || std::abs(sum) > largestSum;
            status.sum = static_cast<std::int16_t>(status.needsAll ? 0 : sum);
        } else if (value.isTrue() == (fold.kind == Fold::Kind::Any)) {
            status = {value.isTrue() == test.wanted ? Truth::Holds : Truth::Fails};
            return;
        }
    }
}

// A least fixed point, as in RelaxedReachability.
std::vector<bool> Slicer::liveWrites(const std::vector<Status> &statuses) const
{
    std::vector<bool> live(m_writes.size());
    std::vector<bool> isOpen(m_checks.size());
    std::vector<bool> isOvertaken(m_checks.size());
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t at = 0; at < m_checks.size(); ++at) {
            const Check &check = m_checks[at];
            const Truth truth = statuses[at].truth;
            isOvertaken[at] = check.previousSibling != top
                              && (isOvertaken[check.previousSibling]
                                  || (statuses[check.previousSibling].truth == Truth::Holds
                                      && !anyIsLive(m_checks[check.previousSibling].disturbers, live)));
            isOpen[at] = (check.parent == top || isOpen[check.parent]) && !isOvertaken[at]
                         && truth != Truth::Irrelevant
                         && (truth != Truth::Fails || anyIsLive(check.enablers, live));
        }
        for (std::size_t at = 0; at < m_writes.size(); ++at) {
            const Write &write = m_writes[at];
            const Truth isIdle = statuses[m_checks.size() + at].truth;
            if (!live[at] && (write.check == top || isOpen[write.check]) && isIdle != Truth::Irrelevant
                && (isIdle != Truth::Holds || anyIsLive(write.rivals, live)))
                live[at] = grew = true;
        }
    }
    return live;
}

const Slicer::Slice *Slicer::sliceFor(std::vector<Status> statuses, std::optional<Level> level)
{
    const std::vector<bool> live = liveWrites(statuses);
    const Layout &layout = m_context.layout;
    const std::optional<Level> engagement = layout.engagement();
    const std::optional<Level> clock = layout.levelOf(Fact::clock);
    Slice slice{.needed = m_floors};
    if (m_location)
        slice.written.push_back(layout.levelOf(m_location));
    else if (engagement)
        slice.needed.push_back(*engagement);
    bool mayAct = clock && !m_move;
    if (mayAct)
        slice.written.push_back(*clock);
    std::vector<bool> isRelevant(m_checks.size());
    for (std::size_t at = 0; at < m_writes.size(); ++at) {
        const Write &write = m_writes[at];
        Status &status = statuses[m_checks.size() + at];
        if (!live[at]) {
            status = {Truth::Irrelevant};
            continue;
        }
        mayAct |= write.rule->move == m_move && write.rule->fact != Fact::unfair;
        append(slice.needed, write.reads);
        if (write.level)
            slice.written.push_back(*write.level);
        if (engagement && mayEngage(*write.rule))
            slice.written.push_back(*engagement);
        if (write.level && write.rule->value && status.truth == Truth::Open)
            slice.watched.push_back(*write.level);
        for (std::size_t above = write.check; above != top && !isRelevant[above];
             above = m_checks[above].parent)
            isRelevant[above] = true;
    }
    if (!mayAct || slice.written.empty())
        return nullptr;
    for (std::size_t at = 0; at < m_checks.size(); ++at) {
        if (isRelevant[at])
            addNeeds(m_checks[at], statuses[at], !anyIsLive(m_checks[at].disturbers, live), level, slice);
        else
            statuses[at] = {Truth::Irrelevant};
    }
    append(slice.needed, slice.written);
    makeSet(slice.needed);

    std::string key(reinterpret_cast<const char *>(statuses.data()), statuses.size() * sizeof(Status));
    key.append(reinterpret_cast<const char *>(slice.needed.data()), slice.needed.size() * sizeof(Level));
    const auto [entry, isNew] = m_slices.try_emplace(std::move(key));
    if (isNew) {
        makeSet(slice.written);
        makeSet(slice.watched);
        slice.statuses = std::move(statuses);
        entry->second = std::move(slice);
        m_bytes += 3 * entry->first.size() + 3 * bytesPerEntry;
    }
    return &entry->second;
}

/// Whether \a rule may change Slot::isEngagement.
bool Slicer::mayEngage(const Rule &rule) const
{
    const Layout &layout = m_context.layout;
    if (rule.fact == Fact::location)
        return layout.hasSheet(m_context.rules.patches[rule.destination()].location)
               != layout.hasSheet(m_location);
    return rule.fact <= Fact::menus;
}

void Slicer::addNeeds(const Check &check, const Status &status, bool isSteady, std::optional<Level> level,
                      Slice &slice) const
{
    const Test &test = m_context.rules.tests[check.test];
    const Fold &fold = *check.fold;
    if (test.picksFirst)
        return;
    if (!isSteady || status.needsAll)
        append(slice.needed, fold.levels);
    if (status.truth != Truth::Open)
        return;
    append(slice.needed, fold.rest);
    if (test.kind != Test::Kind::Opaque)
        slice.watched.push_back(fold.levels.back());
    for (const Fold::Term &term : fold.terms) {
        if (lastOf(term.levels) > level)
            append(slice.needed, term.levels);
        if (!term.levels.empty())
            slice.watched.push_back(term.levels.back());
    }
}

} // namespace latchkey::proving
