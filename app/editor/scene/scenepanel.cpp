#include "editor/scene/scenepanel.h"

#include "editor/scene/drawingtools.h"
#include "editor/scene/sceneview.h"
#include "editor/scene/selecttool.h"
#include "editor/window/controls.h"

#include <QActionGroup>
#include <QLabel>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ScenePanel::ScenePanel(Project &project, const ElementActions &actions, QWidget *parent)
    : QWidget(parent)
{
    auto *view = new SceneView(project);
    QAction *fade = makeAction(this, tr("See Through"), {}, Qt::Key_X);
    fade->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(fade, &QAction::triggered, view, &SceneView::toggleFading);
    view->addActions({fade, actions.rename, actions.moveUp, actions.moveDown, actions.remove});
    setFocusProxy(view);
    QLabel *hint = makeLabel();
    hint->setWordWrap(false);
    hint->setMinimumWidth(1);
    hint->setForegroundRole(QPalette::PlaceholderText);

    auto *tools = new QActionGroup(this);
    const auto addTool = [&](const QString &text, const QString &icon, Qt::Key key,
                             std::unique_ptr<SceneTool> tool) {
        QAction *action = tools->addAction(makeAction(this, text, icon, key));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [view, hint, tool = tool.get()] {
            view->setTool(tool);
            view->setFocus();
            hint->setText(tool->hint());
        });
        m_tools.push_back(std::move(tool));
        return action;
    };
    const SceneTool::Context context = view->toolContext();
    QAction *select = addTool(tr("Select"), u"select"_s, Qt::Key_S, std::make_unique<SelectTool>(context));
    addTool(tr("Hitbox"), u"hitbox"_s, Qt::Key_H, std::make_unique<RectangleTool>(context, Tag::Hitbox));
    addTool(tr("Polygon"), u"polygon"_s, Qt::Key_P, std::make_unique<PolygonTool>(context));
    addTool(tr("Label"), u"log"_s, Qt::Key_T, std::make_unique<RectangleTool>(context, Tag::Label));
    connect(view, &SceneView::toolFinished, select, &QAction::trigger);
    select->trigger();

    QAction *item = makeAction(this, tr("Item…"), u"item"_s, Qt::Key_I);
    QAction *hidden = makeAction(this, tr("Show Hidden Things"), u"hidden"_s);
    QAction *zoomOut = makeAction(this, tr("Zoom Out"), u"zoom-out"_s, QKeySequence::ZoomOut);
    QAction *zoomIn = makeAction(this, tr("Zoom In"), u"zoom-in"_s, QKeySequence::ZoomIn);
    QAction *fit = makeAction(this, tr("Fit"), u"zoom-fit"_s, Qt::CTRL | Qt::Key_0);
    hidden->setCheckable(true);
    hidden->setChecked(true);
    connect(item, &QAction::triggered, view, &SceneView::addItemFromFile);
    connect(hidden, &QAction::toggled, view, &SceneView::setShowsHidden);
    connect(zoomOut, &QAction::triggered, view, [view] { view->zoomBy(0.8); });
    connect(zoomIn, &QAction::triggered, view, [view] { view->zoomBy(1.25); });
    connect(fit, &QAction::triggered, view, &SceneView::zoomToFit);

    const QList<QAction *> making = tools->actions() + QList{item};
    const QList<QAction *> viewing{hidden, zoomOut, zoomIn, fit};
    for (QAction *action : making)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addActions(making);
    for (QAction *action : viewing)
        action->setPriority(QAction::LowPriority);
    stack(this, {makeToolBar(tr("Scene Tools"), making + QList<QAction *>{nullptr} + viewing,
                             Qt::ToolButtonTextBesideIcon),
                 view, hint});
}

ScenePanel::~ScenePanel() = default;

} // namespace latchkey::editor
