#include "support/paths.h"

#include <QDir>
#include <QFile>

namespace latchkey::test {

QString sourcePath(const QString &relative)
{
    return QDir(QStringLiteral(SOURCE_DIR)).filePath(relative);
}

QString sharedPath(const QString &relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(SHARED_DIR)).filePath(relative));
}

bool hasShared()
{
    return QDir(sharedPath(QStringLiteral("cases"))).exists();
}

QString binaryPath(const QString &relative)
{
    return QStringLiteral(BINARY_DIR "/") + relative;
}

QString programPath()
{
    return QStringLiteral(BINARY_DIR "/bin/latchkey");
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

} // namespace latchkey::test
