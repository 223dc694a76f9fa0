#include "verify/rules/indexing.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

void listWriters(Rules &rules)
{
    rules.writers = {};
    rules.writers.resize(rules.facts.size());
    for (const RuleId rule : rules.rules.ids())
        rules.writers[rules.rules[rule].fact].push_back(rule);
    rules.backgroundFouls.clear();
    for (const MoveId move : rules.moves.ids())
        rules.moves[move].fouls.clear();
    for (const RuleId foul : rules.writers[Fact::unfair]) {
        const MoveId move = rules.rules[foul].move;
        (move ? rules.moves[move].fouls : rules.backgroundFouls).push_back(foul);
    }
}

/// Returns the opening's rules that matter. They leave the table too.
std::vector<Rule> prune(Rules &rules, std::size_t firstOpeningRule)
{
    listWriters(rules);
    const std::vector<bool> matters = rulesThatMatter(rules, [](RuleId) { return true; });
    Table<Rule> kept;
    std::vector<Rule> opening;
    for (const RuleId id : rules.rules.ids()) {
        if (matters[id.value] && id.value < firstOpeningRule)
            kept.add(std::move(rules.rules[id]));
        else if (matters[id.value])
            opening.push_back(std::move(rules.rules[id]));
    }
    rules.rules = std::move(kept);
    listWriters(rules);
    return opening;
}

/// Links only the guards that lead to a rule.
void linkGuards(Rules &rules)
{
    std::vector<bool> linked(rules.guards.size());
    for (const RuleId id : rules.rules.ids()) {
        const Rule &rule = rules.rules[id];
        rules.guards[rule.guard].rules.push_back(id);
        if (rule.fact != Fact::unfair)
            (rule.move ? rules.moves[rule.move].rules : rules.background).push_back(id);
        for (GuardId at = rule.guard; at != Guard::root && !linked[at.value]; at = rules.guards[at].parent) {
            linked[at.value] = true;
            rules.guards[rules.guards[at].parent].children.push_back(at);
            rules.tests[rules.guards[at].test].guards.push_back(at);
        }
    }
}

void sortFirstGuards(Rules &rules)
{
    rules.guardsAt.resize(rules.patches.all().size());
    rules.guardsOnCarried.resize(rules.story.things.size());
    for (const GuardId id : rules.guards[Guard::root].children) {
        const Test &test = rules.tests[rules.guards[id].test];
        const Fact read =
            test.kind == Test::Kind::Is && test.wanted ? rules.facts[test.reads.facts.front()] : Fact();
        if (test.kind == Test::Kind::At) {
            for (const PatchId patch : test.patches)
                rules.guardsAt[patch].push_back(id);
        } else if (read.isCarried() && !rules.guards[id].isForFairness) {
            rules.guardsOnCarried[{read.subject}].push_back(id);
        } else {
            rules.otherFirstGuards.push_back(id);
        }
    }
}

// Finds the lowest common ancestor of the guards of the move's rules, and then moves above any test that
// steers. A parent always has a lower id than its child.
GuardId gateOf(const Rules &rules, const Move &move)
{
    GuardId gate = rules.rules[move.rules.front()].guard;
    for (const RuleId rule : move.rules) {
        for (GuardId other = rules.rules[rule].guard; other != gate;) {
            GuardId &younger = other > gate ? other : gate;
            younger = rules.guards[younger].parent;
        }
    }
    rules.climb(gate, Guard::root, [&](const Guard &guard) {
        if (rules.tests[guard.test].steers)
            gate = guard.parent;
    });
    return gate;
}

void listMoves(Rules &rules)
{
    rules.movesAt.resize(rules.story.locations.size());
    rules.movesOnCarried.resize(rules.story.things.size());
    rules.movesIn.resize(rules.story.menus.size());
    for (const MoveId id : rules.moves.ids()) {
        Move &move = rules.moves[id];
        if (move.rules.empty())
            continue;
        move.gate = gateOf(rules, move);
        if (move.menu)
            rules.movesIn[move.menu].push_back(id);
        else if (move.location)
            rules.movesAt[move.location].push_back(id);
        else if (move.targetIsCarried && move.target.thing)
            rules.movesOnCarried[move.target.thing].push_back(id);
        else
            rules.movesAnywhere.push_back(id);
    }
}

/// Tries tests on a state in which one fact has been given a constant.
class Trial
{
public:
    explicit Trial(const Rules &rules)
        : m_rules(rules)
        , m_state(State::initial(rules.story))
    {}

    bool mayEnable(const Rule &rule, TestId id)
    {
        const Test &test = m_rules.tests[id];
        const Fact &fact = m_rules.facts[rule.fact];
        if (test.kind == Test::Kind::InMenu)
            return rule.openedMenu() == test.menu;
        if (!rule.value)
            return true;
        if (test.kind == Test::Kind::Equals)
            return rule.value == test.value;
        if (test.kind == Test::Kind::Is || test.kind == Test::Kind::CarriesAny)
            return rule.value->isTrue() == test.wanted;
        // A cover can only cause a miss by appearing, and a hit by disappearing.
        if (test.kind == Test::Kind::Hits && fact.kind == Fact::Kind::Flag)
            return (rule.value->isTrue() == (fact.flag() == Flag::Visible)) != test.wanted;
        if (test.reads.facts.size() > 1 || test.kind == Test::Kind::Hits || test.kind == Test::Kind::Arrives)
            return true;
        if (fact.kind == Fact::Kind::Location)
            m_rules.patches.teleport(m_state, rule.destination());
        else if (fact.kind == Fact::Kind::Variable)
            m_state.variables[{fact.subject}] = *rule.value;
        else if (fact.kind == Fact::Kind::Property)
            m_state.properties[{ThingId{fact.subject}, PropertyId{fact.detail}}] = *rule.value;
        else
            return true;
        return m_rules.holds(id, m_state);
    }

private:
    const Rules &m_rules;
    State m_state;
};

void listEnabledTests(Rules &rules)
{
    Table<std::vector<RuleId>, Patch> arrivals;
    arrivals.resize(rules.patches.all().size());
    for (const RuleId rule : rules.writers[Fact::location])
        arrivals[rules.rules[rule].destination()].push_back(rule);

    Trial trial(rules);
    for (const TestId id : rules.tests.ids()) {
        const Test &test = rules.tests[id];
        if (test.guards.empty() || test.kind == Test::Kind::Opaque)
            continue;
        if (test.kind == Test::Kind::At) {
            for (const PatchId patch : test.patches) {
                for (const RuleId rule : arrivals[patch])
                    rules.rules[rule].enables.push_back(id);
            }
            continue;
        }
        for (const FactId fact : test.reads.facts) {
            for (const RuleId rule : rules.writers[fact]) {
                if (trial.mayEnable(rules.rules[rule], id))
                    rules.rules[rule].enables.push_back(id);
            }
        }
    }
}

void listDeadAndOneWayFacts(Rules &rules, const Remarks &remarks)
{
    for (const FactId fact : rules.facts.ids()) {
        const std::vector<RuleId> &writers = rules.writers[fact];
        const auto agrees = [&](RuleId rule) {
            return rules.rules[rule].value && rules.rules[rule].value == rules.rules[writers.front()].value;
        };
        if (rules.facts[fact].kind == Fact::Kind::Variable && !remarks.liveOnEntry.contains(fact))
            rules.dead.insert(fact);
        else if (rules.facts[fact].hasValue() && std::ranges::all_of(writers, agrees))
            rules.oneWay.insert(fact);
    }
}

} // namespace

std::vector<bool> rulesThatMatter(const Rules &rules, const std::function<bool(RuleId)> &mayRun)
{
    std::vector<bool> matters(rules.rules.size());
    std::vector<bool> isRead(rules.facts.size());
    std::vector<bool> isClimbed(rules.guards.size());
    std::vector<FactId> open;
    const auto read = [&](std::span<const FactId> facts) {
        for (const FactId fact : facts) {
            if (!isRead[fact.value])
                open.push_back(fact);
            isRead[fact.value] = true;
        }
    };
    const auto keep = [&](RuleId id) {
        matters[id.value] = true;
        read(rules.rules[id].reads.facts);
        for (GuardId at = rules.rules[id].guard; at != Guard::root && !isClimbed[at.value];
             at = rules.guards[at].parent) {
            isClimbed[at.value] = true;
            read(rules.tests[rules.guards[at].test].reads.facts);
        }
    };
    const auto keepFouls = [&](MoveId move) {
        for (const RuleId foul : rules.foulsOf(move)) {
            if (!matters[foul.value] && mayRun(foul))
                keep(foul);
        }
    };
    read(std::array{Fact::won, Fact::ended, Fact::lost, Fact::runaway, Fact::beyond, Fact::location,
                    Fact::menus});
    keepFouls({});
    const bool mayBeUnfair = rules.mayBeUnfair();
    while (!open.empty()) {
        const FactId fact = open.back();
        open.pop_back();
        for (const RuleId id : rules.writers[fact]) {
            if (!mayRun(id))
                continue;
            keep(id);
            if (mayBeUnfair && rules.rules[id].move)
                keepFouls(rules.rules[id].move);
        }
    }
    return matters;
}

std::set<FactId> writtenFacts(const Rules &rules)
{
    std::set<FactId> written;
    for (const Rule &rule : rules.rules)
        written.insert(rule.fact);
    return written;
}

void indexRules(Rules &rules, const Remarks &remarks)
{
    const std::set<FactId> written = writtenFacts(rules);
    const std::vector<Rule> opening = prune(rules, remarks.firstOpeningRule);
    for (const Rule &rule : opening)
        rules.setByOpening.insert(rule.fact);
    linkGuards(rules);
    sortFirstGuards(rules);
    listMoves(rules);
    listEnabledTests(rules);
    listDeadAndOneWayFacts(rules, remarks);
    listComparisons(rules);
    classifyValues(rules, written);
    quantizeDraws(rules, remarks, opening);
    analyseTiming(rules, remarks);
}

} // namespace latchkey::proving
