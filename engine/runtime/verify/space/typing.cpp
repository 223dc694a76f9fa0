#include "verify/space/typing.h"

#include "model/answers.h"
#include "model/lettercase.h"
#include "play/world.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace latchkey::proving {

namespace {

/// Boundary values: each number, its whole neighbours, and one in the gap on either side.
std::vector<double> around(std::vector<double> numbers)
{
    std::ranges::sort(numbers);
    std::vector<double> all = numbers;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const double number = numbers[index];
        all.insert(all.end(), {std::ceil(number) - 1, std::floor(number) + 1, number - 0.5, number + 0.5});
        if (index > 0)
            all.push_back(std::midpoint(numbers[index - 1], number));
    }
    return all;
}

/// The texts that the story names come first, so that a walkthrough has those.
std::vector<std::string> candidatesIn(const World &world, std::span<const Comparison> comparisons)
{
    std::vector<std::string> texts;
    for (const Choice &choice : world.story().menus[world.state().menus.back().menu].choices) {
        if (!choice.answers.empty())
            std::ranges::move(alternativesOf(world.fillInMenu(choice.answers)), std::back_inserter(texts));
    }
    std::vector<double> numbers;
    std::vector<double> lengths;
    for (const Comparison &comparison : comparisons) {
        const Value other = world.evaluate(*comparison.other, comparison.self);
        if (other.isText() && !comparison.isOfLength)
            texts.push_back(tidiedAnswer(other.toText()));
        if (!std::isnan(other.toNumber()))
            (comparison.isOfLength ? lengths : numbers).push_back(other.toNumber());
    }
    for (const double number : around(numbers))
        texts.push_back(Value(number).toText());

    // These fit nothing, unless the story names them. It cannot name them all.
    const std::size_t named = texts.size();
    std::string stranger = "x";
    while (std::ranges::any_of(texts, [&](const std::string &text) { return isSameAnswer(text, stranger); }))
        stranger += 'x';
    texts.insert(texts.end(), {stranger, ""});
    if (comparisons.empty())
        return texts;

    // An answer ignores letter case and a closing mark, and a number what follows it, but `=` does not.
    for (std::size_t index = 0; index < named; ++index) {
        const std::string text = texts[index];
        texts.insert(texts.end(), {lowerCase(text), upperCase(text), capitalized(lowerCase(text)), text + '!',
                                   text + stranger});
    }
    for (const double length : around(lengths)) {
        if (length < 1 || length > limits::typedCharacters || length != std::floor(length))
            continue;
        for (std::size_t index = 0; index <= named; ++index) {
            const std::string stem = index < named ? texts[index] : "q";
            if (const double missing = length - static_cast<double>(characterCount(stem)); missing >= 0)
                texts.push_back(stem + std::string(static_cast<std::size_t>(missing), '!'));
        }
    }
    return texts;
}

} // namespace

std::vector<std::string> textsFor(const Rules &rules, const State &state, const Choice &answer)
{
    const World world(rules.story, state);
    const std::optional<Expression> &store = world.question()->store;
    const auto found = store ? rules.comparisons.find(store->variable) : rules.comparisons.end();
    const std::span<const Comparison> comparisons =
        found == rules.comparisons.end() ? std::span<const Comparison>() : found->second;

    std::vector<std::string> texts;
    std::set<std::vector<bool>> seen;
    State trial = comparisons.empty() ? State() : state;
    for (std::string &text : candidatesIn(world, comparisons)) {
        if (characterCount(text) > limits::typedCharacters || &world.answerTo(text) != &answer)
            continue;
        std::vector<bool> results;
        for (const Comparison &comparison : comparisons) {
            trial.variables[found->first] =
                typedValue(text, rules.story.variables[found->first].initial.type());
            results.push_back(
                World(rules.story, trial).evaluate(*comparison.whole, comparison.self).isTrue());
        }
        if (seen.insert(std::move(results)).second)
            texts.push_back(std::move(text));
    }
    return texts;
}

} // namespace latchkey::proving
