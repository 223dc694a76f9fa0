#include "editor/properties/propertiespanel.h"

#include "editor/properties/propertyform.h"
#include "editor/window/controls.h"

namespace latchkey::editor {

PropertiesPanel::PropertiesPanel(Project &project, const ElementActions &actions, QWidget *parent)
    : QSplitter(Qt::Vertical, parent)
{
    auto *form = new PropertyForm(project);
    const QList<QAction *> offered{actions.addAction, actions.moveUp, actions.moveDown, actions.remove};
    auto *steps = new ElementTree(project, ElementTree::Kind::Script);
    steps->setAccessibleName(tr("Actions"));
    steps->addActions(offered);
    auto *builder = new QWidget;
    stack(builder, {makeToolBar(tr("Event"), offered, Qt::ToolButtonTextBesideIcon), steps});
    QToolBar *characterBar =
        makeToolBar(tr("Character"), {actions.makeHero, actions.addPoses}, Qt::ToolButtonTextBesideIcon);
    auto *values = new QWidget;
    stack(values, {characterBar, form});
    addWidget(builder);
    addWidget(values);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    const auto showTools = [builder, characterBar, &project] {
        characterBar->setVisible(!enclosing(project.selection(), {Tag::Character}).isEmpty());
        builder->setVisible(!scriptOf(project.selection()).isEmpty());
    };
    connect(&project, &Project::selectionChanged, this, showTools);
    connect(&actions, &ElementActions::added, form, &PropertyForm::focusFirstValue, Qt::QueuedConnection);
    showTools();
}

} // namespace latchkey::editor
