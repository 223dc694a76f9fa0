#pragma once

#include <QKeySequence>
#include <QToolBar>

class QLabel;
class QTableWidget;
class QTableWidgetItem;

namespace latchkey::editor {

constexpr QColor errorColour(0xd9, 0x3f, 0x3a);

/// \a icon names a line icon, or is empty. The tooltip tells the shortcut.
[[nodiscard]] QAction *makeAction(QObject *owner, const QString &text, const QString &icon = {},
                                  const QKeySequence &shortcut = {});

/// A tool bar whose buttons can be reached with Tab. A null action stands for a separator.
[[nodiscard]] QToolBar *makeToolBar(const QString &name, const QList<QAction *> &actions,
                                    Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A label that wraps, and never reads its text as markup.
[[nodiscard]] QLabel *makeLabel(const QString &text = {});

/// One faint line below a view, which is cut off rather than widen the window.
[[nodiscard]] QLabel *makeHint(const QString &text = {});

/// Lays \a widgets out in \a panel from top to bottom, without margins.
void stackVertically(QWidget *panel, const QList<QWidget *> &widgets);

void makeBold(QWidget *widget);

/// The item of a table's cell, which is made if there is none yet. It is selectable, and has \a flags too.
QTableWidgetItem *cellAt(QTableWidget *table, int row, int column, Qt::ItemFlags flags = {});

/// On the main keyboard or on the keypad.
[[nodiscard]] inline bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Whether \a event is a ShortcutOverride for Undo or Redo. A text field must not accept it, so that the keys
/// reach the story's history.
[[nodiscard]] bool claimsHistoryKeys(const QEvent *event);

} // namespace latchkey::editor
