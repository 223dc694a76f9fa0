#include "editor/window/workspace.h"

#include "editor/assets/assetspanel.h"
#include "editor/assets/mediapreviews.h"
#include "editor/checks/chartview.h"
#include "editor/checks/checkspanel.h"
#include "editor/checks/problemspanel.h"
#include "editor/outline/elementtree.h"
#include "editor/preview/gamepanel.h"
#include "editor/preview/preview.h"
#include "editor/preview/tracepanel.h"
#include "editor/properties/propertiespanel.h"
#include "editor/scene/scenepanel.h"
#include "editor/script/scriptpanel.h"
#include "editor/search/searchpanel.h"
#include "editor/source/sourcepanel.h"
#include "editor/window/controls.h"
#include "editor/window/translationspanel.h"

#include <QApplication>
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
    , findInStory(makeAction(this, tr("Find and &Replace…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_F))
    , translate(makeAction(this, tr("&Translate…")))
    , m_project(project)
    , m_window(window)
    , m_pages(new QTabWidget)
    , m_previews(new MediaPreviews(project, this))
{
    addPages();
    addDocks();
    addSearch();
    raiseEditingDocks();
    connect(&project, &Project::selectionChanged, this, &Workspace::showPageOfSelection);
}

void Workspace::addPages()
{
    m_scene = new ScenePanel(m_project, *elements);
    m_script = new ScriptPanel(m_project, *elements);
    const auto addPage = [this](const QString &title, QWidget *page, const QKeySequence &keys) {
        m_pages->addTab(page, title);
        return addViewAction(title, page, keys, [this, page] { m_pages->setCurrentWidget(page); });
    };
    addPage(tr("Scene"), m_scene, Qt::CTRL | Qt::Key_1);
    addPage(tr("Event"), m_script, Qt::CTRL | Qt::Key_R);
    addPage(tr("Preview"), preview, Qt::CTRL | Qt::Key_2);
    addPage(tr("Map"), new ChartView(tr("Map"), m_project, drawMap), Qt::CTRL | Qt::Key_3);
    addPage(tr("Puzzle Chart"), new ChartView(tr("Puzzle Chart"), m_project, drawPuzzles),
            Qt::CTRL | Qt::Key_4);
    addPage(tr("Assets"), new AssetsPanel(m_project, *m_previews), Qt::CTRL | Qt::Key_M);
    connect(translate, &QAction::triggered,
            addPage(tr("Translations"), new TranslationsPanel(m_project), Qt::CTRL | Qt::Key_T),
            &QAction::trigger);
    // Committing a line selects it and shows the Event page, so that must happen before the page changes.
    connect(m_pages, &QTabWidget::tabBarClicked, &m_project, &Project::commitRequested);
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
    auto *tree = new ElementTree(m_project);
    tree->setAccessibleName(tr("Outline"));
    tree->addActions({elements->addElement, elements->makeHero, elements->addPoses});
    tree->addActions(elements->common());
    // Enter, or a double click, goes on to the element's view.
    connect(tree, &QTreeView::activated, this, [this] {
        const bool isScript = !scriptOf(m_project.selection()).isEmpty();
        if (isScript || isThing(tagAt(m_project.selection()))) {
            m_pages->setCurrentWidget(isScript ? m_script : m_scene);
            m_pages->currentWidget()->setFocus();
        }
    });
    auto *outline = new QWidget;
    stackVertically(
        outline,
        {makeToolBar(tr("Outline"), {elements->addLocation, elements->addElement, elements->remove}), tree});
    outline->setFocusProxy(tree);
    auto *properties = new PropertiesPanel(m_project, *elements, *m_previews);
    auto *problems = new ProblemsPanel(m_project);
    auto *game = new GamePanel(*preview);
    auto *trace = new TracePanel(m_project, preview->player());

    m_window.setDockNestingEnabled(true);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    addDock("outline", tr("Outline"), outline, Qt::LeftDockWidgetArea, Qt::CTRL | Qt::Key_5);
    QDockWidget *propertiesDock =
        addDock("properties", tr("Properties"), properties, Qt::RightDockWidgetArea, Qt::CTRL | Qt::Key_6);
    QDockWidget *sourceDock =
        addDock("source", tr("Source"), source, Qt::BottomDockWidgetArea, Qt::CTRL | Qt::Key_7);
    QDockWidget *problemsDock =
        addDock("problems", tr("Problems"), problems, Qt::BottomDockWidgetArea, Qt::CTRL | Qt::Key_8);
    QDockWidget *checksDock =
        addDock("checks", tr("Checks"), checks, Qt::BottomDockWidgetArea, Qt::CTRL | Qt::Key_9);
    QDockWidget *gameDock = addDock("game", tr("Game"), game, Qt::RightDockWidgetArea);
    QDockWidget *traceDock = addDock("trace", tr("Trace"), trace, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(propertiesDock, gameDock);
    m_window.tabifyDockWidget(problemsDock, checksDock);
    m_window.tabifyDockWidget(checksDock, traceDock);

    connect(problems, &ProblemsPanel::found, this,
            [this, problemsDock](const std::vector<Diagnostic> &found) {
                source->setProblems(found);
                problemsDock->setWindowTitle(found.empty() ? tr("Problems")
                                                           : tr("Problems (%1)").arg(found.size()));
            });
    // If the author has closed the source, it stays closed, and only the element is selected.
    connect(problems, &ProblemsPanel::chosen, this, [this, sourceDock](const StoryPtr &story, Span place) {
        const Address address = story == m_project.story() && place.isValid()
                                    ? addressAt(story->document, place.file, place.begin)
                                    : Address();
        if (!address.isEmpty())
            m_project.select(address);
        if (address.isEmpty() || !sourceDock->isHidden())
            m_project.reveal(*story, place);
    });
    connect(&m_project, &Project::revealRequested, this, [this, sourceDock] {
        bringForward(sourceDock);
        source->setFocus();
    });
    connect(&m_project, &Project::selectionChanged, propertiesDock, &QWidget::raise);
    connect(m_script, &ScriptPanel::valuesWanted, this, [properties, propertiesDock] {
        bringForward(propertiesDock);
        properties->focusFirstValue();
    });
    connect(checks, &ChecksPanel::started, this, [checksDock] { bringForward(checksDock); });
    connect(game, &GamePanel::refused, &m_project, &Project::noticePosted);
    connect(preview, &Preview::aboutToStart, trace, &QTreeWidget::clear);
    connect(preview, &Preview::started, gameDock, &QWidget::raise);
    for (QAction *play : {preview->playFromStart, preview->playFromHere})
        connect(play, &QAction::triggered, traceDock, &QWidget::raise);
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        if (m_pages->currentWidget() == m_scene || m_pages->currentWidget() == m_script)
            raiseEditingDocks();
    });
}

void Workspace::addSearch()
{
    auto *search = new SearchPanel(m_project);
    QDockWidget *searchDock = addDock("search", tr("Search"), search, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(dock("trace"), searchDock);
    connect(findInStory, &QAction::triggered, m_viewActions.last(), &QAction::trigger);
    connect(elements->findUses, &QAction::triggered, this, [this, search, searchDock] {
        bringForward(searchDock);
        search->showUsesOf(m_project.selection());
    });
}

// The cursor in the source passes through all kinds of elements, and must not turn the pages as it goes.
void Workspace::showPageOfSelection(const QObject *origin)
{
    const Address &selection = m_project.selection();
    const bool hadFocus = m_pages->isAncestorOf(QApplication::focusWidget()) || !QApplication::focusWidget();
    QWidget *page = m_pages->currentWidget();
    if (!scriptOf(selection).isEmpty())
        page = m_script;
    else if (page == m_script && !enclosing(selection, {Tag::Location}).isEmpty())
        page = m_scene;
    if (origin == source || page == m_pages->currentWidget())
        return;
    QWidget *focus = QApplication::focusWidget();
    m_pages->setCurrentWidget(page);
    // A list keeps the focus, so that its arrow keys go on working.
    (!hadFocus && qobject_cast<QAbstractItemView *>(focus) ? focus : page)->setFocus();
}

QDockWidget *Workspace::dock(const char *name) const
{
    return m_window.findChild<QDockWidget *>(QLatin1StringView(name));
}

void Workspace::raiseEditingDocks()
{
    dock("properties")->raise();
    // The results of a search stay in sight while the author goes through them.
    if (dock("search")->visibleRegion().isEmpty())
        dock("problems")->raise();
}

void Workspace::sizeDocks()
{
    constexpr int leastForm = 320;
    const QSize size = m_window.size();
    m_window.resizeDocks({dock("outline"), dock("properties")},
                         {size.width() * 14 / 100, std::max(size.width() * 26 / 100, leastForm)},
                         Qt::Horizontal);
    m_window.resizeDocks({dock("source"), dock("problems")},
                         {size.width() * 40 / 100, size.width() * 34 / 100}, Qt::Horizontal);
    m_window.resizeDocks({dock("source")}, {size.height() * 23 / 100}, Qt::Vertical);
}

void Workspace::restoreDocks(const QByteArray &state)
{
    m_window.restoreState(state);
    // The game and its trace, which may have been in front, are empty now.
    raiseEditingDocks();
}

QDockWidget *Workspace::addDock(const char *name, const QString &title, QWidget *content,
                                Qt::DockWidgetArea area, const QKeySequence &keys)
{
    auto *dock = new QDockWidget(title);
    dock->setObjectName(QLatin1StringView(name));
    dock->setWidget(content);
    m_window.addDockWidget(area, dock);
    addViewAction(title, content, keys, [dock] { editor::bringForward(dock); });
    return dock;
}

QAction *Workspace::addViewAction(const QString &title, QWidget *content, const QKeySequence &keys,
                                  const std::function<void()> &bringForward)
{
    QAction *action = makeAction(this, title, {}, keys);
    connect(action, &QAction::triggered, this, [this, content, bringForward] {
        emit m_project.commitRequested();
        bringForward();
        content->setFocus(Qt::ShortcutFocusReason);
    });
    m_viewActions += action;
    return action;
}

} // namespace latchkey::editor
