#include "lint/lint.h"

#include "format/translation/storytranslation.h"
#include "lint/checks.h"

#include <algorithm>

namespace latchkey {

std::vector<Diagnostic> lint(const LoadedStory &story)
{
    MediaProbes probes;
    return lint(story, probes);
}

std::vector<Diagnostic> lint(const LoadedStory &story, MediaProbes &probes)
{
    if (story.story.locations.empty())
        return story.diagnostics;

    Diagnostics diagnostics(story.document.sources);
    const linting::PictureSizes pictures = linting::checkMedia(story, probes, diagnostics);
    linting::checkFlow(story, diagnostics);
    linting::checkThings(story, pictures, diagnostics);

    std::vector<Diagnostic> all;
    std::ranges::merge(story.diagnostics, diagnostics.take(), std::back_inserter(all), {}, &Diagnostic::span,
                       &Diagnostic::span);
    std::ranges::move(checkTranslations(story.file), std::back_inserter(all));
    return all;
}

} // namespace latchkey
