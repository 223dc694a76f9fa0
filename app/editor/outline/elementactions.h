#pragma once

#include "editor/project/project.h"

#include <QAction>

namespace latchkey::editor {

/// What can be done to the selected elements, from whichever view.
class ElementActions : public QObject
{
    Q_OBJECT

public:
    ElementActions(Project &project, QWidget *window);

    QAction *const addLocation;
    QAction *const addElement;
    QAction *const addAction;
    QAction *const addBlock;
    QAction *const rename;
    QAction *const findUses; ///< Whoever shows the uses connects to this.
    /// The shortcuts of these work only in a view that has added them to its actions.
    QAction *const cut;
    QAction *const copy;
    QAction *const paste;
    QAction *const duplicate;
    QAction *const selectAll;
    QAction *const remove;
    QAction *const moveUp;
    QAction *const moveDown;
    QAction *const moveIn;
    QAction *const moveOut;
    /// These are hidden unless they apply to the selection.
    QAction *const makeHero;
    QAction *const addPoses;

    /// What every view of elements offers, in groups.
    [[nodiscard]] const QList<QAction *> &common() const { return m_common; }

signals:
    /// The new element is selected, and may still lack its values.
    void added();

private:
    enum class Scope : std::uint8_t {
        Outline, ///< The story, down to its events.
        Script,  ///< The event, sheet or script that the selection lies in.
    };

    /// Where a new element would go.
    struct InsertionPoint
    {
        Tag tag;
        Position position;
    };

    [[nodiscard]] std::vector<InsertionPoint> insertionPoints(Scope scope) const;
    /// Connects \a action to \a work, and commits pending input before that runs.
    void on(QAction *action, const std::function<void()> &work);
    void connectClipboard();
    bool copySelection();
    void chooseAndAdd(Scope scope, const QString &title);
    void addBlockBehindSelection();
    void askAndRename();
    void askAndAddPoses();
    void enable();

    Project &m_project;
    QWidget *m_window;
    QList<QAction *> m_common;
};

} // namespace latchkey::editor
