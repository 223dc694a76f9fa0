#pragma once

#include "editor/project/arranging.h"
#include "editor/project/pasting.h"

#include <QDrag>
#include <QDropEvent>
#include <QTreeView>

namespace latchkey::editor {

/// The selection, for the clipboard or a drag. Null if nothing is selected.
[[nodiscard]] QMimeData *mimeDataOfSelection(Project &project);
/// Nothing if \a data, which may be null, holds no elements.
[[nodiscard]] std::optional<Clip> clipIn(const QMimeData *data);

/// Moves or copies what \a event brings to the element at \a address: above it, below it, or else into it.
void dropElements(Project &project, const QDropEvent &event, const Address &address, Qt::Edges side);

/// A tree of a story's elements, whose rows can be dragged. A drop changes the text, and never the tree's
/// model.
template <std::derived_from<QTreeView> Tree>
class ElementView : public Tree
{
protected:
    ElementView(Project &project, QWidget *parent)
        : Tree(parent)
        , m_project(project)
    {
        this->setHeaderHidden(true);
        this->setContextMenuPolicy(Qt::ActionsContextMenu);
        this->setSelectionMode(Tree::ExtendedSelection);
        this->setEditTriggers(Tree::NoEditTriggers);
        this->setDragDropMode(Tree::DragDrop);
        this->setDefaultDropAction(Qt::MoveAction);
    }

    [[nodiscard]] Project &project() const { return m_project; }
    /// The element at \a index, which may be invalid, and whether a drop there can only go into it.
    [[nodiscard]] virtual std::pair<Address, bool> dropTargetAt(const QModelIndex &index) const = 0;

    void startDrag(Qt::DropActions /*supported*/) override
    {
        if (QMimeData *data = mimeDataOfSelection(m_project)) {
            auto *drag = new QDrag(this);
            drag->setMimeData(data);
            drag->exec(Qt::MoveAction | Qt::CopyAction, Qt::MoveAction);
        }
    }

    void dropEvent(QDropEvent *event) override
    {
        const auto [address, isInside] = dropTargetAt(this->indexAt(event->position().toPoint()));
        const auto place = isInside ? Tree::OnItem : this->dropIndicatorPosition();
        QDragLeaveEvent leave;
        Tree::dragLeaveEvent(&leave);
        event->accept();
        dropElements(m_project, *event, address,
                     place == Tree::AboveItem   ? Qt::TopEdge
                     : place == Tree::BelowItem ? Qt::BottomEdge
                                                : Qt::Edges());
    }

private:
    Project &m_project;
};

} // namespace latchkey::editor
