#include "lint/checks.h"

#include "format/translation/storytranslation.h"
#include "format/translation/translatedfiles.h"
#include "lint/tr.h"
#include "media/sound/sound.h"
#include "media/svg/svgfiles.h"

namespace latchkey::linting {

using namespace Qt::StringLiterals;

namespace {

/// What is wrong with the version of \a path, which the story has too.
std::vector<Diagnostic> compare(const Files &original, const Files &translated, const QString &path)
{
    if (const Result<PictureInfo> before = probePicture(original, path)) {
        const Result<PictureInfo> now = probePicture(translated, path);
        if (!now)
            return {{Severity::Error, now.error()}};
        std::vector<Diagnostic> findings;
        for (const QString &warning : now->warnings)
            findings.push_back({Severity::Warning, warning});
        if (now->stageSize != before->stageSize) {
            const auto spelled = [](QSize size) { return u"%1×%2"_s.arg(size.width()).arg(size.height()); };
            findings.push_back(
                {Severity::Warning, Tr::tr("the translated picture is %1, but the original is %2")
                                        .arg(spelled(now->stageSize), spelled(before->stageSize))});
        }
        return findings;
    }
    if (const Result<void> sound = probeSound(translated, path); !sound && probeSound(original, path))
        return {{Severity::Error, sound.error()}};
    return {};
}

} // namespace

std::vector<Diagnostic> checkTranslatedMedia(const LoadedStory &story)
{
    const Files &original = *story.file.files;
    std::vector<Diagnostic> all;
    for (const QString &language : storyLanguages(story.file)) {
        const TranslatedFiles translated(story.file.files, language);
        const QStringList paths = translated.translatedPaths();
        QStringList referred;
        for (const QString &path : paths)
            referred += svgFilesOf(translated, path).paths;
        for (const QString &path : paths) {
            std::vector<Diagnostic> findings;
            if (original.find(path)) {
                findings = compare(original, translated, path);
            } else if (!referred.contains(path) && probePicture(translated, path)) {
                findings.push_back(
                    {Severity::Warning,
                     Tr::tr("the story has no \"%1\" that this picture could translate").arg(path)});
            }
            for (Diagnostic &finding : findings) {
                finding.file = translated.displayPath(path);
                all.push_back(finding);
            }
        }
    }
    return all;
}

} // namespace latchkey::linting
