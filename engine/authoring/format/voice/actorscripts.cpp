#include "format/voice/actorscripts.h"

#include "format/tr.h"

#include <QCryptographicHash>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// The last line of a script, which tells whether the rest is still as it was written.
QByteArray sealOf(const QByteArray &content)
{
    return "-- latchkey voices "
           + QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(8) + '\n';
}

QString stateName(const VoiceLine &line)
{
    if (line.state() == VoiceLine::State::Missing)
        return Tr::tr("to record");
    return line.state() == VoiceLine::State::Outdated ? Tr::tr("to record again") : Tr::tr("recorded");
}

QString entryOf(const VoiceLine &line, const Utterance &utterance, const VoiceLine *original)
{
    QString entry = u"%1 (%2)\n"_s.arg(line.hasOwnVoice ? line.file : line.name, stateName(line));
    const auto note = [&](const QString &form, const QString &value) {
        if (!value.isEmpty())
            entry += u"  "_s + form.arg(value.simplified()) + u'\n';
    };
    note(Tr::tr("Scene: %1"), utterance.scene);
    note(Tr::tr("After: %1"), utterance.prompt);
    note(Tr::tr("Original: %1"), original ? original->words : QString());
    note(Tr::tr("Recorded as: %1"), line.file.isEmpty() ? QString() : line.recordedWords);
    entry += u'\n';
    for (const QString &paragraph : line.words.split(u'\n', Qt::SkipEmptyParts))
        entry += u"    "_s + paragraph + u"\n\n"_s;
    return entry;
}

} // namespace

QMap<QString, QByteArray> actorScripts(const QString &title, const Voiceover &voiceover,
                                       const Voiceover *original)
{
    QMap<QString, QByteArray> scripts;
    for (const VoiceLine &line : voiceover.lines()) {
        const QString speaker = stemOfRole(line.role);
        QByteArray &script = scripts[speaker + u".txt"_s];
        QString text;
        if (script.isEmpty()) {
            text =
                u"%1: %2 (%3)\n"_s.arg(title, speaker, voiceover.language())
                + Tr::tr("Record each line as a file with the name above it, such as %1.wav.").arg(line.name)
                + u"\n\n"_s;
        }
        text += entryOf(line, voiceover.utteranceOf(line),
                        original ? original->counterpartOf(line, voiceover) : nullptr);
        script += printable(text).toUtf8();
    }
    for (QByteArray &script : scripts)
        script += sealOf(script);
    return scripts;
}

bool isUntouchedScript(const QByteArray &content)
{
    // Version control may have changed its line ends.
    const QByteArray script = QByteArray(content).replace("\r\n", "\n");
    const qsizetype end = script.size() - sealOf({}).size();
    return end >= 0 && script.endsWith(sealOf(script.first(end)));
}

} // namespace latchkey
