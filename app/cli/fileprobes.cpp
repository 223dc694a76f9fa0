#include "cli/fileprobes.h"

#include "export/contents.h"
#include "format/script/scriptreader.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

bool uses(const LoadedStory &story, const QString &path)
{
    // What a story with broken syntax uses is unknown, so a mention of the name has to do.
    if (story.story.locations.empty()) {
        return std::ranges::any_of(story.document.sources,
                                   [name = QFileInfo(path).fileName()](const Source &source) {
                                       return source.text().contains(name, Qt::CaseInsensitive);
                                   });
    }
    return std::ranges::any_of(contentsOf(story).used, [&](const QString &used) {
        return isSameFile(story.file.files->displayPath(used), path);
    });
}

} // namespace

QByteArray headOf(const QString &path)
{
    constexpr qint64 headBytes = 65536;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(headBytes) : QByteArray();
}

QString rootElementOf(const QString &path)
{
    // Without a document type, no entity can expand.
    static const QRegularExpression documentType(uR"(<!DOCTYPE[^\[>]*+(\[.*?\]\s*)?>)"_s,
                                                 QRegularExpression::DotMatchesEverythingOption);
    QXmlStreamReader reader(Source(path, path, headOf(path)).text().trimmed().remove(documentType));
    return reader.readNextStartElement() ? reader.name().toString() : QString();
}

bool isSameFile(const QString &one, const QString &other)
{
    const QString real = QFileInfo(one).canonicalFilePath();
    return !real.isEmpty() && real == QFileInfo(other).canonicalFilePath();
}

QStringList storiesAround(const QString &path)
{
    QStringList stories;
    for (QDir folder(path); folder.cdUp();) {
        for (const QFileInfo &file : folder.entryInfoList({u"*.xml"_s, u"*.story"_s}, QDir::Files)) {
            if (isScriptPath(file.fileName())
                || file.fileName().compare(u"story.xml", Qt::CaseInsensitive) == 0
                || rootElementOf(file.filePath()).compare(u"story", Qt::CaseInsensitive) == 0)
                stories += file.filePath();
        }
        if (folder.isRoot())
            break;
    }
    return stories;
}

bool isUsedByAStory(const QString &path)
{
    return std::ranges::any_of(storiesAround(path), [&](const QString &mainFile) {
        const Result<StoryFile> file = StoryFile::open(mainFile);
        return file && uses(*loadStory(*file), path);
    });
}

} // namespace latchkey::cli
