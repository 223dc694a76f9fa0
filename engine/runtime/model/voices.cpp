#include "model/voices.h"

#include "model/story.h"

#include <algorithm>

namespace latchkey {

ThingId Voices::speakerOf(LineKind kind, ThingId hero) const
{
    if (std::ranges::count(herosKinds, kind) == 0)
        return {};
    return standIn ? standIn : hero;
}

std::string withGaps(const Story &story, const Text &text)
{
    // A translation's plural forms are the rows of a table without an id. One of them stands for all.
    if (text.literal.empty() && text.insertions.size() == 1 && text.insertions.front().value.table) {
        if (const TextTable &forms = story.textTables[text.insertions.front().value.table];
            forms.id.empty() && !forms.rows.empty())
            return withGaps(story, forms.rows.rbegin()->second);
    }
    std::string words;
    std::size_t copied = 0;
    for (const Text::Insertion &insertion : text.insertions) {
        words.append(text.literal, copied, insertion.offset - copied).append("${…}");
        copied = insertion.offset;
    }
    return words.append(text.literal, copied);
}

std::string recordingOf(const Story &story, std::string_view role, const Text &text, const std::string &words)
{
    const auto &recordings = story.voices.recordings;
    if (recordings.empty())
        return {};
    for (const std::string_view reader : {role, Voices::anyone}) {
        for (const std::string &wording : {words, withGaps(story, text)}) {
            if (const auto found = recordings.find({std::string(reader), wording}); found != recordings.end())
                return found->second;
        }
    }
    return {};
}

} // namespace latchkey
