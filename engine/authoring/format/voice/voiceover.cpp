#include "format/voice/voiceover.h"

#include "format/voice/matching.h"
#include "media/files/names.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// The sounds below \a folder, by their folded names without folders and ending. Of several, the smallest
/// format wins.
QMap<QString, QString> soundsIn(const Files &files, const QString &folder)
{
    static const QStringList endings{u"opus"_s, u"ogg"_s, u"oga"_s, u"mp3"_s, u"swf"_s, u"flac"_s, u"wav"_s};
    const auto rank = [](const QString &path) { return endings.indexOf(QFileInfo(path).suffix().toLower()); };
    QMap<QString, QString> sounds;
    for (const QString &path : files.list(folder)) {
        if (rank(path) < 0)
            continue;
        QString &best = sounds[foldedName(QFileInfo(path).completeBaseName())];
        if (best.isEmpty() || rank(path) < rank(best))
            best = path;
    }
    return sounds;
}

/// Gives out names that no line has ever had, and that no file has.
class Namer
{
public:
    Namer(const LineList &list, const QStringList &sounds)
        : m_taken(sounds.begin(), sounds.end())
    {
        for (const ListedLine &line : list)
            m_taken.insert(foldedName(line.name));
    }

    QString next(const QString &role) { return numbered(stemOfRole(role), 3); }
    QString like(const QString &name) { return take(name) ? name : numbered(name, 1); }

private:
    QString numbered(const QString &stem, int digits)
    {
        for (int &number = m_numbers[stem];;) {
            if (QString name = stem + u"-%1"_s.arg(++number, digits, 10, QChar(u'0')); take(name))
                return name;
        }
    }

    bool take(const QString &name) { return m_taken.insert(foldedName(name)).second; }

    std::set<QString> m_taken;
    QHash<QString, int> m_numbers;
};

/// Works out which words the recording of \a line has. A file with a new digest is assumed to have the words
/// of the last actor's script.
void followRecording(VoiceLine &line, const ListedLine &before, const Files &files)
{
    line.recordedWords = before.recordedWords;
    line.recordingDigest = before.recordingDigest;
    if (!line.file.isEmpty() && (line.words != before.words || !before.recordedWords.isEmpty())) {
        const QByteArray sound = files.read(line.file).value_or(QByteArray());
        line.recordingDigest =
            QString::fromLatin1(QCryptographicHash::hash(sound, QCryptographicHash::Sha256).toHex().left(16));
        if (line.recordingDigest != before.recordingDigest)
            line.recordedWords = before.words;
    }
    if (line.recordedWords == line.words) {
        line.recordedWords.clear();
        line.recordingDigest.clear();
    }
}

} // namespace

tl::expected<Voiceover, Diagnostic> Voiceover::read(const Story &story, const Files &files,
                                                    const QString &language, const Voiceover *original)
{
    const tl::expected<LineList, Diagnostic> before = readLineList(files, language);
    if (!before)
        return tl::unexpected(before.error());

    Voiceover result;
    result.m_language = language;
    result.m_utterances = utterancesOf(story);
    result.gatherLines(language == QString::fromStdString(story.config.language));

    const std::vector<const ListedLine *> matches = matchLines(*before, result.list());
    QMap<QString, QString> sounds = soundsIn(files, voiceFolder(language));
    Namer namer(*before, sounds.keys());
    for (std::size_t at = 0; VoiceLine &line : result.m_lines) {
        if (const ListedLine *match = matches[at++]) {
            line.name = match->name;
            if (!line.hasOwnVoice)
                line.file = sounds.take(foldedName(line.name));
            followRecording(line, *match, files);
        } else {
            const VoiceLine *model = original ? original->counterpartOf(line, result) : nullptr;
            line.name = model ? namer.like(model->name) : namer.next(line.role);
        }
    }

    const QSet<const ListedLine *> matched(matches.begin(), matches.end());
    for (const ListedLine &entry : *before) {
        if (!matched.contains(&entry))
            result.m_gone.emplace_back(entry).isGone = true;
    }
    result.m_strayFiles = sounds.values();
    return result;
}

void Voiceover::gatherLines(bool keepsOwnVoices)
{
    for (std::size_t at = 0; at < m_utterances.size(); ++at) {
        const Utterance &utterance = m_utterances[at];
        const bool hasOwnVoice = keepsOwnVoices && !utterance.ownVoice.isEmpty();
        for (std::size_t wording = 0; const QString &words : utterance.wordings) {
            const VoiceLine line{{.role = utterance.role, .words = words},
                                 hasOwnVoice ? utterance.ownVoice : QString(),
                                 hasOwnVoice,
                                 at,
                                 wording++};
            if (words.trimmed().isEmpty())
                continue;
            const auto earlier = m_positions.constFind({line.role, words});
            if (earlier == m_positions.cend()) {
                m_positions.insert({line.role, words}, m_lines.size());
                m_lines.push_back(line);
            } else if (m_lines[*earlier].hasOwnVoice && !hasOwnVoice) {
                // The same words without a file of their own still need a recording.
                m_lines[*earlier] = line;
            }
        }
    }
}

LineList Voiceover::list() const
{
    LineList list(m_lines.begin(), m_lines.end());
    list.insert(list.end(), m_gone.begin(), m_gone.end());
    return list;
}

const VoiceLine *Voiceover::counterpartOf(const VoiceLine &line, const Voiceover &other) const
{
    if (m_utterances.size() != other.m_utterances.size())
        return nullptr;
    const Utterance &own = m_utterances[line.utterance];
    const bool isParallel = own.wordings.size() == other.utteranceOf(line).wordings.size();
    if (!isParallel && own.wordings.size() != 1)
        return nullptr;
    const auto position = m_positions.constFind(
        {own.role, own.wordings[isParallel ? static_cast<qsizetype>(line.wording) : 0]});
    return position == m_positions.cend() ? nullptr : &m_lines[*position];
}

bool Voiceover::accept(const QString &name)
{
    const auto line = std::ranges::find(m_lines, name, &VoiceLine::name);
    if (line == m_lines.end())
        return false;
    line->recordedWords.clear();
    line->recordingDigest.clear();
    return true;
}

} // namespace latchkey
