#pragma once

#include <QString>

#include <vector>

namespace latchkey {

/// A text that only one of two versions of a story has.
struct ChangedText
{
    QString text;
    QString predecessor; ///< The nearest text before it that both versions have.
};

struct Rewording
{
    std::size_t gone = 0;
    std::size_t added = 0;
};

/// Pairs texts that are \a gone with the \a added ones that most likely reword them, each at most once.
/// Likeness is the Dice coefficient of their trigrams, and less of it is asked of texts at the same place.
[[nodiscard]] std::vector<Rewording> findRewordings(const std::vector<ChangedText> &gone,
                                                    const std::vector<ChangedText> &added);

} // namespace latchkey
