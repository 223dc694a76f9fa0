#pragma once

#include "editor/project/field.h"
#include "format/loadedstory.h"

namespace latchkey::editor {

/// The values that fit \a spec: its words, or the story's ids or files of that kind. Things and events are
/// those that can be named from the location \a locationId, which may be empty.
[[nodiscard]] QStringList valuesThatFit(const LoadedStory &story, const ValueSpec &spec,
                                        const QString &locationId);

/// The same for \a field of the element \a owner, whose other values may narrow the list down.
[[nodiscard]] QStringList valuesThatFit(const LoadedStory &story, const Field &field, const Node &owner);

[[nodiscard]] bool isKeyVerb(const QString &verb);
/// What the `name` of a trigger for \a verb can be: the keys, or the story's poses.
[[nodiscard]] QStringList triggerNames(const LoadedStory &story, const QString &verb);

/// Where the name at \a offset of the source \a file is defined, if there is one.
[[nodiscard]] std::optional<Span> definitionAt(const LoadedStory &story, int file, int offset);

/// Whether values of that \a kind come from a fixed set, which valuesThatFit() lists.
[[nodiscard]] bool isChosenFromList(ValueKind kind);

/// An id for something called \a name: a word that needs no quotes anywhere, and is none of \a taken.
[[nodiscard]] QString freshId(const QString &name, const QStringList &taken);

} // namespace latchkey::editor
