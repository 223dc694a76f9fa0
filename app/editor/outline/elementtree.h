#pragma once

#include "editor/project/project.h"

#include <QTreeWidget>

namespace latchkey::editor {

/// Shows the elements below one, and shares the project's selection. Rows are made only when their parent is
/// opened, so the size of the story does not matter.
class ElementTree : public QTreeWidget
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Outline, ///< The whole story, down to its events.
        Script,  ///< The event, sheet or script that the selection lies in.
    };

    ElementTree(Project &project, Kind kind, QWidget *parent = nullptr);

    /// Whether a tree of that kind has rows for a \a tag in a \a parent.
    [[nodiscard]] static bool shows(Kind kind, Tag parent, Tag tag);

private:
    class Row;

    void refresh();
    void fill(QTreeWidgetItem *parent, const Address &address, const std::vector<Member> &members);
    void open(Row *row);
    void followSelection();
    [[nodiscard]] std::vector<Member> shownMembers(const Node &node) const;

    Project &m_project;
    Kind m_kind;
    Address m_root;
    QHash<Address, bool> m_opened; ///< Rows that were opened or closed; the rest are as is usual.
    bool m_updating = false;
};

} // namespace latchkey::editor
