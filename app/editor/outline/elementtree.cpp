#include "editor/outline/elementtree.h"

#include "editor/project/captions.h"

#include <QScopedValueRollback>

namespace latchkey::editor {

class ElementTree::Row final : public QTreeWidgetItem
{
public:
    Address address;
};

ElementTree::ElementTree(Project &project, Kind kind, QWidget *parent)
    : QTreeWidget(parent)
    , m_project(project)
    , m_kind(kind)
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto choose = [this](QTreeWidgetItem *item) {
        if (item && !m_updating)
            m_project.select(static_cast<Row *>(item)->address, this);
    };
    connect(this, &QTreeWidget::itemSelectionChanged, this, [=, this] { choose(selectedItems().value(0)); });
    // The row of an event stays selected while one of its actions is.
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *item) {
        if (!m_updating)
            open(static_cast<Row *>(item));
    });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](QTreeWidgetItem *item) {
        if (!m_updating)
            m_opened[static_cast<Row *>(item)->address] = false;
    });
    connect(&project, &Project::storyChanged, this, &ElementTree::refresh);
    connect(&project, &Project::selectionChanged, this, [this](const QObject *origin) {
        if (m_kind == Kind::Script && m_root != scriptOf(m_project.selection()))
            refresh();
        else if (origin != this)
            followSelection();
    });
    if (kind == Kind::Outline)
        m_opened[project.location()] = true;
    refresh();
}

bool ElementTree::shows(Kind kind, Tag parent, Tag tag)
{
    return !isTextChild(tag) && (kind == Kind::Script || scriptOf({AddressSegment{parent}}).isEmpty());
}

std::vector<Member> ElementTree::shownMembers(const Node &node) const
{
    std::vector<Member> members = membersOf(m_project.story()->document, node);
    std::erase_if(members, [&](const Member &member) { return !shows(m_kind, node.tag, member.step.tag); });
    return members;
}

void ElementTree::refresh()
{
    const QScopedValueRollback updating(m_updating, true);
    m_root = m_kind == Kind::Script ? scriptOf(m_project.selection()) : Address();
    const Node *root = m_project.node(m_root);
    if (m_kind == Kind::Outline)
        fill(invisibleRootItem(), {}, shownMembers(*root));
    else if (root && !m_root.isEmpty())
        fill(invisibleRootItem(), parentOf(m_root), {{m_root.last(), root}});
    else
        clear();
    followSelection();
}

// Rows are reused, which keeps the scroll position.
void ElementTree::fill(QTreeWidgetItem *parent, const Address &address, const std::vector<Member> &members)
{
    while (parent->childCount() > std::ssize(members))
        delete parent->takeChild(parent->childCount() - 1);
    QList<QTreeWidgetItem *> added;
    while (parent->childCount() + added.size() < std::ssize(members))
        added += new Row;
    parent->addChildren(added);

    for (int position = 0; const Member &member : members) {
        auto *row = static_cast<Row *>(parent->child(position++));
        const Tag tag = member.step.tag;
        if (row->address.isEmpty() || tagAt(row->address) != tag)
            row->setIcon(0, iconOf(tag));
        row->address = address + Address{member.step};
        if (const QString caption = captionOf(member); caption != row->text(0)) {
            row->setText(0, caption);
            row->setData(0, Qt::AccessibleDescriptionRole, specOf(tag).name);
        }

        const bool hasRows = std::ranges::any_of(
            member.node->children, [&](const Node &child) { return shows(m_kind, tag, child.tag); });
        row->setChildIndicatorPolicy(hasRows ? Row::ShowIndicator : Row::DontShowIndicatorWhenChildless);
        const bool isOpen = m_opened.value(row->address, m_kind == Kind::Script || tag == Tag::Locations);
        if (isOpen || row->childCount() > 0)
            fill(row, row->address, isOpen ? shownMembers(*member.node) : std::vector<Member>());
        if (row->isExpanded() != isOpen)
            row->setExpanded(isOpen);
    }
}

void ElementTree::open(Row *row)
{
    const QScopedValueRollback updating(m_updating, true);
    m_opened[row->address] = true;
    if (const Node *node = m_project.node(row->address))
        fill(row, row->address, shownMembers(*node));
    row->setExpanded(true);
}

void ElementTree::followSelection()
{
    const QScopedValueRollback updating(m_updating, true);
    const Address &selection = m_project.selection();
    Row *closest = nullptr;
    for (qsizetype depth = std::max<qsizetype>(m_root.size(), 1); depth <= selection.size(); ++depth) {
        if (closest && !closest->isExpanded())
            open(closest);
        const QTreeWidgetItem *parent = closest ? closest : invisibleRootItem();
        int position = 0;
        const auto rowAt = [parent](int at) { return static_cast<Row *>(parent->child(at)); };
        while (rowAt(position) && rowAt(position)->address.last() != selection[depth - 1])
            ++position;
        if (!rowAt(position))
            break;
        closest = rowAt(position);
    }
    if (closest != currentItem() || (closest && !closest->isSelected()))
        setCurrentItem(closest);
}

} // namespace latchkey::editor
