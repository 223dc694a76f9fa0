#include "editor/scene/scenepanel.h"

#include "editor/scene/aligning.h"
#include "editor/scene/drawingtools.h"
#include "editor/scene/placingtools.h"
#include "editor/scene/sceneview.h"
#include "editor/scene/selecttool.h"
#include "editor/scene/walktool.h"
#include "editor/window/controls.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ScenePanel::ScenePanel(Project &project, const ElementActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_view(new SceneView(project))
    , m_hint(makeHint())
    , m_toolActions(new QActionGroup(this))
    , m_context(m_view->toolContext())
{
    QAction *fade = makeAction(this, tr("See Through"), {}, Qt::Key_X);
    fade->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(fade, &QAction::triggered, m_view, &SceneView::toggleFading);
    setFocusProxy(m_view);
    m_context.tell = [this](const QString &text) { m_hint->setText(text); };

    QList<QAction *> upper = addThingTools();
    upper += nullptr;
    const QList<QAction *> arranging = addArrangingActions();
    upper += arranging;
    upper += addViewActions();
    m_view->addActions({fade, arranging.last(), actions.makeHero, actions.addPoses});
    m_view->addActions(actions.common());
    const QList<QAction *> lower = addWalkingTools();
    QToolBar *upperBar = makeToolBar(tr("Scene Tools"), upper, Qt::ToolButtonTextBesideIcon);
    static_cast<QToolButton *>(upperBar->widgetForAction(arranging.last()))
        ->setPopupMode(QToolButton::InstantPopup);
    stackVertically(this, {upperBar, makeToolBar(tr("Walking Tools"), lower, Qt::ToolButtonTextBesideIcon),
                           m_view, m_hint});

    QAction *select = upper.first();
    connect(m_view, &SceneView::toolFinished, select, &QAction::trigger);
    connect(&project, &Project::selectionChanged, this, &ScenePanel::showHint);
    select->trigger();
}

QList<QAction *> ScenePanel::addThingTools()
{
    QAction *item = addCommand(tr("Item…"), u"item"_s, Qt::Key_I);
    QAction *character = addCommand(tr("Character…"), u"character"_s, Qt::Key_C);
    connect(item, &QAction::triggered, m_view, &SceneView::addItemFromFile);
    connect(character, &QAction::triggered, m_view, &SceneView::addWalkerFromFile);
    return {addTool(tr("Select"), u"select"_s, Qt::Key_S, std::make_unique<SelectTool>(m_context)),
            addTool(tr("Hitbox"), u"hitbox"_s, Qt::Key_H,
                    std::make_unique<RectangleTool>(m_context, Tag::Hitbox)),
            addTool(tr("Polygon"), u"polygon"_s, Qt::Key_P,
                    std::make_unique<PolygonTool>(m_context, Tag::Hitbox)),
            addTool(tr("Label"), u"log"_s, Qt::Key_T, std::make_unique<RectangleTool>(m_context, Tag::Label)),
            item,
            character};
}

QList<QAction *> ScenePanel::addWalkingTools()
{
    QAction *shows = addCommand(tr("Show Floors"), u"layer"_s, Qt::Key_G);
    shows->setPriority(QAction::LowPriority);
    shows->setCheckable(true);
    shows->setChecked(true);
    connect(shows, &QAction::toggled, m_view, &SceneView::setShowsGround);
    QAction *lines = addCommand(tr("Scale Lines"), u"scale-lines"_s, Qt::Key_L);
    connect(lines, &QAction::triggered, this, [this, shows] {
        shows->setChecked(true);
        if (!m_context.model.isEmpty())
            addScaleLines(m_context.project, m_context.model);
    });

    const QList<QAction *> drawing{
        addTool(tr("Floor"), u"floor"_s, Qt::Key_F, std::make_unique<PolygonTool>(m_context, Tag::Floor)),
        addTool(tr("Obstacle"), u"obstacle"_s, Qt::Key_O,
                std::make_unique<PolygonTool>(m_context, Tag::Obstacle)),
        addTool(tr("Zone"), u"zone"_s, Qt::Key_Z, std::make_unique<PolygonTool>(m_context, Tag::Zone)),
        addTool(tr("Entrance"), u"entrance"_s, Qt::Key_E, std::make_unique<EntranceTool>(m_context))};
    for (const QAction *action : drawing)
        connect(action, &QAction::triggered, shows, [shows] { shows->setChecked(true); });
    return drawing
           + QList<QAction *>{
               addTool(tr("Stand Point"), u"stand-point"_s, Qt::Key_A,
                       std::make_unique<StandPointTool>(m_context)),
               addTool(tr("Baseline"), u"baseline"_s, Qt::Key_B, std::make_unique<BaselineTool>(m_context)),
               lines,
               nullptr,
               addTool(tr("Walk"), u"walk"_s, Qt::Key_W, std::make_unique<WalkTool>(m_context)),
               shows};
}

QList<QAction *> ScenePanel::addArrangingActions()
{
    QAction *things = makeAction(this, tr("Snap to Things"), u"snap"_s);
    QAction *grid = makeAction(this, tr("Snap to Grid"), u"grid"_s);
    for (QAction *action : {things, grid}) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this,
                [=, this] { m_view->setSnaps({things->isChecked(), grid->isChecked()}); });
    }
    things->setChecked(true);

    QAction *align = makeAction(this, tr("Align"), u"align"_s);
    auto *sides = new QMenu(this);
    align->setMenu(sides);
    for (const auto &[text, side] : {std::pair{tr("Align &Left Edges"), Qt::AlignLeft},
                                     {tr("Align &Centres"), Qt::AlignHCenter},
                                     {tr("Align &Right Edges"), Qt::AlignRight},
                                     {tr("Align &Top Edges"), Qt::AlignTop},
                                     {tr("Align &Middles"), Qt::AlignVCenter},
                                     {tr("Align &Bottom Edges"), Qt::AlignBottom}}) {
        QAction *action = makeAction(this, text);
        connect(action, &QAction::triggered, this,
                [this, side = side] { alignSelection(m_context.project, m_context.model, side); });
        sides->addAction(action);
    }
    const QList<QAction *> actions{things, grid, align};
    for (QAction *action : actions)
        action->setPriority(QAction::LowPriority);
    return actions;
}

QList<QAction *> ScenePanel::addViewActions()
{
    QAction *hidden = makeAction(this, tr("Show Hidden Things"), u"hidden"_s);
    QAction *zoomOut = makeAction(this, tr("Zoom Out"), u"zoom-out"_s, QKeySequence::ZoomOut);
    QAction *zoomIn = makeAction(this, tr("Zoom In"), u"zoom-in"_s, QKeySequence::ZoomIn);
    QAction *fit = makeAction(this, tr("Fit"), u"zoom-fit"_s, Qt::CTRL | Qt::Key_0);
    hidden->setCheckable(true);
    hidden->setChecked(true);
    connect(hidden, &QAction::toggled, m_view, &SceneView::setShowsHidden);
    connect(zoomOut, &QAction::triggered, this, [this] { m_view->zoomBy(0.8); });
    connect(zoomIn, &QAction::triggered, this, [this] { m_view->zoomBy(1.25); });
    connect(fit, &QAction::triggered, m_view, &SceneView::zoomToFit);
    const QList<QAction *> actions{hidden, zoomOut, zoomIn, fit};
    for (QAction *action : actions)
        action->setPriority(QAction::LowPriority);
    return actions;
}

QAction *ScenePanel::addCommand(const QString &text, const QString &icon, Qt::Key key)
{
    QAction *action = makeAction(this, text, icon, key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(action);
    return action;
}

QAction *ScenePanel::addTool(const QString &text, const QString &icon, Qt::Key key,
                             std::unique_ptr<SceneTool> tool)
{
    QAction *action = m_toolActions->addAction(addCommand(text, icon, key));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, tool = tool.get()] {
        m_tool = tool;
        m_view->setTool(tool);
        m_view->setFocus();
        showHint();
    });
    m_tools.push_back(std::move(tool));
    return action;
}

void ScenePanel::showHint()
{
    m_hint->setText(m_tool->hint());
}

} // namespace latchkey::editor
