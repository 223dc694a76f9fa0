#pragma once

#include "construct2/read/project.h"

namespace latchkey::construct2 {

/// An expression as a story spells it.
struct Formula
{
    /// The precedence of the outermost operator, from the lowest to the highest.
    enum class Level : std::uint8_t { Conditional, Or, And, Comparison, Sum, Product, Negation, Power, Atom };

    QString text;
    Type type = Type::Number;
    Level level = Level::Atom;
    int depth = 1;
    std::optional<QString> literal; ///< If it is a plain text.
    QString joined; ///< For a concatenation of texts, the same value written as prose; see prose().

    [[nodiscard]] static Formula ofNumber(double number);
    [[nodiscard]] static Formula ofText(const QString &text);
    /// Applies one of Construct's operators, following Construct's rules for operands that are texts.
    [[nodiscard]] static Formula ofOperator(Term::Kind kind, const std::vector<Formula> &operands);

    /// The text, in brackets if its precedence is lower than \a needed.
    [[nodiscard]] QString at(Level needed) const;
    [[nodiscard]] Formula asNumber() const;
    /// As a text that a player reads, with `${...}` for what is computed.
    [[nodiscard]] QString prose() const;
};

[[nodiscard]] QString numberText(double number);
/// Rounds to \a decimals places. It is meant for measured values, not for those that the author typed.
[[nodiscard]] QString numberText(double number, int decimals);

/// The operator of a comparison parameter; empty if there is none of that number.
[[nodiscard]] QString comparisonText(int comparison);

/// Escapes \a text for use as a story's prose, where white space would otherwise collapse and `${` would
/// begin an insertion.
[[nodiscard]] QString proseOf(const QString &text);

} // namespace latchkey::construct2
