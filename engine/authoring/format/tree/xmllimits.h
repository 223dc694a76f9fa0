#pragma once

#include "format/tree/source.h"

namespace latchkey {

namespace limits {
/// Of one element.
constexpr int attributes = 100;
/// Characters that entities and default values may add to a file.
constexpr qsizetype entityExpansion = 1 << 20;
} // namespace limits

/// Finds what would cost the stream reader far more than the size of \a text within a single token, where
/// its caller could not stop it.
[[nodiscard]] std::optional<Source::Fault> findExcess(const QString &text);

[[nodiscard]] QString tooManyAttributesMessage();
[[nodiscard]] QString tooMuchExpansionMessage();

} // namespace latchkey
