#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace latchkey::editor {

/// Which of \a answers the author gives, or nothing on Cancel. The first is the default.
[[nodiscard]] std::optional<int> ask(QWidget *window, const QString &title, const QString &text,
                                     const QStringList &answers);

void showWarning(QWidget *window, const QString &title, const QString &text);

} // namespace latchkey::editor
