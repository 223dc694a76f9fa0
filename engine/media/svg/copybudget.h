#pragma once

#include "media/svg/document.h"

namespace latchkey::media::svg {

/// Limits how much a polyfill may copy, since references can multiply a document without end.
class CopyBudget
{
public:
    /// A copy that no reference leads to. Nothing once the budget is spent.
    [[nodiscard]] std::optional<Element> copyOf(const Element &original);

    [[nodiscard]] bool isSpent() const { return m_characters < 0; }

private:
    qint64 m_characters = 8'000'000;
};

} // namespace latchkey::media::svg
