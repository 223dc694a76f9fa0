#pragma once

#include "media/svg/document.h"

namespace latchkey::media::svg {

/// Copies elements for a polyfill, where that is safe.
class Copier
{
public:
    explicit Copier(const StyleSheet &sheet);

    /// A copy without ids. Nothing past a limit on all copies, since references can multiply a document
    /// without end. Also nothing if a rule selects by more than classes, since it might treat the copy
    /// differently.
    [[nodiscard]] std::optional<Element> copyOf(const Element &original);

private:
    qint64 m_charactersLeft;
};

} // namespace latchkey::media::svg
