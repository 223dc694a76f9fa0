#pragma once

#include "construct2/read/project.h"

namespace latchkey::construct2 {

/// An expression as a story spells it.
struct Formula
{
    /// How tightly it holds together, from the loosest.
    enum class Level : std::uint8_t { Conditional, Or, And, Comparison, Sum, Product, Negation, Power, Atom };

    QString text;
    Type type = Type::Number;
    Level level = Level::Atom;
    int depth = 1;
    std::optional<QString> literal; ///< If it is a plain text.
    QString joined;                 ///< If it joins texts, the same as prose; see prose().

    [[nodiscard]] static Formula ofNumber(double number);
    [[nodiscard]] static Formula ofText(const QString &text);
    /// Applies one of Construct's operators, with what that makes of a text operand.
    [[nodiscard]] static Formula ofOperator(Term::Kind kind, const std::vector<Formula> &operands);

    /// In brackets if it is looser than \a needed.
    [[nodiscard]] QString at(Level needed) const;
    [[nodiscard]] Formula asNumber() const;
    /// As a text that a player reads, with `${...}` for what is computed.
    [[nodiscard]] QString prose() const;
};

[[nodiscard]] QString numberText(double number);
/// To so many decimals, for what was measured and not written.
[[nodiscard]] QString numberText(double number, int decimals);

/// The operator of a comparison parameter; empty if there is none of that number.
[[nodiscard]] QString comparisonText(int comparison);

/// The width or height of the layout that the player is in.
[[nodiscard]] QString layoutSide(const Project &project, bool width);

/// \a text as a story's prose, which would otherwise collapse its white space and fill in its `${`.
[[nodiscard]] QString proseOf(const QString &text);

} // namespace latchkey::construct2
