#include "player/playerwindow.h"

#include "format/languages.h"
#include "format/messagetext.h"
#include "player/icons.h"
#include "player/stage/art.h"
#include "player/titles.h"
#include "player/widgets/skin.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QString droppedPath(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

PlayerWindow::PlayerWindow(Settings &settings, PlayOptions options)
    : m_settings(settings)
    , m_options(options)
    , m_language(settings.language())
    , m_textScale(settings.textScale())
    , m_fullScreen(settings.fullScreen())
    , m_screens(*this, m_play, settings, m_notice)
{
    setWindowIcon(appIcon());
    setAcceptDrops(!options.isAlone);
    setMinimumSize(480, 400);
    resize(QSize(1280, 820).boundedTo(screen()->availableSize()));
    setWindowState(m_fullScreen ? Qt::WindowFullScreen : Qt::WindowNoState);
    m_play.setVolumes(settings.volumes());
    m_play.setReading(settings.reading());
    addCommands();
    if (options.isAlone)
        m_screens.standAlone();

    connect(&m_play, &PlayWidget::endingWanted, this, [this] { m_screens.show(Screen::Ending); });
    connect(&m_play, &PlayWidget::hintShown, this, &PlayerWindow::showHint);
    connect(&m_play, &PlayWidget::hintRetracted, this, [this] { m_notice.retract(u"hint"_s); });
    connect(&m_play, &PlayWidget::stateChanged, this, &PlayerWindow::followGame);
    connect(&settings, &Settings::changed, this, &PlayerWindow::followSettings);
    connect(&m_screens, &Screens::storyChosen, this, &PlayerWindow::openPath);
    connect(&m_screens, &Screens::openWanted, this, &PlayerWindow::askForStory);
    connect(&m_screens, &Screens::leaveWanted, this, &PlayerWindow::showStart);
}

QAction *PlayerWindow::addCommand(QWidget &scope, const char *text, const QKeySequence &key,
                                  const std::function<void()> &act)
{
    QAction *action = scope.addAction(tr(text), key, this, act);
    m_commands.emplace_back(action, text);
    return action;
}

// A key of the play widget's works only while that is on screen.
void PlayerWindow::addCommands()
{
    const auto addTool = [this](const QString &icon, QAction *action) {
        action->setData(icon);
        m_play.addTool(action);
        return action;
    };
    const auto showing = [this](Screen screen) { return [this, screen] { m_screens.show(screen); }; };
    m_hint = addTool(u"hint"_s, addCommand(m_play, QT_TR_NOOP("Hint"), Qt::Key_F1,
                                           [this] { m_play.handle(input::AskForHint()); }));
    m_undo = addTool(u"undo"_s,
                     addCommand(m_play, QT_TR_NOOP("Undo"), QKeySequence::Undo, [this] { m_play.undo(); }));
    addTool(u"save"_s,
            addCommand(m_play, QT_TR_NOOP("Quick save"), Qt::Key_F5, [this] { m_openStory->quickSave(); }));
    addTool(u"menu"_s, addCommand(m_play, QT_TR_NOOP("Menu"), Qt::Key_F10, showing(Screen::Menu)));
    addCommand(m_play, QT_TR_NOOP("Quick load"), Qt::Key_F9, [this] { m_openStory->quickLoad(); });
    addCommand(m_play, QT_TR_NOOP("Save…"), QKeySequence::Save, showing(Screen::Save));
    addCommand(m_play, QT_TR_NOOP("Load…"), Qt::CTRL | Qt::Key_L, showing(Screen::Load));
    if (!m_options.isAlone)
        addCommand(*this, QT_TR_NOOP("Open a story…"), QKeySequence::Open, [this] { askForStory(); });
    addCommand(*this, QT_TR_NOOP("Full screen"), Qt::Key_F11,
               [this] { m_settings.setFullScreen(!m_fullScreen); });
    addCommand(*this, QT_TR_NOOP("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void PlayerWindow::showStart()
{
    m_openStory.reset();
    m_screens.setOpenStory(nullptr);
    m_notice.dismiss();
    dress();
    m_screens.show(Screen::Start);
}

void PlayerWindow::openStory(StoryPtr story)
{
    if (!story->file.origin.isEmpty())
        m_settings.addRecentStory(story->file.origin);
    m_notice.dismiss();
    OpenStory &opened = m_openStory.emplace(m_play, m_notice, std::move(story), m_language, m_options);
    connect(&opened, &OpenStory::reloaded, this, [this](const StoryPtr &read) {
        dress();
        emit storyReloaded(read);
    });
    m_screens.setOpenStory(&opened);
    dress();

    const bool hasTitle = opened.canContinue() || opened.story()->story.config.theme.hasTitleScreen();
    if (!hasTitle)
        opened.beginAnew();
    m_screens.show(hasTitle ? Screen::Title : Screen::Game);
}

void PlayerWindow::openPath(const QString &path)
{
    if (const Result<StoryPtr> story = readPlayable(path, m_language))
        openStory(*story);
    else
        m_notice.post(u"warning"_s, tr("The story cannot be played.\n%1").arg(story.error()));
}

void PlayerWindow::askForStory()
{
    auto *dialog = new QFileDialog(this, tr("Open a story"), {},
                                   tr("Stories (%1)").arg(u"*.latchkey *.xml *.story *.zip"_s));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &PlayerWindow::openPath);
    dialog->open();
}

void PlayerWindow::showHint(const request::ShowHint &hint)
{
    std::optional<Notice::Offer> offer;
    if (const std::size_t steps = hint.undoSteps; steps > 0)
        offer = {tr("Go back"), [this, steps] { m_play.undo(steps); }};
    else if (hint.hasMore)
        offer = {.label = tr("Tell me more"),
                 .accept = [this] { m_play.handle(input::AskForHint()); },
                 .takesFocus = false};
    m_notice.post(u"hint"_s, translated(hint.text), offer);
}

void PlayerWindow::followGame()
{
    m_hint->setVisible(m_play.game()->story().config.hints);
    m_undo->setEnabled(!m_play.game()->history().empty());
}

void PlayerWindow::followSettings()
{
    m_play.setVolumes(m_settings.volumes());
    m_play.setReading(m_settings.reading());
    const bool isNewScreen = std::exchange(m_fullScreen, m_settings.fullScreen()) != m_settings.fullScreen();
    const bool isNewScale = std::exchange(m_textScale, m_settings.textScale()) != m_settings.textScale();
    const bool isNewLanguage = std::exchange(m_language, m_settings.language()) != m_settings.language();
    if (isNewScreen)
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_fullScreen));
    if (isNewLanguage) {
        installAppLanguage(m_language);
        for (const auto &[action, text] : std::as_const(m_commands))
            action->setText(tr(text));
        if (m_openStory)
            m_openStory->setLanguage(m_language);
    }
    if (isNewScreen || isNewScale || isNewLanguage) {
        dress();
        m_screens.refresh();
    }
}

void PlayerWindow::dress()
{
    const StoryPtr story = m_openStory ? m_openStory->story() : nullptr;
    applySkin(*this, story ? story->story.config.theme : Theme(),
              story ? m_play.art().picturesOf(story).get() : nullptr, m_textScale);
    m_play.setTextScale(m_textScale);
    // Qt reads "[*]" in a title as a placeholder, unless it is doubled.
    setWindowTitle(m_openStory ? shownTitle(*m_openStory->story()).replace(u"[*]"_s, u"[*][*]"_s)
                               : u"Latchkey"_s);
}

void PlayerWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat())
        event->ignore();
    else if (m_notice.isVisible())
        m_notice.dismiss();
    else if (currentScreen() == Screen::Game)
        m_screens.show(m_play.game()->state().ended ? Screen::Ending : Screen::Menu);
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // As a copy: a file manager deletes what it believes it has moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void PlayerWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPath(droppedPath(*event));
}

} // namespace latchkey::player
