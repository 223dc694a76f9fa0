#pragma once

#include "verify/rules/rules.h"

// The passes that follow the Deriver's walk.

namespace latchkey::proving {

/// What the walk has found out beside the rules.
struct Remarks
{
    std::size_t firstOpeningRule = 0; ///< The rules from here on belong to the game's opening.
    /// The expressions that look at the next draw without taking it, such as the condition of a choice.
    std::set<const Expression *> peeks;
    std::map<MarkId, std::optional<double>> durations; ///< Of each `wait` and `every`, if constant.
    std::set<FactId> liveOnEntry; ///< The variables that some command may read before it has set them.

    /// Each list of things that one reference may mean. A thing that is told apart in another way has its
    /// own.
    std::set<std::vector<Subject>> mentions;
    /// The lists among which an action takes the first that is carried, each with the test that does so.
    std::vector<std::pair<std::vector<Subject>, TestId>> firstPicks;
    std::vector<std::pair<Subject, Subject>> replacements; ///< Old, then new.
};

[[nodiscard]] std::set<FactId> writtenFacts(const Rules &rules);

/// Fills in Rules::ordered and Rules::interchangeable, and adds the rules that write the inventory's order.
/// It runs before the opening's rules are added.
void findSymmetries(Rules &rules, const Remarks &remarks);

/// Drops the rules that cannot matter, and fills in all that follows from the rest. It runs the passes below.
void indexRules(Rules &rules, const Remarks &remarks);

/// Fills in Rules::comparisons. A rule that stores a typed text then reads all that it is compared with, or
/// else its Rule::otherTexts.
void listComparisons(Rules &rules);

/// Fills in Rules::valueClasses and Rules::keypads.
void classifyValues(Rules &rules, const std::set<FactId> &written);

/// Fills in Rules::draws and Rules::openingChance. What reads only such draws then reads Fact::luck instead
/// of Fact::chance.
void quantizeDraws(Rules &rules, const Remarks &remarks, std::span<const Rule> opening);

/// Fills in what is missing of Rules::timing.
void analyseTiming(Rules &rules, const Remarks &remarks);

} // namespace latchkey::proving
