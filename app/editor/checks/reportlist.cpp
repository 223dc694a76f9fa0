#include "editor/checks/reportlist.h"

#include "editor/window/controls.h"
#include "player/icons.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// A tree wraps its texts, but does not make its rows taller for that by itself.
class WrappingDelegate final : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem fitted = option;
        fitted.rect.setSize(
            {m_tree->columnWidth(0) - (index.parent().isValid() ? m_tree->indentation() : 0), 1});
        return QStyledItemDelegate::sizeHint(fitted, index);
    }

private:
    const QTreeView *m_tree;
};

} // namespace

class ReportList::Line final : public QTreeWidgetItem
{
public:
    std::function<void()> follow;
};

ReportList::ReportList(const QString &name, QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(name);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QTreeWidget::itemClicked, this, &ReportList::follow);
}

QTreeWidgetItem *ReportList::add(const QString &icon, const QString &text, std::function<void()> follow,
                                 QTreeWidgetItem *parent)
{
    static const QHash<QString, QColor> colours{{u"error"_s, errorColour},
                                                {u"warning"_s, QColor(0xc9, 0x85, 0x00)},
                                                {u"check"_s, QColor(0x2e, 0x9e, 0x55)}};
    auto *line = new Line;
    line->follow = std::move(follow);
    line->setText(0, text);
    if (!icon.isEmpty())
        line->setIcon(0, lineIcon(icon, colours.value(icon)));
    (parent ? parent : invisibleRootItem())->addChild(line);
    if (parent)
        parent->setExpanded(true);
    return line;
}

void ReportList::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(event->key()))
        follow(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void ReportList::follow(QTreeWidgetItem *item)
{
    // A copy, as following may clear the list.
    if (const std::function<void()> action = item ? static_cast<Line *>(item)->follow : nullptr)
        action();
}

} // namespace latchkey::editor
