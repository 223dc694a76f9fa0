#include "format/voice/recordings.h"

#include "format/voice/voiceover.h"

namespace latchkey {

namespace {

void attach(Voices &voices, const VoiceLine &line, const VoiceLine *recorded)
{
    if (recorded && !recorded->file.isEmpty() && !recorded->hasOwnVoice)
        voices.recordings[{line.role.toStdString(), line.words.toStdString()}] = recorded->file.toStdString();
}

/// Attaches the original language's recordings to the translated lines, which then serve as subtitles.
void attachOriginals(LoadedStory &loaded, const QString &own)
{
    const Files &files = *loaded.file.files;
    Diagnostics repeated(loaded.document.sources);
    const auto original = Voiceover::read(compile(loaded.document, {}, repeated).story, files, own);
    const auto subtitles = Voiceover::read(loaded.story, files, loaded.translation);
    if (!original || !subtitles)
        return;
    for (const VoiceLine &line : subtitles->lines())
        attach(loaded.story.voices, line, original->counterpartOf(line, *subtitles));
}

} // namespace

void attachRecordings(LoadedStory &loaded)
{
    const Files &files = *loaded.file.files;
    const QString own = QString::fromStdString(loaded.story.config.language);
    const QString language = loaded.translation.isEmpty() ? own : loaded.translation;
    Voices &voices = loaded.story.voices;
    if (files.find(lineListPath(language))) {
        if (const auto voiceover = Voiceover::read(loaded.story, files, language)) {
            for (const VoiceLine &line : voiceover->lines())
                attach(voices, line, &line);
        }
    }
    if (language == own)
        return;
    voices.isDubbed = !voices.recordings.empty();
    if (!voices.isDubbed && files.find(lineListPath(own)))
        attachOriginals(loaded, own);
}

} // namespace latchkey
