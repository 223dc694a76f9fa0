#include "editor/project/importing.h"

#include "editor/project/filekinds.h"
#include "editor/tr.h"
#include "media/files/diskfile.h"
#include "media/files/folderfiles.h"
#include "media/files/names.h"

#include <QFileDialog>

#include <map>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QString usualFolder(ValueKind kind)
{
    if (kind == ValueKind::Font)
        return u"fonts"_s;
    return kind == ValueKind::Sound ? u"sounds"_s : u"art"_s;
}

QString startFolder(const QDir &folder, ValueKind kind)
{
    return folder.exists(usualFolder(kind)) ? folder.filePath(usualFolder(kind)) : folder.path();
}

QString fileFilter(ValueKind kind)
{
    const std::map<ValueKind, QString> filters{
        {ValueKind::Picture, Tr::tr("Pictures (%1)")},
        {ValueKind::Sound, Tr::tr("Sounds (%1)")},
        {ValueKind::Font, Tr::tr("Fonts (%1)")},
        {ValueKind::SpriteSheet, Tr::tr("Pictures and sprite sheets (%1)")}};
    return filters.at(kind).arg(filePatterns(kind).join(u' '));
}

} // namespace

Result<QString> importAsset(const QDir &folder, const QString &path, ValueKind kind)
{
    const QFileInfo info(path);
    const Result<QByteArray> content = readFile(path);
    if (!content)
        return failure(content.error());
    if (Result<QString> inside =
            cleanName(QDir(folder.canonicalPath()).relativeFilePath(info.canonicalFilePath())))
        return inside;

    const FolderFiles files(folder.path());
    for (int copy = 1;; ++copy) {
        QString name = u"%1/%2%3.%4"_s.arg(usualFolder(kind), info.completeBaseName(),
                                           copy > 1 ? u"-%1"_s.arg(copy) : QString(), info.suffix());
        if (files.read(name) == content)
            return files.find(name);
        if (files.find(name) || folder.exists(name))
            continue;
        folder.mkpath(usualFolder(kind));
        return writeFile(folder.filePath(name), *content).map([&] { return name; });
    }
}

Result<QString> importSheet(const QDir &folder, const QString &path)
{
    const QFileInfo info(path);
    const Result<AsepriteSheet> sheet = readAsepriteSheet(FolderFiles(info.path()), info.fileName());
    if (!sheet)
        return failure(sheet.error());
    const QString picture = sheet->frames.front().picture.file;
    return importAsset(folder, info.dir().filePath(picture), ValueKind::Picture)
        .and_then([&](const QString &copy) -> Result<QString> {
            if (QFileInfo(copy).fileName() != QFileInfo(picture).fileName())
                return failure(
                    Tr::tr("The story has another picture called '%1'. Export the sheet under a new name.")
                        .arg(picture));
            return importAsset(folder, path, ValueKind::SpriteSheet);
        });
}

QString browseForAsset(QWidget *parent, const QDir &folder, ValueKind kind)
{
    const std::map<ValueKind, QString> titles{{ValueKind::Picture, Tr::tr("Choose a Picture")},
                                              {ValueKind::Sound, Tr::tr("Choose a Sound")},
                                              {ValueKind::Font, Tr::tr("Choose a Font")}};
    return QFileDialog::getOpenFileName(parent, titles.at(kind), startFolder(folder, kind), fileFilter(kind));
}

QStringList browseForPictures(QWidget *parent, const QDir &folder, const QString &title)
{
    return QFileDialog::getOpenFileNames(parent, title, startFolder(folder, ValueKind::Picture),
                                         fileFilter(ValueKind::SpriteSheet));
}

} // namespace latchkey::editor
