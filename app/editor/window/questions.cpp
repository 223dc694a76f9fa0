#include "editor/window/questions.h"

#include <QMessageBox>
#include <QPushButton>

namespace latchkey::editor {

std::optional<int> ask(QWidget *window, const QString &title, const QString &text, const QStringList &answers)
{
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton *> buttons;
    for (const QString &answer : answers)
        buttons += box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype chosen = buttons.indexOf(qobject_cast<QPushButton *>(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(static_cast<int>(chosen));
}

void showWarning(QWidget *window, const QString &title, const QString &text)
{
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace latchkey::editor
