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
    addWidget(builder);
    addWidget(form);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    const auto showBuilder = [builder, &project] {
        builder->setVisible(!scriptOf(project.selection()).isEmpty());
    };
    connect(&project, &Project::selectionChanged, this, showBuilder);
    connect(&actions, &ElementActions::added, form, &PropertyForm::focusFirstValue, Qt::QueuedConnection);
    showBuilder();
}

} // namespace latchkey::editor
