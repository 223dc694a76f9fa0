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

    /// Whether the element itself has it, as far as the rest of the story can tell.
    [[nodiscard]] bool isSet() const
    {
        return origin == Origin::Own || origin == Origin::Base || origin == Origin::Variable;
    }
};

/// \a owner is the element of \a story that \a field is of.
[[nodiscard]] EffectiveValue effectiveValue(const LoadedStory &story, const Field &field, const Node &owner);

/// What a flag means that is neither set nor cleared, if that is a third thing. Empty otherwise.
[[nodiscard]] QString meaningOfAbsence(const Field &field);

} // namespace latchkey::editor
