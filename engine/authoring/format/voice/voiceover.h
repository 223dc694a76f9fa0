#pragma once

#include "format/voice/linelist.h"
#include "format/voice/utterances.h"

#include <QHash>

namespace latchkey {

/// What one speaker records once, in however many places it is said.
struct VoiceLine : ListedLine
{
    enum class State : std::uint8_t { Missing, Outdated, Recorded };

    QString file;              ///< Its recording, if it has one.
    bool hasOwnVoice = false;  ///< That is the file which its `say` names.
    std::size_t utterance = 0; ///< The first that says it.
    std::size_t wording = 0;   ///< Which of that one's.

    [[nodiscard]] State state() const
    {
        if (file.isEmpty())
            return State::Missing;
        return recordedWords.isEmpty() ? State::Recorded : State::Outdated;
    }
};

/// The lines of a story in one language, with their names and recordings.
class Voiceover
{
public:
    /// Compares \a story with the language's list and recordings. It writes nothing. If \a story is a
    /// translation, new lines take the names of their counterparts in \a original.
    [[nodiscard]] static tl::expected<Voiceover, Diagnostic> read(const Story &story, const Files &files,
                                                                  const QString &language,
                                                                  const Voiceover *original = nullptr);

    [[nodiscard]] const QString &language() const { return m_language; }
    /// In the story's order.
    [[nodiscard]] const std::vector<VoiceLine> &lines() const { return m_lines; }
    [[nodiscard]] const std::vector<Utterance> &utterances() const { return m_utterances; }
    [[nodiscard]] const Utterance &utteranceOf(const VoiceLine &line) const
    {
        return m_utterances[line.utterance];
    }
    /// The sounds in the language's folder that are no line's recording.
    [[nodiscard]] const QStringList &strayFiles() const { return m_strayFiles; }
    /// The list as it should be now.
    [[nodiscard]] LineList list() const;

    /// The line of this language that stands where \a line does in \a other. Null if there is no single one.
    [[nodiscard]] const VoiceLine *counterpartOf(const VoiceLine &line, const Voiceover &other) const;

    /// Declares that the recording of that name fits its line. False if no line has the name.
    bool accept(const QString &name);

private:
    void gatherLines(bool keepsOwnVoices);

    QString m_language;
    std::vector<Utterance> m_utterances;
    std::vector<VoiceLine> m_lines;
    QHash<std::pair<QString, QString>, std::size_t> m_positions; ///< Of the lines, by role and words.
    LineList m_gone;
    QStringList m_strayFiles;
};

} // namespace latchkey
