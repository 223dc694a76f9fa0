#include "verify/space/outcomes.h"

#include "play/evaluator.h"
#include "play/rebind.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostOutcomes = 12'000;
/// Once a draw has too many outcomes, only a win can still be shown, and a sample serves to look for one.
constexpr std::size_t outcomesToSample = 100;
constexpr std::size_t mostDrawsInAStep = 64;
/// Outcomes that are rarer than this are not told from their neighbours.
constexpr double precision = 1e-9;
/// These are not symmetric, so that bisection between them never hits a round number, which a condition might
/// single out.
constexpr double worstLuck = precision;
constexpr double bestLuck = 1 - 2.3 * precision;

/// Luck that can try out what a draw would lead to.
class ProbingLuck : public Luck
{
public:
    explicit ProbingLuck(const Rules &rules)
        : m_rules(rules)
    {}

    double draw(const Expression &site, std::uint64_t generator, Evaluator &evaluator) final
    {
        if (m_probe)
            return *m_probe;
        const auto quantizer = m_rules.draws.find(&site);
        if (quantizer == m_rules.draws.end())
            return splitmix::drawOf(generator);
        return decide(site, generator,
                      [&](double luck) { return stepOf(site, quantizer->second, luck, evaluator); });
    }

protected:
    /// Gives the step of the draw's Quantizer for a luck. Neighbouring steps differ by 1.
    using Steps = std::function<Value(double)>;

    virtual double decide(const Expression &site, std::uint64_t generator, const Steps &steps) = 0;

    [[nodiscard]] const Rules &rules() const { return m_rules; }

private:
    Value stepOf(const Expression &site, const Quantizer &quantizer, double luck, Evaluator &evaluator)
    {
        if (!quantizer.quantity)
            return std::floor(luck * static_cast<double>(site.operands.size()));
        const Rebind probe(m_probe, std::optional(luck));
        const double quantity = evaluator.number(*quantizer.quantity);
        const std::vector<double> *thresholds = quantizer.thresholds;
        return thresholds ? static_cast<double>(std::ranges::lower_bound(*thresholds, quantity)
                                                - thresholds->begin())
                          : quantity;
    }

    const Rules &m_rules;
    std::optional<double> m_probe;
};

/// Depth-first search of the tree of a step's draws. Each run of the step follows one branch.
class OutcomeEnumerator : public ProbingLuck
{
public:
    using ProbingLuck::ProbingLuck;

    [[nodiscard]] std::vector<Draw> draws() const
    {
        std::vector<Draw> draws;
        draws.reserve(m_forks.size());
        for (const Fork &fork : m_forks)
            draws.push_back({fork.site, fork.lucks[fork.taken]});
        return draws;
    }

    /// Turns to the next branch, if there is one.
    bool advance()
    {
        m_depth = 0;
        while (!m_forks.empty() && ++m_forks.back().taken == m_forks.back().lucks.size())
            m_forks.pop_back();
        if (m_forks.empty())
            return false;
        if (++m_branches > mostOutcomes)
            giveUpAt(*m_forks.back().site);
        const auto isGivenUp = [this](const Fork &fork) {
            return rules().draws.at(fork.site).place == *rules().tooManyOutcomes;
        };
        return m_branches <= outcomesToSample || !rules().tooManyOutcomes
               || std::ranges::none_of(m_forks, isGivenUp);
    }

private:
    struct Fork
    {
        const Expression *site = nullptr;
        std::vector<double> lucks; ///< One for each step.
        std::size_t taken = 0;
    };

    double decide(const Expression &site, std::uint64_t generator, const Steps &steps) override
    {
        if (m_depth == mostDrawsInAStep) {
            giveUpAt(site);
            return splitmix::drawOf(generator);
        }
        if (m_depth == m_forks.size()) {
            m_forks.push_back({&site, {worstLuck}});
            bisect(steps, {worstLuck, steps(worstLuck)}, {bestLuck, steps(bestLuck)}, m_forks.back().lucks);
        }
        const Fork &fork = m_forks[m_depth++];
        return fork.lucks[fork.taken];
    }

    /// Adds a luck for each step after that of \a low, up to that of \a high.
    static void bisect(const Steps &steps, const std::pair<double, Value> &low,
                       const std::pair<double, Value> &high, std::vector<double> &lucks)
    {
        if (low.second == high.second || low.second.equals(high.second) || lucks.size() > mostOutcomes + 1)
            return;
        if (std::abs(high.second.toNumber() - low.second.toNumber()) <= 1
            || high.first - low.first < precision) {
            lucks.push_back(high.first);
            return;
        }
        const double luck = (low.first + high.first) / 2;
        const std::pair middle(luck, steps(luck));
        bisect(steps, low, middle, lucks);
        bisect(steps, middle, high, lucks);
    }

    void giveUpAt(const Expression &site) { rules().tooManyOutcomes = rules().draws.at(&site).place; }

    std::vector<Fork> m_forks;
    std::size_t m_depth = 0;
    std::size_t m_branches = 0;
};

/// Gives the draws of a script in turn, each to its own site.
class Script
{
public:
    explicit Script(std::span<const Draw> draws = {})
        : m_draws(draws)
    {}

    double next(const Expression &site, std::uint64_t generator)
    {
        if (m_draws.empty() || m_draws.front().site != &site)
            return splitmix::drawOf(generator);
        return std::exchange(m_draws, m_draws.subspan(1)).front().luck;
    }

private:
    std::span<const Draw> m_draws;
};

/// Follows a script, and measures how far each draw could stray without changing its outcome.
class LeewayRecorder : public ProbingLuck
{
public:
    struct Leeway
    {
        std::uint64_t generator = 0;
        double low = 0;
        double high = 1;
    };

    using ProbingLuck::ProbingLuck;

    Script script;
    std::vector<Leeway> leeways;

private:
    double decide(const Expression &site, std::uint64_t generator, const Steps &steps) override
    {
        const double luck = script.next(site, generator);
        const Value step = steps(luck);
        const auto edgeToward = [&](double outside) {
            double inside = luck;
            while (std::abs(outside - inside) > precision) {
                const double middle = (inside + outside) / 2;
                (steps(middle).equals(step) ? inside : outside) = middle;
            }
            return inside;
        };
        leeways.push_back({generator, edgeToward(0), edgeToward(1)});
        return luck;
    }
};

} // namespace

void forEachOutcome(const Rules &rules, const std::function<Outcome(StepOptions)> &run,
                    const std::function<void(Outcome &, std::vector<Draw>)> &visit)
{
    OutcomeEnumerator enumerator(rules);
    do {
        Outcome outcome = run({.luck = &enumerator});
        visit(outcome, enumerator.draws());
    } while (enumerator.advance());
}

Outcome replay(const Story &story, const State &state, const Play &play)
{
    struct Scripted : Luck
    {
        double draw(const Expression &site, std::uint64_t generator, Evaluator & /*evaluator*/) override
        {
            return script.next(site, generator);
        }

        Script script;
    } luck;
    luck.script = Script(play.draws);
    return step(story, state, play.command, {.luck = &luck});
}

Openings::Openings(const Rules &rules, std::uint64_t seed)
    : seed(seed)
{
    const State initial = State::initial(rules.story, seed);
    states.push_back(begin(rules.story, initial).state);
    draws.emplace_back();
    forEachOutcome(
        rules, [&](StepOptions options) { return begin(rules.story, initial, options); },
        [&](Outcome &outcome, std::vector<Draw> taken) {
            if (outcome.refusal || taken.empty() || rules.goal.isLoss(rules.story, outcome.state))
                return;
            states.push_back(std::move(outcome.state));
            draws.push_back(std::move(taken));
        });
    if (states.size() > 1 && rules.goal.isLoss(rules.story, states.front())) {
        states.erase(states.begin());
        draws.erase(draws.begin());
    }
}

// The generator only counts, so the state behind each draw is the seed plus a constant. That makes it cheap
// to test a seed without playing.
std::optional<std::uint64_t> seedFor(const Rules &rules, const Openings &openings, const Trail &trail,
                                     const std::function<bool(std::uint64_t)> &accepts)
{
    constexpr std::uint64_t mostSeeds = 50'000'000;
    constexpr int mostReplays = 50;
    LeewayRecorder recorder(rules);
    recorder.script = Script(openings.draws[trail.start]);
    State state = begin(rules.story, State::initial(rules.story, openings.seed), {.luck = &recorder}).state;
    for (const Play &play : trail.path) {
        recorder.script = Script(play.draws);
        state = step(rules.story, state, play.command, {.luck = &recorder}).state;
    }
    std::ranges::sort(recorder.leeways, {},
                      [](const LeewayRecorder::Leeway &it) { return it.high - it.low; });

    int replays = 0;
    for (std::uint64_t offset = 0; offset < mostSeeds && replays < mostReplays; ++offset) {
        const auto fits = [offset](const LeewayRecorder::Leeway &leeway) {
            const double luck = splitmix::drawOf(leeway.generator + offset);
            return luck >= leeway.low && luck <= leeway.high;
        };
        if (!std::ranges::all_of(recorder.leeways, fits))
            continue;
        if (accepts(openings.seed + offset))
            return openings.seed + offset;
        ++replays;
    }
    return std::nullopt;
}

} // namespace latchkey::proving
