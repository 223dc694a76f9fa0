#pragma once

#include "format/loadedstory.h"
#include "format/translation/tsfile.h"

#include <map>

// Where a story's texts stand, and which messages of a translation are for them.

namespace latchkey::translating {

/// A TextUse that outlives the compilation.
struct Occurrence
{
    QString text;
    Span span;
    TextPlace place;
    bool hasNumber = false;
    bool isQuoted = false;
};

/// In the order of files and lines.
[[nodiscard]] std::vector<Occurrence> occurrencesIn(const LoadedStory &story);

/// Each text of a story once, by its TsMessage::keyOf(). One that is quoted in another counts only if \a file
/// translates it.
struct StoryTexts
{
    StoryTexts(const LoadedStory &story, const TsFile &file);

    const Sources &sources;
    QStringList inOrder;
    QHash<QString, std::vector<Occurrence>> occurrences;
};

[[nodiscard]] QHash<QString, std::vector<TsMessage>> messagesByKey(const TsFile &file);

/// Groups the \a occurrences of a text by the narrowest place that one of its \a messages names for them.
/// Those that no message names are under the empty place.
[[nodiscard]] std::map<QString, std::vector<Occurrence>> byPlace(const std::vector<Occurrence> &occurrences,
                                                                 const std::vector<TsMessage> &messages);

} // namespace latchkey::translating
