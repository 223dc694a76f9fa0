#include "lint/checks.h"

#include "format/voice/survey.h"
#include "lint/tr.h"

#include <algorithm>
#include <map>

namespace latchkey::linting {

namespace {

/// A speaker without any recording is taken to be unvoiced on purpose.
void checkMissing(const LoadedStory &story, const Voiceover &voiceover, std::vector<Diagnostic> &findings)
{
    std::map<QString, std::vector<const VoiceLine *>> missing;
    std::set<QString> voiced;
    for (const VoiceLine &line : voiceover.lines()) {
        if (line.file.isEmpty())
            missing[line.role].push_back(&line);
        else
            voiced.insert(line.role);
    }
    for (const auto &[role, lines] : missing) {
        if (voiced.contains(role))
            findings.push_back(warningAt(
                story, voiceover.utteranceOf(*lines.front()),
                Tr::tr("'%1' lacks recordings in '%2', first of this line; 'latchkey voices' lists all %3")
                    .arg(stemOfRole(role), voiceover.language(), QString::number(lines.size()))));
    }
}

} // namespace

std::vector<Diagnostic> checkVoices(const LoadedStory &story, MediaProbes &probes)
{
    const Files &files = *story.file.files;
    auto [voiceovers, findings] = surveyVoices(story);
    for (const Voiceover &voiceover : voiceovers) {
        checkMissing(story, voiceover, findings);
        std::ranges::move(staleRecordings(story, voiceover), std::back_inserter(findings));
        for (const VoiceLine &line : voiceover.lines()) {
            if (line.file.isEmpty() || line.hasOwnVoice)
                continue;
            if (const Result<void> probe = probes.sound(files, line.file); !probe)
                findings.push_back({.message = probe.error(), .file = files.displayPath(line.file)});
        }
    }
    return std::move(findings);
}

} // namespace latchkey::linting
