#include "verify/solver.h"

#include "verify/blame/loss.h"
#include "verify/search/search.h"
#include "verify/space/idlewalks.h"
#include "verify/symbolic/navigator.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

// Turns are measured in work and not in time, so that every run gives the same paths.

/// The diagrams go first, because they give shortest paths. They get longer where luck matters, as only they
/// can adapt a path to it.
constexpr std::size_t usualHeadStart = 500'000;
constexpr std::size_t headStartWithLuck = 20'000'000;
/// The units of Forest::work() that take as long as one step of a Search.
constexpr std::size_t workPerStep = 60;
/// Where partial-order reduction works, a search gets nearer to the end more often than once in so many
/// steps.
constexpr std::size_t patience = 4'000;

/// The steps that \a search may have played when the diagrams have done \a work. It gets most of the time
/// while it is on course, and a small share otherwise.
std::size_t shareOf(const Search &search, std::size_t work)
{
    const std::size_t steps = work / workPerStep;
    return std::max(std::min(8 * steps, search.workAtLastProgress() + patience), steps / 8);
}

void exploreWhileOnCourse(Search &search)
{
    constexpr std::size_t longPatience = 8 * patience;
    for (std::size_t share = 0; !search.isOver() && share < search.workAtLastProgress() + longPatience;)
        search.explore(share = search.workAtLastProgress() + longPatience);
}

} // namespace

Solver::Solver(const Rules &rules, Method method)
    : m_rules(rules)
    , m_method(method)
    , m_mayUseDiagrams(method != Method::Search)
{}

Solver::~Solver() = default;

Findings Solver::solve(Meter &meter, Aim aim, std::span<const State> starts)
{
    std::optional<Findings> known = aim == Aim::Win ? lookUp(aim, starts) : std::nullopt;
    Findings findings = known ? *known : race(meter, aim, starts);
    std::optional<Doubt> doubt = findings.winnable == false ? doubtAboutLoss(meter, starts) : std::nullopt;
    if (m_rules.tooManyOutcomes && (findings.winnable != true || aim == Aim::WinAndDeadEnd))
        doubt = {Doubt::Cause::Chance, *m_rules.tooManyOutcomes};
    if (doubt) {
        findings.winnable = findings.winnable == true ? findings.winnable : std::nullopt;
        findings.deadEnd.reset();
        findings.doubt = doubt;
    }
    return findings;
}

std::optional<Findings> Solver::lookUp(Aim aim, std::span<const State> starts)
{
    m_diagramsAnswered = false;
    Findings findings{.winnable = false};
    for (const State &start : starts) {
        const std::optional<bool> wins = m_space ? m_space->canWin(start) : std::nullopt;
        if (!wins)
            return std::nullopt;
        findings.winnable = *findings.winnable || *wins;
    }
    if (aim == Aim::WinAndDeadEnd)
        findings.deadEnd = m_space->reached != m_space->winnable;
    m_diagramsAnswered = true;
    return findings;
}

Findings Solver::race(Meter &meter, Aim aim, std::span<const State> starts)
{
    m_diagramsAnswered = false;
    Search search(m_rules, meter, aim, starts);
    const auto tidied = [&](const Trail &trail) {
        return Trail{trail.start, withoutIdleWalks(m_rules, starts[trail.start], trail.path)};
    };
    if (m_searchWasFaster)
        exploreWhileOnCourse(search);
    // Dead ends are sought among all that has been explored, so that must be no more than follows from the
    // starts.
    if (m_space && (aim == Aim::WinAndDeadEnd || !m_space->codebook.fits(starts.front())))
        m_space.reset();
    if (!search.isOver() && m_mayUseDiagrams && !m_space)
        m_mayUseDiagrams = (m_space = StateSpace::make(m_rules, starts.front())) != nullptr;

    if (!search.isOver() && m_space) {
        const std::size_t begun = m_space->forest.work();
        const std::size_t headStart =
            m_rules.draws.empty() || m_searchWasFaster ? usualHeadStart : headStartWithLuck;
        const auto mayGoOn = [&] {
            const std::size_t work = m_space->forest.work() - begun;
            if (work > headStart && m_method == Method::Both)
                search.explore(shareOf(search, work - headStart));
            return !search.hasAnswered() && !meter.hasRunOut()
                   && meter.allows(m_space->bytes() + search.bytes());
        };
        m_space->forest.watch(mayGoOn);
        const bool isExplored = mayGoOn() && m_space->explore(starts);
        m_space->forest.watch({});
        if (isExplored) {
            meter.countStates(m_space->forest.count(m_space->reached));
            Findings findings = *lookUp(aim, starts);
            // Through many levels, a search that need not mind dead ends finds a walkthrough sooner.
            if (m_space->isTall() && aim == Aim::WinAndDeadEnd && findings.winnable == true) {
                Search forAWin(m_rules, meter, Aim::Win, starts);
                exploreWhileOnCourse(forAWin);
                findings.win = tidied(forAWin.winSoFar());
            }
            return findings;
        }
        // What a cancelled question has learnt serves the next one.
        if (!meter.hasRunOut()) {
            m_searchWasFaster = true;
            m_space.reset();
        }
    }

    search.explore();
    Findings findings = search.conclude();
    findings.win = tidied(findings.win);
    findings.loss = tidied(findings.loss);
    return findings;
}

std::optional<bool> Solver::canWin(Meter &meter, const State &state)
{
    return solve(meter, Aim::Win, {&state, 1}).winnable;
}

Findings Solver::seekWin(Meter &meter, const State &start)
{
    Findings findings = solve(meter, Aim::Win, {&start, 1});
    if (StateSpace *diagrams = findings.winnable == true ? space(meter) : nullptr) {
        Navigator::Way way =
            Navigator(*diagrams, meter, Navigator::Target::Win).travel(start, Navigator::Fortune::AsNeeded);
        if (!way.arrives)
            return {.doubt = meter.whySpent()};
        findings.win.path = std::move(way.path);
    }
    return findings;
}

std::optional<Doubt> Solver::doubtAboutLoss(Meter &meter, std::span<const State> lost)
{
    const Fairness &strict = m_rules.fairness;
    const bool mayWaitOddly = m_rules.story.usesTime && m_rules.placeOfRead(Fact::clock) != Place{};
    if (strict.isLenient || !((strict.hits.hasBeenUnsure() && !strict.waivesAll) || mayWaitOddly))
        return std::nullopt;
    const auto isExplored = [this](const State &state) { return m_space->canWin(state).has_value(); };
    if (space(meter) && std::ranges::all_of(lost, isExplored) && m_space->isHopeless(lost))
        return std::nullopt;
    if (!m_lenient) {
        Fairness lenient = strict;
        lenient.isLenient = true;
        m_lenientRules = deriveRules(m_rules.goal, lenient, m_rules.chance);
        m_lenient = std::make_unique<Solver>(*m_lenientRules, m_method);
    }
    const Findings hope = m_lenient->solve(meter, Aim::Win, lost);
    if (hope.winnable != true)
        return hope.winnable == false ? std::nullopt : hope.doubt;

    const std::vector<Offence> offences =
        offencesOf(strict, lost.front(), m_lenient->seekWin(meter, lost.front()).win.path);
    if (offences.empty())
        return Doubt{Doubt::Cause::Timing, m_rules.placeOfRead(Fact::clock)};
    const ThingId specimen = offences.front().foul.specimen;
    const Thing &thing =
        strict.hits.looks().definition(specimen ? specimen : offences.front().hit.covers.front());
    return Doubt{Doubt::Cause::Animation, thing.place, thing.id};
}

StateSpace *Solver::space(Meter &meter)
{
    if (!m_diagramsAnswered)
        return nullptr;
    m_space->forest.watch([this, &meter] { return !meter.hasRunOut() && meter.allows(m_space->bytes()); });
    return m_space.get();
}

bool Solver::mayMeetFouls() const
{
    return m_rules.mayBeUnfair() && (!m_diagramsAnswered || m_space->relation.hasFouls());
}

Findings seekWin(const Goal &goal, const Fairness &fairness, Meter &meter, const State &start, Chance chance)
{
    const auto rules = deriveRules(goal, fairness, chance);
    return rules ? Solver(*rules).seekWin(meter, start)
                 : Findings{.doubt = Doubt{Doubt::Cause::TooIntricate}};
}

std::optional<bool> canWin(const Goal &goal, const Fairness &fairness, Meter &meter, const State &start)
{
    const auto rules = deriveRules(goal, fairness);
    return rules ? Solver(*rules).canWin(meter, start) : std::nullopt;
}

} // namespace latchkey::proving
