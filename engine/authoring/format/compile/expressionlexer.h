#pragma once

#include <QString>

namespace latchkey {

struct ExpressionToken
{
    enum class Kind : std::uint8_t { End, Number, Text, Name, Symbol, UnclosedText };

    Kind kind = Kind::End;
    qsizetype begin = 0;
    qsizetype end = 0;
    QStringView spelling;

    /// Whether this is the symbol, or in any letter case the word, \a wanted.
    [[nodiscard]] bool is(QStringView wanted) const;
    /// What a Text stands for. Inside it, its quote mark is written twice.
    [[nodiscard]] QString text() const;
};

/// The first token of \a source at or after \a from. A name includes its dots.
[[nodiscard]] ExpressionToken nextExpressionToken(QStringView source, qsizetype from);

} // namespace latchkey
