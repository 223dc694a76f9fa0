#pragma once

#include "verify/budget.h"
#include "verify/findings.h"
#include "verify/method.h"
#include "verify/rules/rules.h"

namespace latchkey::proving {

class StateSpace;

/// Answers questions about one set of rules with a portfolio of two engines, which take turns until one is
/// done.
///
/// The explicit Search suits long stories in which few things compete. A StateSpace of decision diagrams
/// suits puzzles with many settings, and once it is explored, it answers further questions at once.
class Solver
{
public:
    explicit Solver(const Rules &rules, Method method = Method::Both);
    ~Solver();

    [[nodiscard]] const Rules &rules() const { return m_rules; }

    /// A dead end that it finds must still pass doubtAboutLoss().
    [[nodiscard]] Findings solve(Meter &meter, Aim aim, std::span<const State> starts);
    [[nodiscard]] std::optional<bool> canWin(Meter &meter, const State &state);
    /// Like solve(), but a win always comes with its path.
    [[nodiscard]] Findings seekWin(Meter &meter, const State &start);

    /// A command whose fairness is uncertain counts as unfair. That is sound for wins, but a game is lost
    /// only if it stays lost when those commands are allowed. Returns a doubt if that cannot be shown for the
    /// states in \a lost.
    [[nodiscard]] std::optional<Doubt> doubtAboutLoss(Meter &meter, std::span<const State> lost);

    /// The diagrams, if they gave the last answer. They keep to the budget of \a meter from then on.
    [[nodiscard]] StateSpace *space(Meter &meter);
    /// False if it is known that fairness makes no difference to the last answer.
    [[nodiscard]] bool mayMeetFouls() const;

private:
    [[nodiscard]] Findings race(Meter &meter, Aim aim, std::span<const State> starts);
    [[nodiscard]] std::optional<Findings> lookUp(Aim aim, std::span<const State> starts);

    const Rules &m_rules;
    Method m_method;
    std::unique_ptr<StateSpace> m_space;
    bool m_mayUseDiagrams;
    bool m_diagramsAnswered = false;
    bool m_searchWasFaster = false; ///< It was first to answer an earlier question, and now goes first.
    std::unique_ptr<const Rules> m_lenientRules;
    std::unique_ptr<Solver> m_lenient;
};

/// Derives the rules, and seeks a win from \a start.
[[nodiscard]] Findings seekWin(const Goal &goal, const Fairness &fairness, Meter &meter, const State &start,
                               Chance chance = Chance::Free);
/// Likewise, without a path.
[[nodiscard]] std::optional<bool> canWin(const Goal &goal, const Fairness &fairness, Meter &meter,
                                         const State &start);

} // namespace latchkey::proving
