#include "editor/window/workspace.h"

#include "editor/checks/chartview.h"
#include "editor/checks/checkspanel.h"
#include "editor/checks/problemspanel.h"
#include "editor/preview/gamepanel.h"
#include "editor/preview/preview.h"
#include "editor/preview/tracepanel.h"
#include "editor/properties/propertiespanel.h"
#include "editor/scene/scenepanel.h"
#include "editor/source/sourcepanel.h"
#include "editor/window/controls.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>
#include <QTabWidget>

namespace latchkey::editor {

namespace {

void bringForward(QDockWidget *dock)
{
    dock->show();
    dock->raise();
}

} // namespace

Workspace::Workspace(Project &project, QMainWindow &window)
    : QObject(&window)
    , elements(new ElementActions(project, &window))
    , preview(new Preview(project))
    , source(new SourcePanel(project))
    , checks(new ChecksPanel(project, *preview))
    , m_project(project)
    , m_window(window)
    , m_pages(new QTabWidget)
{
    addPages();
    addDocks();
}

void Workspace::addPages()
{
    auto *scene = new ScenePanel(m_project, *elements);
    auto *map = new ChartView(tr("Map"), m_project, drawMap);
    auto *puzzles = new ChartView(tr("Puzzle Chart"), m_project, drawPuzzles);
    for (const auto &[title, page] : {std::pair<QString, QWidget *>{tr("Scene"), scene},
                                      {tr("Preview"), preview},
                                      {tr("Map"), map},
                                      {tr("Puzzle Chart"), puzzles}}) {
        m_pages->addTab(page, title);
        addViewAction(title, page, [this, page = page] { m_pages->setCurrentWidget(page); });
    }
    m_pages->setDocumentMode(true);
    m_pages->setAccessibleName(tr("Views"));
    m_window.setCentralWidget(m_pages);
    connect(preview, &Preview::started, this, [this] {
        m_pages->setCurrentWidget(preview);
        preview->setFocus();
    });
}

void Workspace::addDocks()
{
    auto *tree = new ElementTree(m_project, ElementTree::Kind::Outline);
    tree->setAccessibleName(tr("Outline"));
    tree->addActions({elements->addElement, elements->rename, elements->moveUp, elements->moveDown,
                      elements->remove, elements->makeHero, elements->addPoses});
    auto *outline = new QWidget;
    stack(
        outline,
        {makeToolBar(tr("Outline"), {elements->addLocation, elements->addElement, elements->remove}), tree});
    outline->setFocusProxy(tree);
    auto *properties = new PropertiesPanel(m_project, *elements);
    auto *problems = new ProblemsPanel(m_project);
    auto *trace = new TracePanel(m_project, preview->player());

    m_window.setDockNestingEnabled(true);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    QDockWidget *outlineDock = addDock("outline", tr("Outline"), outline, Qt::LeftDockWidgetArea);
    QDockWidget *propertiesDock =
        addDock("properties", tr("Properties"), properties, Qt::RightDockWidgetArea);
    QDockWidget *sourceDock = addDock("source", tr("Source"), source, Qt::BottomDockWidgetArea);
    QDockWidget *problemsDock = addDock("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea);
    QDockWidget *checksDock = addDock("checks", tr("Checks"), checks, Qt::BottomDockWidgetArea);
    QDockWidget *gameDock =
        addDock("game", tr("Game"), new GamePanel(preview->player()), Qt::RightDockWidgetArea);
    QDockWidget *traceDock = addDock("trace", tr("Trace"), trace, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(propertiesDock, gameDock);
    m_window.tabifyDockWidget(problemsDock, checksDock);
    m_window.tabifyDockWidget(checksDock, traceDock);
    m_editingDocks = {propertiesDock, problemsDock};
    raiseEditingDocks();
    m_window.resizeDocks({outlineDock, propertiesDock}, {200, 380}, Qt::Horizontal);
    m_window.resizeDocks({sourceDock, problemsDock}, {640, 360}, Qt::Horizontal);
    m_window.resizeDocks({sourceDock}, {230}, Qt::Vertical);

    connect(problems, &ProblemsPanel::found, this,
            [this, problemsDock](const std::vector<Diagnostic> &found) {
                source->setProblems(found);
                problemsDock->setWindowTitle(found.empty() ? tr("Problems")
                                                           : tr("Problems (%1)").arg(found.size()));
            });
    connect(&m_project, &Project::revealRequested, this, [this, sourceDock] {
        bringForward(sourceDock);
        source->setFocus();
    });
    connect(&m_project, &Project::selectionChanged, propertiesDock, &QWidget::raise);
    connect(checks, &ChecksPanel::started, this, [checksDock] { bringForward(checksDock); });
    connect(preview, &Preview::aboutToStart, trace, &QTreeWidget::clear);
    connect(preview, &Preview::started, gameDock, &QWidget::raise);
    for (QAction *play : {preview->playFromStart, preview->playFromHere})
        connect(play, &QAction::triggered, traceDock, &QWidget::raise);
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) {
        if (page == 0)
            raiseEditingDocks();
    });
}

void Workspace::raiseEditingDocks()
{
    for (QDockWidget *dock : std::as_const(m_editingDocks))
        dock->raise();
}

void Workspace::restoreDocks(const QByteArray &state)
{
    m_window.restoreState(state);
    // The game and its trace, which may have been in front, are empty now.
    raiseEditingDocks();
}

QDockWidget *Workspace::addDock(const char *name, const QString &title, QWidget *content,
                                Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title);
    dock->setObjectName(QLatin1StringView(name));
    dock->setWidget(content);
    m_window.addDockWidget(area, dock);
    addViewAction(title, content, [dock] { editor::bringForward(dock); });
    return dock;
}

void Workspace::addViewAction(const QString &title, QWidget *content,
                              const std::function<void()> &bringForward)
{
    const qsizetype number = m_viewActions.size() + 1;
    const auto key = static_cast<Qt::Key>(Qt::Key_0 + number);
    QAction *action =
        makeAction(this, title, {}, number <= 9 ? QKeySequence(Qt::CTRL | key) : QKeySequence());
    connect(action, &QAction::triggered, this, [content, bringForward] {
        bringForward();
        content->setFocus(Qt::ShortcutFocusReason);
    });
    m_viewActions += action;
}

} // namespace latchkey::editor
