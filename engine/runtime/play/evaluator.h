#pragma once

#include "play/scope.h"

namespace latchkey {

/// \a text with its constant insertions, and without the others.
[[nodiscard]] std::string fixedPart(const Text &text);

/// Computes expressions and fills in texts. When a text, or the work, passes its limit, it tells the scope,
/// and all further values are 0.
class Evaluator
{
public:
    Evaluator(Scope &scope, std::uint64_t &random)
        : m_scope(scope)
        , m_random(random)
    {}

    [[nodiscard]] Value evaluate(const Expression &expression);
    [[nodiscard]] double number(const Expression &expression) { return evaluate(expression).toNumber(); }
    [[nodiscard]] std::string fill(const Text &text);
    /// Each tick has the whole limit to itself.
    void forgetWork() { m_work = 0; }

private:
    [[nodiscard]] Value compute(const Expression &expression);
    [[nodiscard]] Value read(const Expression &expression);
    [[nodiscard]] Value readProperty(const Expression &expression, ThingId thing) const;
    /// What a story that is played in real time asks about; in measures.cpp.
    [[nodiscard]] Value observe(const Expression &expression);
    [[nodiscard]] double measure(const Expression &expression);
    [[nodiscard]] Point anchor(ThingId thing, const Expression &name);
    [[nodiscard]] Value loopIndex(const std::string &name) const;
    [[nodiscard]] Value lookUp(const Expression &expression);
    void checkLength(std::size_t bytes);
    /// From 0 up to, not including, 1.
    [[nodiscard]] double chance();

    Scope &m_scope;
    std::uint64_t &m_random;
    std::size_t m_work = 0;
    int m_depth = 0;
};

} // namespace latchkey
