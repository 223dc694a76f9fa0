#include "lint/lint.h"

#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"
#include "lint/checks.h"
#include "media/sound/sound.h"

#include <algorithm>

namespace latchkey {

Result<PictureInfo> MediaProbes::picture(const Files &files, const QString &name)
{
    if (!pictures.contains(name))
        pictures.insert(name, probePicture(files, name));
    return pictures[name];
}

Result<void> MediaProbes::sound(const Files &files, const QString &name)
{
    if (!sounds.contains(name))
        sounds.insert(name, probeSound(files, name));
    return sounds[name];
}

std::vector<Diagnostic> lint(const LoadedStory &story)
{
    MediaProbes probes;
    return lint(story, probes);
}

std::vector<Diagnostic> lint(const LoadedStory &story, MediaProbes &probes)
{
    std::vector<Diagnostic> all = linting::checkFolder(story);
    if (story.story.locations.empty()) {
        std::ranges::copy(story.diagnostics, std::back_inserter(all));
        return all;
    }

    Diagnostics diagnostics(story.document.sources);
    const linting::PictureSizes pictures = linting::checkMedia(story, probes, diagnostics);
    linting::checkTheme(story, pictures, diagnostics);
    linting::checkPackFiles(story, diagnostics);
    linting::checkFlow(story, diagnostics);
    linting::checkFloors(story, diagnostics);
    const std::set<ThingId> offStage = linting::checkThings(story, pictures, diagnostics);
    linting::checkHits(story, offStage, probes, diagnostics);

    std::ranges::merge(story.diagnostics, diagnostics.take(), std::back_inserter(all), {}, &Diagnostic::span,
                       &Diagnostic::span);
    std::ranges::move(checkTranslations(story), std::back_inserter(all));
    std::ranges::move(checkTranslationProgress(story), std::back_inserter(all));
    std::ranges::move(linting::checkTranslatedMedia(story), std::back_inserter(all));
    std::ranges::move(linting::checkVoices(story, probes), std::back_inserter(all));
    return all;
}

} // namespace latchkey
