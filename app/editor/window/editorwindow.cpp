#include "editor/window/editorwindow.h"

#include "editor/checks/checkspanel.h"
#include "editor/preview/preview.h"
#include "editor/source/sourcepanel.h"
#include "editor/window/controls.h"
#include "editor/window/manual.h"
#include "editor/window/noticebubble.h"
#include "editor/window/storychoice.h"
#include "editor/window/unsavedworkguard.h"
#include "editor/window/workspace.h"
#include "player/icons.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QSettings windowSettings()
{
    return QSettings(u"latchkey"_s, u"editor"_s);
}

/// A null action stands for a separator.
void fill(QMenu *menu, const QList<QAction *> &actions)
{
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

} // namespace

EditorWindow::EditorWindow(Project &project)
    : m_project(project)
    , m_workspace(new Workspace(project, *this))
    , m_unsavedWork(new UnsavedWorkGuard(project, this))
{
    setWindowIcon(appIcon());
    addMenus();
    // The frame and the title bar need room too.
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 64)));
    m_workspace->sizeDocks();
    restoreGeometry(windowSettings().value("geometry").toByteArray());
    m_workspace->restoreDocks(windowSettings().value("docks").toByteArray());

    // A notice often tells why nothing happened, and must not be overlooked. The status bar keeps it for
    // longer.
    connect(&project, &Project::noticePosted, new NoticeBubble(this), &NoticeBubble::tell,
            Qt::QueuedConnection);
    connect(&project, &Project::noticePosted, statusBar(), [this](const QString &text) {
        constexpr int milliseconds = 10'000;
        statusBar()->showMessage(text, milliseconds);
    });
    connect(&project, &Project::storyChanged, this, &EditorWindow::showTitle);
    connect(&project.document(), &StoryDocument::textChanged, this, &EditorWindow::showTitle);
    connect(&project.document(), &StoryDocument::savedStateChanged, this, &EditorWindow::showTitle);
    showTitle();
    centralWidget()->setFocus();
}

void EditorWindow::addMenus()
{
    const auto command = [this](const QString &text, const QString &icon, const QKeySequence &keys,
                                auto work) {
        QAction *action = makeAction(this, text, icon, keys);
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    QAction *create =
        command(tr("&New Story…"), {}, QKeySequence::New, [this] { switchTo(askForNewStory(this)); });
    QAction *open = command(tr("&Open…"), u"folder"_s, QKeySequence::Open,
                            [this] { switchTo(askForExistingStory(this)); });
    QAction *save = command(tr("&Save"), u"save"_s, QKeySequence::Save, [this] { m_unsavedWork->save(); });
    QAction *exportStory = command(tr("&Export for the Web…"), {}, {}, [this] { m_shipping.askAndExport(); });
    QAction *pack = command(tr("&Pack…"), {}, {}, [this] { m_shipping.askAndPack(); });
    QAction *quit = command(tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { close(); });

    const QUndoStack &history = m_project.document().history();
    QAction *undo = history.createUndoAction(this);
    QAction *redo = history.createRedoAction(this);
    undo->setIcon(lineIcon(u"undo"_s));
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setIcon(lineIcon(u"redo"_s));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts(QKeySequence::Redo);

    const ElementActions &elements = *m_workspace->elements;
    const SourcePanel &source = *m_workspace->source;
    const Preview &preview = *m_workspace->preview;
    QAction *check = m_workspace->checks->run;
    fill(menuBar()->addMenu(tr("&File")),
         {create, open, save, nullptr, pack, exportStory, m_workspace->translate, nullptr, quit});
    fill(menuBar()->addMenu(tr("&Edit")),
         {undo, redo, nullptr, elements.cut, elements.copy, elements.paste, elements.duplicate,
          elements.remove, elements.selectAll, nullptr, elements.rename, elements.moveUp, elements.moveDown,
          elements.moveIn, elements.moveOut});
    fill(menuBar()->addMenu(tr("&Story")),
         {elements.addLocation, elements.addElement, elements.addAction, elements.addBlock, nullptr,
          elements.makeHero, elements.addPoses});
    fill(menuBar()->addMenu(tr("Sea&rch")), {m_workspace->findInStory, elements.findUses, nullptr,
                                             source.goToDefinition, source.find, source.findNext});
    fill(menuBar()->addMenu(tr("&View")), m_workspace->viewActions());
    fill(menuBar()->addMenu(tr("&Play")),
         {preview.playFromStart, preview.playFromHere, preview.record, nullptr, check});
    fill(menuBar()->addMenu(tr("&Help")),
         {command(tr("Help on the &Selection"), {}, QKeySequence::HelpContents,
                  [this] { manual().showElement(tagAt(m_project.selection())); }),
          nullptr, command(tr("&Tutorial"), {}, {}, [this] { manual().showPage(u"tutorial.md"_s); }),
          command(tr("The &Editor"), {}, {}, [this] { manual().showPage(u"editor.md"_s); }),
          command(tr("Story &Reference"), {}, {}, [this] { manual().showPage(u"format.md"_s); })});

    QToolBar *bar = makeToolBar(
        tr("Main Tools"), {save, undo, redo, nullptr, preview.playFromStart, preview.playFromHere, check},
        Qt::ToolButtonTextBesideIcon);
    bar->setObjectName(u"tools"_s);
    bar->setMovable(false);
    addToolBar(bar);
}

Manual &EditorWindow::manual()
{
    if (!m_manual)
        m_manual = new Manual(this);
    return *m_manual;
}

void EditorWindow::switchTo(std::optional<StoryFile> story)
{
    if (story && close())
        m_nextStory = std::move(story);
}

void EditorWindow::showTitle()
{
    QString title = m_project.story()->title();
    setWindowTitle(tr("%1[*] – Latchkey").arg(title.replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(m_project.document().isModified());
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workspace->preview->maybeSaveRecording() && m_unsavedWork->maybeSave());
    if (event->isAccepted()) {
        windowSettings().setValue("geometry", saveGeometry());
        windowSettings().setValue("docks", saveState());
    }
}

void runEditor(StoryFile story)
{
    for (std::optional next = std::move(story); next;) {
        Project project(*next);
        EditorWindow window(project);
        window.show();
        QApplication::exec();
        next = window.nextStory();
    }
}

} // namespace latchkey::editor
