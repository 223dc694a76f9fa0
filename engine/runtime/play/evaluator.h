#pragma once

#include "play/luck.h"
#include "play/scope.h"

namespace latchkey {

/// \a text with its constant insertions, and without the others.
[[nodiscard]] std::string fixedPart(const Text &text);

/// Evaluates expressions and fills in texts. If a text or the amount of work exceeds its limit, the evaluator
/// sets Scope::overrun, and all further values are 0.
class Evaluator
{
public:
    Evaluator(Scope &scope, std::uint64_t &random, Luck *luck = nullptr)
        : m_scope(scope)
        , m_random(random)
        , m_luck(luck)
    {}

    [[nodiscard]] Value evaluate(const Expression &expression);
    [[nodiscard]] double number(const Expression &expression) { return evaluate(expression).toNumber(); }
    /// From the first to the last.
    [[nodiscard]] std::vector<Value> evaluateAll(std::span<const Expression> expressions);
    /// A coordinate that is not given is that of \a fallback.
    [[nodiscard]] Point point(const std::optional<Expression> &x, const std::optional<Expression> &y,
                              Point fallback);
    [[nodiscard]] std::string fill(const Text &text);
    /// Resets the count of work, so that the limit applies to each tick separately.
    void forgetWork() { m_work = 0; }

private:
    [[nodiscard]] Value compute(const Expression &expression);
    [[nodiscard]] Value read(const Expression &expression);
    [[nodiscard]] Value readProperty(const Expression &expression, ThingId thing) const;
    /// Evaluates the operators that real-time stories use. It is defined in measures.cpp.
    [[nodiscard]] Value readRealTime(const Expression &expression);
    /// Evaluates the operators on a collection. It is defined in cells.cpp.
    [[nodiscard]] Value readCollection(const Expression &expression);
    [[nodiscard]] double measure(const Expression &expression);
    [[nodiscard]] Point anchor(ThingId thing, const Expression &name);
    [[nodiscard]] Value loopIndex(const std::string &name) const;
    [[nodiscard]] Value lookUp(const Expression &expression);
    void checkLength(std::size_t bytes);
    /// A random number from 0 up to, but not including, 1.
    [[nodiscard]] double chance(const Expression &site);

    Scope &m_scope;
    std::uint64_t &m_random;
    Luck *m_luck;
    std::size_t m_work = 0;
    int m_depth = 0;
};

} // namespace latchkey
