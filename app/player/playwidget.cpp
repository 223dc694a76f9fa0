#include "player/playwidget.h"

#include "game/refusaltext.h"
#include "player/flow/gameclock.h"
#include "player/input/controls.h"
#include "player/sound/soundtrack.h"
#include "player/stage/lookahead.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QAction>
#include <QKeyEvent>

namespace latchkey {

using namespace player;

struct PlayWidget::Parts
{
    explicit Parts(QWidget &host)
        : panels(presenter, intent, art, host)
        , controls(intent, presenter, panels, host)
    {}

    Art art;
    LookAhead lookAhead{art};
    Presenter presenter;
    Intent intent{presenter};
    GameClock clock;
    Soundtrack soundtrack;
    Panels panels;
    Controls controls;
    std::optional<Point> lastPointer;
};

PlayWidget::PlayWidget(QWidget *parent)
    : QWidget(parent)
    , m_parts(std::make_unique<Parts>(*this))
{
    setFocusPolicy(Qt::ClickFocus);
    m_parts->panels.dress({}, m_textScale);
    holdTime();

    Presenter *presenter = &m_parts->presenter;
    Soundtrack *soundtrack = &m_parts->soundtrack;
    const StagePane &stage = *m_parts->panels.stage;
    connect(presenter, &Presenter::momentChanged, soundtrack,
            [presenter, soundtrack] { soundtrack->follow(presenter->moment()); });
    connect(presenter, &Presenter::cueBegan, soundtrack, &Soundtrack::play);
    connect(presenter, &Presenter::cueEnded, soundtrack, [soundtrack] { soundtrack->stop(Channel::Voice); });
    connect(soundtrack, &Soundtrack::voiceBegan, presenter, &Presenter::prolongLine);
    connect(&stage.view(), &StageView::firstPainted, soundtrack, &Soundtrack::switchOn, Qt::QueuedConnection);

    connect(&stage.view(), &StageView::screenChanged, this, [this] { m_parts->lookAhead.renew(); });
    connect(presenter, &Presenter::phaseChanged, this, &PlayWidget::followPhase);
    connect(&m_parts->intent, &Intent::commanded, this, &PlayWidget::play);
    connect(&stage.choiceBox(), &ChoiceBox::chosen, this,
            [this](std::size_t index) { play(command::Choose{index}); });
    connect(&m_parts->clock, &GameClock::due, this, &PlayWidget::passTime);
    connect(m_parts->panels.passTurn, &QAction::triggered, this,
            [this] { play(passingTurn(m_game->story())); });
    connect(this, &PlayWidget::stateChanged, this, &PlayWidget::offerTurn);
}

// A panel that is deleted with the focus would have it passed on, by parts that are gone.
PlayWidget::~PlayWidget()
{
    if (QWidget *focus = window()->focusWidget(); isAncestorOf(focus))
        focus->clearFocus();
}

void PlayWidget::start(StoryPtr story, std::uint64_t seed, LocationId location)
{
    m_game.emplace(std::move(story), seed, StepOptions{.trace = true, .scenes = true}, location);
    m_parts->panels.log->forget();
    showStory(m_game->opening());
}

const Game *PlayWidget::game() const
{
    return m_game ? &*m_game : nullptr;
}

QStringList PlayWidget::reload(StoryPtr story)
{
    const auto place = [this] {
        const World world = m_game->world();
        const LocationId here = world.state().location;
        return world.name(here) + world.fill(world.story().locations[here].description);
    };
    const std::string before = place();
    QStringList notes = m_game->reload(std::move(story));
    showStory(arrival(place() != before));
    return notes;
}

void PlayWidget::restore(State state)
{
    const bool moves = state.location != m_game->state().location;
    m_game->restore(std::move(state));
    showAtOnce(arrival(moves));
}

void PlayWidget::resume(State state)
{
    m_game->resume(std::move(state));
    m_parts->panels.log->forget();
    showAtOnce(arrival(true));
}

bool PlayWidget::undo(std::size_t steps)
{
    const LocationId before = m_game->state().location;
    if (!m_game->undo(steps))
        return false;
    showAtOnce(arrival(m_game->state().location != before));
    m_parts->panels.log->note(Tr::tr("That is undone."));
    return true;
}

void PlayWidget::restart()
{
    m_game->restart();
    m_parts->panels.log->forget();
    showAtOnce(m_game->opening());
}

Art &PlayWidget::art()
{
    return m_parts->art;
}

Outcome PlayWidget::arrival(bool tellsPlace) const
{
    Outcome outcome{.state = m_game->state()};
    if (tellsPlace)
        outcome.cues.push_back({cue::Entered{outcome.state.location}});
    return outcome;
}

void PlayWidget::showStory(const Outcome &outcome)
{
    m_parts->presenter.dropAll();
    m_parts->art.setStory(m_game->loaded());
    m_parts->panels.dress(m_game->story().config.theme, m_textScale);
    showAtOnce(outcome);
    m_parts->panels.actions->rebuild();
}

void PlayWidget::showAtOnce(const Outcome &outcome)
{
    m_parts->presenter.dropAll();
    m_parts->soundtrack.stop(Channel::Effects);
    m_parts->clock.reset();
    m_parts->intent.cancel();
    m_parts->panels.stage->view().stage().curtain().clear();
    m_parts->panels.log->beginTurn();
    m_parts->presenter.open(m_game->loaded(), outcome);
    m_parts->lookAhead.follow(m_game->loaded(), outcome);
    m_parts->clock.follow(m_game->world());
    reportRefusal(outcome);
    emit stateChanged(false);
}

Outcome PlayWidget::play(const Command &command)
{
    const bool isWait = std::holds_alternative<command::Wait>(command);
    const State before = m_game->state();
    Outcome outcome = m_game->play(command);
    if (!isWait)
        skipPresentation();
    m_parts->panels.log->beginTurn();
    m_parts->presenter.present(outcome,
                               isWait ? Presenter::Manner::Background : Presenter::Manner::Foreground);
    m_parts->lookAhead.follow(m_game->loaded(), outcome, isWait);
    reportRefusal(outcome);
    // A timer that ran away would do so again and again, so the clock rests until the next command.
    if (!outcome.refusal)
        m_parts->clock.follow(m_game->world());
    emit commandPlayed(command, before, outcome);
    if (outcome.state != before)
        emit stateChanged(isWait);
    return outcome;
}

void PlayWidget::passTime(double seconds)
{
    const std::optional<Point> pointer = m_parts->controls.pointer().stagePoint();
    const bool hasMoved = std::exchange(m_parts->lastPointer, pointer) != pointer;
    play(command::Wait{seconds, hasMoved && m_game->story().config.realTime ? pointer : std::nullopt});
}

void PlayWidget::offerTurn()
{
    m_parts->panels.passTurn->setVisible(isTurnWorthPassing(m_game->world()));
}

void PlayWidget::reportRefusal(const Outcome &outcome)
{
    if (outcome.refusal)
        m_parts->panels.log->note(explain(m_game->world(), *outcome.refusal));
}

void PlayWidget::skipPresentation()
{
    if (isPresenting())
        m_parts->presenter.skipAll();
}

bool PlayWidget::isPresenting() const
{
    return m_parts->presenter.isBusy();
}

void PlayWidget::followPhase()
{
    holdTime();
    m_parts->panels.passTurn->setEnabled(!m_parts->presenter.holdsUpPlay());
    const bool isOver = !isPresenting() && m_parts->presenter.moment().state->ended;
    if (!std::exchange(m_isOver, isOver) && isOver)
        emit ended();
}

void PlayWidget::holdTime()
{
    m_parts->presenter.setHeld(!m_isOnScreen);
    m_parts->clock.setHeld(!m_isOnScreen || isPresenting());
}

void PlayWidget::setVolume(double volume)
{
    m_parts->soundtrack.setVolume(volume);
}

void PlayWidget::silence()
{
    m_parts->soundtrack.follow({});
    m_parts->soundtrack.stop(Channel::Effects);
    m_parts->soundtrack.stop(Channel::Voice);
}

void PlayWidget::setTextScale(double scale)
{
    if (std::exchange(m_textScale, scale) == scale || !m_game)
        return;
    m_parts->panels.dress(m_game->story().config.theme, scale);
    m_parts->panels.actions->rebuild();
}

void PlayWidget::addTool(QAction *action)
{
    m_parts->panels.addTool(action);
}

QString PlayWidget::lastWords() const
{
    return m_parts->panels.log->narration();
}

void PlayWidget::keyPressEvent(QKeyEvent *event)
{
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (isArrow && hasFocus())
        focusNextPrevChild(true);
    else if (!m_game || !m_parts->controls.keyboard().press(*event))
        event->ignore();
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
    holdTime();
}

void PlayWidget::hideEvent(QHideEvent * /*event*/)
{
    m_isOnScreen = false;
    holdTime();
}

} // namespace latchkey
