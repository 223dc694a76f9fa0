#include "player/playwidget.h"

#include "format/messagetext.h"
#include "model/overloaded.h"
#include "player/hintfinder.h"
#include "player/input/keyboard.h"
#include "player/input/pointer.h"
#include "player/panels/panels.h"
#include "player/panels/verbmenu.h"
#include "player/sound/soundtrack.h"
#include "player/stage/lookahead.h"
#include "player/wallclock.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleHints>

namespace latchkey {

using namespace player;

struct PlayWidget::Parts
{
    Parts(QWidget &host, const Send &send)
        : hints(send)
        , panels(send, art, host)
        , verbMenu(send, host)
        , pointer(send, panels.stage->view(), *panels.inventory, host)
        , keyboard(send, host)
    {}

    Art art;
    LookAhead lookAhead{art};
    WallClock clock;
    HintFinder hints;
    Soundtrack soundtrack;
    Panels panels;
    VerbMenu verbMenu;
    Pointer pointer;
    Keyboard keyboard;
};

PlayWidget::PlayWidget(QWidget *parent)
    : QWidget(parent)
    , m_parts(std::make_unique<Parts>(*this, [this](const Input &input) { return handle(input); }))
{
    setFocusPolicy(Qt::ClickFocus);
    m_parts->panels.dress({}, m_textScale);

    const StageView *stage = &m_parts->panels.stage->view();
    connect(&m_parts->clock, &WallClock::due, this, &PlayWidget::advance);
    connect(&m_parts->soundtrack, &Soundtrack::voiceBegan, this,
            [this](double seconds) { handle(input::VoiceBegan{seconds}); });
    connect(stage, &StageView::firstPainted, &m_parts->soundtrack, &Soundtrack::switchOn,
            Qt::QueuedConnection);
    connect(stage, &StageView::screenChanged, this, [this] { m_parts->lookAhead.renew(); });

    // Queued, since these also come while a view is being shown.
    const auto refresh = [this] { change([](Playthrough &) {}); };
    connect(&m_parts->keyboard, &Keyboard::focusMoved, this, refresh, Qt::QueuedConnection);
    connect(m_parts->panels.inventory.get(), &InventoryBar::scrolled, this, refresh, Qt::QueuedConnection);
}

PlayWidget::~PlayWidget()
{
    // Panels send input and pass on the focus as they are deleted, when other parts are gone.
    m_playthrough.reset();
    if (QWidget *focus = window()->focusWidget(); isAncestorOf(focus))
        focus->clearFocus();
}

Art &PlayWidget::art()
{
    return m_parts->art;
}

void PlayWidget::start(const StoryPtr &story, std::uint64_t seed, LocationId location, Memory::Entries memory)
{
    const GestureOptions gestures{static_cast<double>(QApplication::startDragDistance()),
                                  QApplication::styleHints()->mousePressAndHoldInterval() / 1000.0};
    m_parts->art.setStory(story);
    m_playthrough = std::make_unique<Playthrough>(
        story, m_parts->art.pictures(),
        PlaythroughOptions{seed, location, gestures, m_reading, std::move(memory)});
    m_playthrough->handle(input::Pause{!m_isOnScreen});
    m_playthrough->handle(input::ShowMarkers{m_parts->panels.showsMarkers()});

    std::ignore = m_parts->clock.takeSeconds(std::nullopt);
    m_parts->pointer.forgetPlace();
    m_parts->keyboard.forgetFocus();
    m_dressedFor = nullptr;
    carryOut(request::StopVoice());
    carryOut(request::RetractHint());
    present();
}

bool PlayWidget::handle(const Input &input)
{
    if (m_deferredInput) {
        m_deferredInput->push_back(input);
        return true;
    }
    // A move starts no countdown, so the game need not catch up, which would draw a frame of any fade for
    // each.
    if (m_playthrough && std::holds_alternative<input::PointerMoved>(input)) {
        if (const std::optional<input::Focus> focus = m_parts->keyboard.takeChange())
            m_playthrough->handle(*focus);
        m_playthrough->handle(input);
        present();
        return true;
    }
    bool isTaken = false;
    change([&](Playthrough &game) { isTaken = game.handle(input); });
    return isTaken;
}

void PlayWidget::advance(double seconds)
{
    if (m_playthrough) {
        m_playthrough->advance(seconds);
        present();
    }
}

void PlayWidget::play(const Command &command)
{
    change([&](Playthrough &game) { game.play(command); });
}

void PlayWidget::skipPresentation()
{
    change(&Playthrough::skipPresentation);
}

void PlayWidget::flushAutosave()
{
    change(&Playthrough::flushAutosave);
}

void PlayWidget::undo(std::size_t steps)
{
    change([steps](Playthrough &game) { game.undo(steps); });
}

void PlayWidget::restart()
{
    change(&Playthrough::restart);
}

void PlayWidget::restore(State state)
{
    change([&](Playthrough &game) { game.restore(std::move(state)); });
}

void PlayWidget::resume(State state)
{
    change([&](Playthrough &game) { game.resume(std::move(state)); });
}

QStringList PlayWidget::reload(const StoryPtr &story)
{
    QStringList notes;
    change([&](Playthrough &game) {
        m_parts->art.setStory(story);
        m_dressedFor = nullptr;
        notes = translated(game.reload(story, m_parts->art.pictures()));
    });
    return notes;
}

void PlayWidget::change(const std::function<void(Playthrough &)> &change)
{
    if (!m_playthrough)
        return;
    if (const std::optional<double> seconds = m_parts->clock.takeSeconds(m_playthrough->secondsUntilWake()))
        m_playthrough->advance(*seconds);
    if (const std::optional<input::Focus> focus = m_parts->keyboard.takeChange())
        m_playthrough->handle(*focus);
    change(*m_playthrough);
    present();
}

void PlayWidget::dress()
{
    m_parts->verbMenu.close();
    m_parts->pointer.forgetCursor();
    m_parts->panels.forgetStory();
    m_parts->panels.dress(game()->story().config.theme, m_textScale);
    m_parts->panels.actions->rebuild(m_playthrough->view().verbs);
}

void PlayWidget::showView()
{
    m_deferredInput.emplace();
    if (std::exchange(m_dressedFor, game()->edition()) != game()->edition())
        dress();

    const View &view = m_playthrough->view();
    m_parts->panels.show(view);
    m_parts->keyboard.follow(view);
    // Showing the view may have put another thing under the pointer or the focus.
    for (const Input &input : std::exchange(*m_deferredInput, {}))
        m_playthrough->handle(input);
    if (const std::optional<input::PointerMoved> moved = m_parts->pointer.takeChange())
        m_playthrough->handle(*moved);
    if (const std::optional<input::Focus> focus = m_parts->keyboard.takeChange())
        m_playthrough->handle(*focus);
    m_parts->panels.showAim(view.aim);
    m_parts->pointer.show(view.aim);
    if (const std::optional<QPointF> position = m_parts->pointer.position();
        position && m_parts->panels.drawer())
        m_parts->panels.drawer()->followPointer(*position, m_parts->pointer.isFinger());
    for (const Input &input : *m_deferredInput)
        m_playthrough->handle(input);
    m_deferredInput.reset();
}

void PlayWidget::present()
{
    showView();
    m_parts->clock.wakeAfter(m_playthrough->secondsUntilWake());

    const View &view = m_playthrough->view();

    const Requests requests = m_playthrough->takeRequests();
    m_isSilenced &= std::ranges::none_of(
        requests, [](const Request &it) { return std::holds_alternative<request::ReportChange>(it); });
    if (!m_isSilenced)
        m_parts->soundtrack.follow(story()->file.files, view.music, view.ambience);
    for (const Request &request : requests)
        carryOut(request);
}

void PlayWidget::carryOut(const Request &request)
{
    Parts &parts = *m_parts;
    std::visit(
        Overloaded{
            [&](const request::PlaySound &sound) {
                parts.soundtrack.play(sound.file, Channel::Effects, sound.volume);
            },
            [&](const request::PlayVoice &voice) { parts.soundtrack.play(voice.file, Channel::Voice); },
            [&](const request::StopSounds &) { parts.soundtrack.stop(Channel::Effects); },
            [&](const request::StopVoice &) { parts.soundtrack.stop(Channel::Voice); },
            [&](const request::Log &log) { parts.panels.log->add(log); },
            [&](const request::OfferVerbs &offer) {
                parts.verbMenu.open(offer, parts.keyboard.focused(), game()->story().config.theme.controls);
            },
            [&](const request::DrawAhead &wanted) { parts.lookAhead.follow(wanted); },
            [&](const request::FindHint &wanted) { parts.hints.find(wanted); },
            [&](const request::ShowHint &hint) { emit hintShown(hint); },
            [&](const request::RetractHint &) {
                parts.hints.stop();
                emit hintRetracted();
            },
            [&](const request::Autosave &autosave) { emit autosaveWanted(autosave); },
            [&](const request::Remember &remember) { emit rememberWanted(remember); },
            [&](const request::ShowEnding &) { emit endingWanted(); },
            [&](const request::ReportCommand &played) {
                emit commandPlayed(played.command, *played.before, *played.outcome);
            },
            [&](const request::ReportChange &) { emit stateChanged(); },
        },
        request);
}

void PlayWidget::stopClock()
{
    m_parts->clock.stop();
}

void PlayWidget::setVolumes(const Volumes &volumes)
{
    m_parts->soundtrack.setVolumes(volumes);
}

void PlayWidget::setReading(Reading reading)
{
    if (std::exchange(m_reading, reading) != reading)
        handle(input::SetReading{reading});
}

void PlayWidget::silence()
{
    m_isSilenced = true;
    m_parts->soundtrack.follow(nullptr, {}, {});
    m_parts->soundtrack.stop(Channel::Effects);
    m_parts->soundtrack.stop(Channel::Voice);
}

void PlayWidget::playTitleMusic(const LoadedStory &story)
{
    m_parts->soundtrack.follow(story.file.files, {story.story.config.theme.titleMusic}, {});
    m_parts->soundtrack.switchOn();
}

void PlayWidget::setTextScale(double scale)
{
    if (std::exchange(m_textScale, scale) != scale && m_playthrough) {
        m_dressedFor = nullptr;
        showView();
    }
}

void PlayWidget::addTool(QAction *action)
{
    m_parts->panels.addTool(action);
}

void PlayWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_parts->panels.paintBars(painter);
}

void PlayWidget::keyPressEvent(QKeyEvent *event)
{
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && hasFocus())
        focusNextPrevChild(true);
    else if (!m_parts->keyboard.press(*event))
        event->ignore();
}

// What is typed after a click beside a question must still go into its field.
void PlayWidget::focusInEvent(QFocusEvent * /*event*/)
{
    if (m_playthrough)
        m_parts->panels.stage->focusQuestion();
}

bool PlayWidget::focusNextPrevChild(bool next)
{
    // Buttons come and go with the things.
    orderTabStops(*this);
    return QWidget::focusNextPrevChild(next);
}

void PlayWidget::showEvent(QShowEvent * /*event*/)
{
    m_isOnScreen = true;
    handle(input::Pause{false});
}

void PlayWidget::hideEvent(QHideEvent * /*event*/)
{
    m_isOnScreen = false;
    m_parts->verbMenu.close();
    handle(input::Pause{true});
}

} // namespace latchkey
