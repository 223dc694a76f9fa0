#pragma once

#include "format/script/imports.h"

namespace latchkey {

namespace limits {
/// The elements and values that bases and variables may add to a story. A long text counts as several.
constexpr qsizetype scriptExpansion = 500'000;
} // namespace limits

namespace script {

/// An element on its way from a statement to a Node: its values may be variables, and its containers are
/// implied.
struct Draft
{
    struct Setting
    {
        QLatin1StringView attribute;
        Span nameSpan;
        Argument value;
    };

    Tag tag = Tag::Unknown;
    Tag container = Tag::Unknown;
    Written word;
    Span span;
    std::vector<Setting> settings;
    Argument text;
    std::vector<Draft> children;
    Variables variables;
    Variables inheritedVariables;
    QStringList commentsBefore;
    QStringList commentsInside;

    /// Null if it has none.
    [[nodiscard]] const Setting *setting(QLatin1StringView attribute) const;
};

/// Limits how much bases and variables can add to a story, since their expansion can be exponential.
class Budget
{
public:
    explicit Budget(Diagnostics &diagnostics)
        : m_diagnostics(diagnostics)
    {}

    /// Fails, with one error at \a cause, once the limit is passed.
    bool spend(qsizetype cost, Span cause);
    [[nodiscard]] bool isSpent() const { return m_spent > limits::scriptExpansion; }

    /// What a copy costs.
    [[nodiscard]] static qsizetype costOf(const Argument &value);
    [[nodiscard]] static qsizetype costOf(const Draft &draft);

private:
    Diagnostics &m_diagnostics;
    qsizetype m_spent = 0;
};

} // namespace script
} // namespace latchkey
