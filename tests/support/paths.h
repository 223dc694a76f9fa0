#pragma once

#include <QString>

namespace latchkey::test {

/// A file or folder of the project, such as "stories".
QString sourcePath(const QString &relative);

/// A file or folder of the reference cases, which may be absent.
QString sharedPath(const QString &relative);
bool hasShared();

/// A file of the build folder.
QString binaryPath(const QString &relative);
/// The built `latchkey` program.
QString programPath();

/// The content of a file that must exist.
QByteArray readFile(const QString &path);

} // namespace latchkey::test

#define SKIP_WITHOUT_SHARED()                                                                                \
    if (!latchkey::test::hasShared())                                                                        \
    QSKIP("The reference cases are absent: set LATCHKEY_SHARED_DIR.")
