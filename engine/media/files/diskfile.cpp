#include "media/files/diskfile.h"

#include "media/files/filelimits.h"
#include "media/files/names.h"
#include "media/files/tr.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace latchkey {

using files::Tr;

Result<QByteArray> readFile(const QString &path)
{
    return readFile(path, path);
}

Result<QByteArray> readFile(const QString &path, const QString &shownName)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(missingFileMessage(shownName));
    if (info.isDir())
        return failure(Tr::tr("\"%1\" is a folder, not a file.").arg(shownName));
    if (info.size() > limits::fileBytes)
        return failure(fileTooLargeMessage(shownName));

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(unreadableFileMessage(shownName, file.errorString()));

    // A pipe has no size, and may have no end.
    constexpr qint64 pieceBytes = 16384;
    QByteArray content = file.read(info.size());
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
        content += piece;
        if (content.size() > limits::fileBytes)
            return failure(fileTooLargeMessage(shownName));
    }
    if (file.error() != QFile::NoError)
        return failure(unreadableFileMessage(shownName, file.errorString()));
    return content;
}

Result<void> writeFile(const QString &path, const QByteArray &content)
{
    const auto unwritable = [&](const QString &cause) {
        return failure(Tr::tr("The file \"%1\" cannot be written: %2").arg(path, cause));
    };
    // QSaveFile would put a new file in the place of a pipe or a device.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return unwritable(Tr::tr("It is not an ordinary file."));

    // Unbuffered, since commit() in Qt 6.4 overlooks an error that only shows when the buffer is flushed.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(content) != content.size()
        || !file.commit())
        return unwritable(file.errorString());
    return {};
}

// QDir::mkpath() does not tell why it failed.
Result<void> makeFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    if (error) {
        return failure(Tr::tr("The folder \"%1\" cannot be made: %2")
                           .arg(path, QString::fromLocal8Bit(error.message())));
    }
    return {};
}

} // namespace latchkey
