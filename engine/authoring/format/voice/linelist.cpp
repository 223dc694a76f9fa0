#include "format/voice/linelist.h"

#include "format/tr.h"
#include "media/files/names.h"
#include "model/voices.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

QString voiceFolder(const QString &language)
{
    return u"voices/"_s + language;
}

QString lineListPath(const QString &language)
{
    return voiceFolder(language) + u"/lines.jsonl"_s;
}

QStringList voicedLanguages(const Files &files)
{
    QStringList languages;
    for (const QString &path : files.list(voiceFolder({}))) {
        const QString language = path.section(u'/', 1, 1);
        if (path.compare(lineListPath(language), Qt::CaseInsensitive) == 0)
            languages += language;
    }
    return languages;
}

tl::expected<LineList, Diagnostic> readLineList(const Files &files, const QString &language)
{
    const Result<QString> path = files.find(lineListPath(language));
    if (!path)
        return {};
    const auto fault = [&](const QString &message, int line) {
        return tl::unexpected(
            Diagnostic{.message = message, .file = files.displayPath(*path), .line = line, .column = 1});
    };
    const Result<QByteArray> bytes = files.read(*path);
    if (!bytes)
        return fault(bytes.error(), 0);

    static const QRegularExpression plainName(uR"(^[\w-]+\z)"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    LineList list;
    QSet<QString> names;
    for (int number = 0; const QByteArray &row : bytes->split('\n')) {
        ++number;
        if (row.trimmed().isEmpty())
            continue;
        const QJsonObject entry = QJsonDocument::fromJson(row).object();
        if (!entry[u"name"].isString() || !entry[u"speaker"].isString() || !entry[u"text"].isString())
            return fault(Tr::tr("a JSON object with the texts 'name', 'speaker' and 'text' is expected"),
                         number);
        const QString name = entry[u"name"].toString();
        if (!name.contains(plainName))
            return fault(
                Tr::tr("the name '%1' may hold only letters, digits, '-' and '_'").arg(excerpt(name)),
                number);
        if (names.contains(foldedName(name)))
            return fault(Tr::tr("an earlier line has the name '%1' too").arg(excerpt(name)), number);
        names.insert(foldedName(name));
        list.push_back({name, entry[u"speaker"].toString(), entry[u"text"].toString(),
                        entry[u"recordedText"].toString(), entry[u"recordingDigest"].toString(),
                        entry[u"gone"].toBool()});
    }
    return list;
}

QByteArray toJsonLines(const LineList &list)
{
    QByteArray bytes;
    for (const ListedLine &line : list) {
        QJsonObject entry{{u"name"_s, line.name}, {u"speaker"_s, line.role}, {u"text"_s, line.words}};
        if (!line.recordedWords.isEmpty()) {
            entry[u"recordedText"] = line.recordedWords;
            entry[u"recordingDigest"] = line.recordingDigest;
        }
        if (line.isGone)
            entry[u"gone"] = true;
        bytes += QJsonDocument(entry).toJson(QJsonDocument::Compact) + '\n';
    }
    return bytes;
}

QString stemOfRole(const QString &role)
{
    constexpr qsizetype longest = 40;
    static const QRegularExpression unsafe(uR"(\W+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    if (role.toStdString() == Voices::narrator)
        return u"narrator"_s;
    if (role.toStdString() == Voices::anyone)
        return u"anyone"_s;
    return role.toLower().normalized(QString::NormalizationForm_C).replace(unsafe, u"_"_s).left(longest);
}

} // namespace latchkey
