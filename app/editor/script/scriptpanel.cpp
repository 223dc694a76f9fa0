#include "editor/script/scriptpanel.h"

#include "editor/script/scriptview.h"
#include "editor/window/controls.h"

#include <QLabel>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ScriptPanel::ScriptPanel(Project &project, const ElementActions &actions, QWidget *parent)
    : QWidget(parent)
{
    auto *view = new ScriptView(project);
    QAction *addLine = makeAction(this, tr("Add Line"), u"talk"_s);
    QAction *addChoice = makeAction(this, tr("Add Choice"), u"choice"_s);
    QAction *addQuestion = makeAction(this, tr("Add Question"), u"hint"_s);
    view->addActions({addLine, addChoice, addQuestion, actions.addAction, actions.addBlock});
    view->addActions(actions.common());
    view->addActions({actions.moveIn, actions.moveOut});
    QToolBar *bar =
        makeToolBar(tr("Event"),
                    {addLine, addChoice, addQuestion, actions.addAction, actions.addBlock, nullptr,
                     actions.moveUp, actions.moveDown, actions.moveOut, actions.moveIn, actions.remove},
                    Qt::ToolButtonTextBesideIcon);
    QLabel *title = makeLabel();
    makeBold(title);
    QLabel *hint =
        makeHint(tr("Enter edits a line and begins the next. “name:” chooses the speaker, * makes a choice, "
                    "** a nested one, and “? ” a question."));
    stackVertically(this, {bar, title, view, hint});
    setFocusProxy(view);

    const auto showRoot = [title, bar](const Address &root) {
        title->setText(root.isEmpty() ? tr("Select an event or a sheet in the Outline.")
                                      : breadcrumbsOf(root));
        bar->setEnabled(!root.isEmpty());
    };
    showRoot({});
    connect(view, &ScriptView::rootChanged, this, showRoot);
    connect(addLine, &QAction::triggered, view, [view] { view->beginSpeech(Tag::Say); });
    connect(addChoice, &QAction::triggered, view, [view] { view->beginSpeech(Tag::Choice); });
    connect(addQuestion, &QAction::triggered, view, [view] { view->beginSpeech(Tag::Ask); });
    connect(&project, &Project::selectionChanged, this, [&project, addChoice] {
        Address menu = project.selection();
        while (!menu.isEmpty() && !isMenu(tagAt(menu)))
            menu.removeLast();
        addChoice->setText(tagAt(menu) == Tag::Ask ? tr("Add Answer") : tr("Add Choice"));
        addChoice->setIconText({});
    });
    connect(view, &ScriptView::actionWanted, actions.addAction, &QAction::trigger);
    connect(view, &ScriptView::blockWanted, actions.addBlock, &QAction::trigger);
    connect(view, &ScriptView::valuesWanted, this, &ScriptPanel::valuesWanted);
}

} // namespace latchkey::editor
