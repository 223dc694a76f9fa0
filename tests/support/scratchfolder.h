#pragma once

#include <QTemporaryDir>

namespace latchkey::test {

/// A temporary folder for a test's own files.
class ScratchFolder
{
public:
    [[nodiscard]] QString path(const QString &relative = {}) const;

    /// Writes a file, with the folders above it, and returns its full path.
    QString write(const QString &relative, const QByteArray &content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace latchkey::test
