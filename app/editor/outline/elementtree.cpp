#include "editor/outline/elementtree.h"

#include "editor/project/captions.h"

#include <QScopedValueRollback>

namespace latchkey::editor {

class ElementTree::Row final : public QTreeWidgetItem
{
public:
    Address address;
};

ElementTree::ElementTree(Project &project, QWidget *parent)
    : ElementView(project, parent)
{
    setUniformRowHeights(true);
    setIndentation(14);

    connect(this, &QTreeWidget::itemSelectionChanged, this, &ElementTree::shareSelection);
    // The row of an event stays selected while one of its actions is.
    connect(this, &QTreeWidget::itemClicked, this, &ElementTree::shareSelection);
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
        if (origin != this)
            followSelection();
    });
    m_opened[project.location()] = true;
    refresh();
}

bool ElementTree::shows(Tag parent, Tag tag)
{
    return !isTextChild(tag) && scriptOf({AddressSegment{parent}}).isEmpty();
}

void ElementTree::selectAll()
{
    if (!currentItem())
        return;
    QList<Address> siblings;
    const QTreeWidgetItem *parent = currentItem()->parent() ? currentItem()->parent() : invisibleRootItem();
    for (int position = 0; position < parent->childCount(); ++position)
        siblings += static_cast<Row *>(parent->child(position))->address;
    project().select(siblings, static_cast<Row *>(currentItem())->address);
}

std::pair<Address, bool> ElementTree::dropTargetAt(const QModelIndex &index) const
{
    const auto *row = static_cast<Row *>(itemFromIndex(index));
    return {row ? row->address : Address(), !row};
}

std::vector<Member> ElementTree::shownMembers(const Node &node) const
{
    std::vector<Member> members = membersOf(project().story()->document, node);
    std::erase_if(members, [&](const Member &member) { return !shows(node.tag, member.segment.tag); });
    return members;
}

void ElementTree::refresh()
{
    const QScopedValueRollback updating(m_updating, true);
    fill(invisibleRootItem(), {}, shownMembers(*project().node({})));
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
        const Tag tag = member.segment.tag;
        if (row->address.isEmpty() || tagAt(row->address) != tag)
            row->setIcon(0, iconOf(tag));
        row->address = address + Address{member.segment};
        if (const QString caption = captionOf(member); caption != row->text(0)) {
            row->setText(0, caption);
            row->setData(0, Qt::AccessibleDescriptionRole, specOf(tag).name);
        }

        const bool hasRows = std::ranges::any_of(member.node->children,
                                                 [&](const Node &child) { return shows(tag, child.tag); });
        row->setChildIndicatorPolicy(hasRows ? Row::ShowIndicator : Row::DontShowIndicatorWhenChildless);
        const bool isOpen = m_opened.value(row->address, tag == Tag::Locations);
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
    if (const Node *node = project().node(row->address))
        fill(row, row->address, shownMembers(*node));
    row->setExpanded(true);
}

ElementTree::Row *ElementTree::rowFor(const Address &address)
{
    Row *closest = nullptr;
    for (const AddressSegment &segment : address) {
        if (closest && !closest->isExpanded())
            open(closest);
        const QTreeWidgetItem *parent = closest ? closest : invisibleRootItem();
        int position = 0;
        const auto rowAt = [parent](int at) { return static_cast<Row *>(parent->child(at)); };
        while (rowAt(position) && rowAt(position)->address.last() != segment)
            ++position;
        if (!rowAt(position))
            break;
        closest = rowAt(position);
    }
    return closest;
}

void ElementTree::shareSelection()
{
    if (m_updating || !currentItem())
        return;
    QList<Address> addresses;
    for (const QTreeWidgetItem *item : selectedItems())
        addresses += static_cast<const Row *>(item)->address;
    const Address &current = static_cast<Row *>(currentItem())->address;
    project().select(addresses,
                     addresses.isEmpty() || addresses.contains(current) ? current : addresses.last(), this);
}

void ElementTree::followSelection()
{
    const QScopedValueRollback updating(m_updating, true);
    QSet<QTreeWidgetItem *> rows;
    for (const Address &address : project().selected())
        rows.insert(rowFor(address));
    Row *current = rowFor(project().selection());
    if (!scriptOf(project().selection()).isEmpty())
        rows.insert(current);
    rows.remove(nullptr);

    const QList<QTreeWidgetItem *> before = selectedItems();
    if (current == currentItem() && rows == QSet(before.begin(), before.end()))
        return;
    setCurrentItem(current, 0, QItemSelectionModel::Clear);
    for (QTreeWidgetItem *row : std::as_const(rows))
        row->setSelected(true);
}

} // namespace latchkey::editor
