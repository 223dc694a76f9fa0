#pragma once

#include "editor/outline/elementtree.h"

#include <QAction>

namespace latchkey::editor {

/// What can be done to the selected element, from whichever view.
class ElementActions : public QObject
{
    Q_OBJECT

public:
    ElementActions(Project &project, QWidget *window);

    QAction *const addLocation;
    QAction *const addElement;
    QAction *const addAction;
    QAction *const rename;
    QAction *const remove;
    QAction *const moveUp;
    QAction *const moveDown;
    /// These are hidden unless they apply to the selection.
    QAction *const makeHero;
    QAction *const addPoses;

signals:
    /// The new element is selected, and may still lack its values.
    void added();

private:
    /// Where a new element would go.
    struct Opening
    {
        Tag tag;
        Address parent;
        Address after;
    };

    [[nodiscard]] std::vector<Opening> openings(ElementTree::Kind kind) const;
    void chooseAndAdd(ElementTree::Kind kind, const QString &title);
    void askAndRename();
    void askAndAddPoses();
    void enable();

    Project &m_project;
    QWidget *m_window;
};

} // namespace latchkey::editor
