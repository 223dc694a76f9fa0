#include "editor/window/controls.h"

#include "player/icons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QTableWidget>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

QAction *makeAction(QObject *owner, const QString &text, const QString &icon, const QKeySequence &shortcut)
{
    auto *action = new QAction(text, owner);
    if (!icon.isEmpty())
        action->setIcon(lineIcon(icon));
    action->setIconText(action->iconText().remove(u'…'));
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(u"%1 (%2)"_s.arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QToolBar *makeToolBar(const QString &name, const QList<QAction *> &actions, Qt::ToolButtonStyle style)
{
    auto *bar = new QToolBar(name);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(style);
    for (QAction *action : actions) {
        if (!action) {
            bar->addSeparator();
            continue;
        }
        bar->addAction(action);
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    return bar;
}

QLabel *makeLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMargin(4);
    label->setText(text);
    return label;
}

QLabel *makeHint(const QString &text)
{
    QLabel *hint = makeLabel(text);
    hint->setWordWrap(false);
    hint->setMinimumWidth(1);
    hint->setForegroundRole(QPalette::PlaceholderText);
    return hint;
}

void stackVertically(QWidget *panel, const QList<QWidget *> &widgets)
{
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
}

void makeBold(QWidget *widget)
{
    QFont font = widget->font();
    font.setBold(true);
    widget->setFont(font);
}

QTableWidgetItem *cellAt(QTableWidget *table, int row, int column, Qt::ItemFlags flags)
{
    if (!table->item(row, column))
        table->setItem(row, column, new QTableWidgetItem);
    table->item(row, column)->setFlags(flags | Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    return table->item(row, column);
}

bool claimsHistoryKeys(const QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<const QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace latchkey::editor
