#pragma once

#include "format/tree/diagnostic.h"
#include "media/files/files.h"

// The file that gives the lines of one language their lasting names. It has one JSON object a line.

namespace latchkey {

struct ListedLine
{
    QString name;
    QString role;
    QString words; ///< As the last script had them.
    /// Set while its recording is of other words. A file with another digest has been recorded anew.
    QString recordedWords;
    QString recordingDigest;
    bool isGone = false; ///< It keeps its name from other lines, and for when it comes back.
};

using LineList = std::vector<ListedLine>;

/// "voices/de" for "de".
[[nodiscard]] QString voiceFolder(const QString &language);
[[nodiscard]] QString lineListPath(const QString &language);
/// The languages that have a list, as their folders spell them.
[[nodiscard]] QStringList voicedLanguages(const Files &files);

/// The list is empty if the language has no such file.
[[nodiscard]] tl::expected<LineList, Diagnostic> readLineList(const Files &files, const QString &language);
[[nodiscard]] QByteArray toJsonLines(const LineList &list);

/// What the names of a role's lines begin with. It is safe in a file's name.
[[nodiscard]] QString stemOfRole(const QString &role);

} // namespace latchkey
