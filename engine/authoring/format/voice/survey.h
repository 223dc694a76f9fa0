#pragma once

#include "format/loadedstory.h"
#include "format/voice/voiceover.h"

// The state of a story's recordings. Each function takes the story as it was written.

namespace latchkey {

/// \a language is the story's own, or one of storyLanguages().
[[nodiscard]] tl::expected<Voiceover, Diagnostic> readVoiceover(const LoadedStory &story,
                                                                const QString &language);

struct VoiceSurvey
{
    std::vector<Voiceover> voiceovers; ///< One for each language that has a list.
    /// An error for a broken list, and a warning for one in a language that the story does not have.
    std::vector<Diagnostic> findings;
};

[[nodiscard]] VoiceSurvey surveyVoices(const LoadedStory &story);

/// A warning at the place of \a utterance.
[[nodiscard]] Diagnostic warningAt(const LoadedStory &story, const Utterance &utterance,
                                   const QString &message);

/// Warnings about recordings that are outdated, or that nothing plays.
[[nodiscard]] std::vector<Diagnostic> staleRecordings(const LoadedStory &story, const Voiceover &voiceover);

} // namespace latchkey
