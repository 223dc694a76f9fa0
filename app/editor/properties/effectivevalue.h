#pragma once

#include "editor/project/edits.h"

namespace latchkey::editor {

/// The value that a field has in play, and where that comes from.
struct EffectiveValue
{
    enum class Origin : std::uint8_t { None, Own, Base, Variable, Prototype, Default };

    Origin origin = Origin::None;
    QString value;
    Span source; ///< Where it is written, unless it is a default.

    /// Whether the element has the value once bases and script variables are expanded.
    [[nodiscard]] bool isSet() const
    {
        return origin == Origin::Own || origin == Origin::Base || origin == Origin::Variable;
    }
};

/// \a owner is the element of \a story that \a field is of.
[[nodiscard]] EffectiveValue effectiveValue(const LoadedStory &story, const Field &field, const Node &owner);

/// For a flag whose absence means neither yes nor no, the word for that third state. Otherwise empty.
[[nodiscard]] QString meaningOfAbsence(const Field &field);

} // namespace latchkey::editor
