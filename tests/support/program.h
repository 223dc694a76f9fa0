#pragma once

#include "support/paths.h"

#include <QJsonObject>
#include <QStringList>

namespace latchkey::test {

struct Finished
{
    int status = -1; ///< -1 after a crash.
    QString out;
    QString err;

    /// Standard output, as one object a line.
    [[nodiscard]] QList<QJsonObject> jsonLines() const;
};

/// Runs \a program to its end, without a display.
Finished runProgram(const QStringList &arguments, const QByteArray &input = {},
                    const QString &program = programPath());

} // namespace latchkey::test
