#pragma once

#include "editor/outline/elementview.h"

#include <QTreeWidget>

namespace latchkey::editor {

/// Shows the story's elements down to its events, and shares the project's selection. Rows are made only when
/// their parent is opened, so the size of the story does not matter.
class ElementTree : public ElementView<QTreeWidget>
{
    Q_OBJECT

public:
    explicit ElementTree(Project &project, QWidget *parent = nullptr);

    /// Whether it has rows for a \a tag in a \a parent.
    [[nodiscard]] static bool shows(Tag parent, Tag tag);

    /// Selects the current row and those beside it.
    void selectAll() override;

protected:
    [[nodiscard]] std::pair<Address, bool> dropTargetAt(const QModelIndex &index) const override;
    [[nodiscard]] QStringList mimeTypes() const override { return {Clip::mimeType}; }
    [[nodiscard]] Qt::DropActions supportedDropActions() const override
    {
        return Qt::MoveAction | Qt::CopyAction;
    }

private:
    class Row;

    void refresh();
    void fill(QTreeWidgetItem *parent, const Address &address, const std::vector<Member> &members);
    void open(Row *row);
    /// The row of \a address, or of the nearest element around it. It opens the rows above.
    [[nodiscard]] Row *rowFor(const Address &address);
    void shareSelection();
    void followSelection();
    [[nodiscard]] std::vector<Member> shownMembers(const Node &node) const;

    QHash<Address, bool> m_opened; ///< The rows that the author has opened or closed.
    bool m_updating = false;
};

} // namespace latchkey::editor
