#include "playthrough/playthrough.h"

#include "play/refusaltext.h"

namespace latchkey {

using namespace playthrough;

namespace {

/// How long the last scene stays before the screen of the ending covers it.
constexpr double endingSeconds = 2.5;

} // namespace

Playthrough::Playthrough(EditionPtr edition, PicturesPtr pictures, const PlaythroughOptions &options)
    : m_game(std::move(edition), options.seed, {.trace = true, .scenes = true}, options.start,
             Memory(options.memory))
    , m_pictures(std::move(pictures))
    , m_controls(m_presenter, m_stage.camera, m_requests, m_view, m_pictures, options.gestures)
    , m_composer(m_view, m_pictures, m_stage, m_presenter, m_animator, m_controls)
{
    m_presenter.setReading(options.reading);
    showAtOnce(m_game.opening());
    update();
}

void Playthrough::advance(double seconds)
{
    if (m_isPaused || !(seconds >= 0))
        return;
    m_autosaves.advance(seconds);
    if (m_endingDelay.advance(seconds))
        m_requests.emplace_back(request::ShowEnding());
    m_controls.gestures().advance(seconds);

    bool hasAnimated = m_animator.advance(seconds, *m_pictures);
    hasAnimated |= m_stage.curtain.advance(seconds, *m_pictures);
    bool hasShifted = m_stage.crowd.advance(seconds, m_controls.intent().canAct());
    hasShifted |= m_stage.camera.advance(seconds);
    // The game's time stands still while cues are presented.
    if (m_presenter.isBusy())
        m_presenter.advance(seconds);
    else if (const std::optional<double> due = m_clock.advance(seconds))
        passTime(*due);

    // The hotspot of a thing that glides goes with it.
    if (const Cue *cue = m_presenter.runningCue(); cue && std::holds_alternative<cue::Glide>(cue->what))
        m_shownRevision.reset();
    if (hasShifted)
        continueWalking();
    if (m_shownRevision != m_presenter.revision()) {
        update();
    } else if (hasShifted) {
        m_composer.composeStage();
        m_composer.composeOverlays();
        m_view.aim = m_controls.aim();
    } else if (hasAnimated) {
        m_composer.composeStage();
    }
}

std::optional<double> Playthrough::secondsUntilWake() const
{
    if (m_isPaused)
        return std::nullopt;
    Delay motion =
        soonest({m_animator.delay(), m_stage.curtain.delay(), m_stage.crowd.delay(), m_stage.camera.delay()});
    if (motion)
        motion = std::max(*motion, frameSeconds);
    return soonest({motion, m_presenter.isBusy() ? m_presenter.delay() : m_clock.delay(),
                    m_controls.gestures().delay(), m_autosaves.delay(), m_endingDelay.left()});
}

void Playthrough::play(const Command &command)
{
    catchUpWithHero();
    m_errand.cancel();
    run(command);
    update();
}

void Playthrough::skipPresentation()
{
    m_errand.hurry();
    m_presenter.skipAll();
    continueWalking();
    m_presenter.skipAll();
    update();
}

bool Playthrough::undo(std::size_t steps)
{
    const LocationId before = m_game.state().location;
    if (!m_game.undo(steps))
        return false;
    showState(m_game.state().location != before);
    m_transcript.note(Message::tr("That is undone."));
    update();
    return true;
}

void Playthrough::restart()
{
    m_game.restart();
    m_transcript.clear();
    showAtOnce(m_game.opening());
    update();
}

void Playthrough::restore(State state)
{
    const bool moves = state.location != m_game.state().location;
    m_game.restore(std::move(state));
    showState(moves);
    update();
}

void Playthrough::resume(State state)
{
    m_game.resume(std::move(state));
    m_transcript.clear();
    showState(true);
    update();
}

std::vector<Message> Playthrough::reload(EditionPtr edition, PicturesPtr pictures)
{
    const auto place = [this] {
        const World world = m_game.world();
        const LocationId here = world.state().location;
        return world.name(here) + world.fill(world.story().locations[here].description);
    };
    const std::string before = place();
    // The cues that are pending belong to the old edition. Their lines still reach the log.
    m_presenter.skipAll();
    std::vector<Message> notes = m_game.reload(std::move(edition));
    m_pictures = std::move(pictures);
    m_animator = {};
    showState(place() != before);
    update();
    return notes;
}

std::shared_ptr<const Outcome> Playthrough::run(const Command &command)
{
    const auto before = std::make_shared<const State>(m_game.state());
    auto outcome = std::make_shared<const Outcome>(m_game.play(command));
    const bool isRoutine = latchkey::isRoutine(command, *outcome);
    if (!isRoutine)
        m_presenter.skipAll();
    if (std::holds_alternative<command::Answer>(command))
        ++m_questionRound;
    m_isWalkQueued = isRoutine && m_presenter.isBusy();
    if (!isRoutine || std::holds_alternative<command::Wait>(command))
        m_transcript.beginTurn();
    m_presenter.present(outcome, isRoutine ? Presenter::Manner::Background : Presenter::Manner::Foreground);
    const World earlier(m_game.story(), *before);
    if (const ThingId hero = m_game.world().hero();
        hero && !isRoutine
        && (hero != earlier.hero() || m_game.world().position(hero) != earlier.position(hero)))
        m_stage.camera.returnToHero();
    requestDrawAhead(outcome, isRoutine);
    // A timer that ran away would do so again and again, so then the clock rests until the next command.
    if (outcome->refusal)
        m_transcript.note(explain(m_game.world(), *outcome->refusal));
    else
        m_clock.follow(m_game.world());
    m_requests.emplace_back(request::ReportCommand{command, before, outcome});
    if (outcome->state != *before)
        reportChange(isRoutine);
    else
        m_autosaves.storeMemory();
    return outcome;
}

// The game first learns where the hero is shown, so that a timer acts on the position that the player sees.
void Playthrough::passTime(double seconds)
{
    const std::optional<Point> pointer = m_controls.gestures().stagePoint();
    const bool hasMoved = std::exchange(m_lastPointer, pointer) != pointer;
    if (m_errand && !catchUpWithHero())
        return;
    run(command::Wait{seconds, hasMoved && m_game.story().config.realTime ? pointer : std::nullopt});
    m_errand.follow(m_game.world());
}

void Playthrough::showState(bool tellsPlace)
{
    Outcome outcome{.state = m_game.state()};
    if (tellsPlace)
        outcome.cues.push_back({cue::Entered{outcome.state.location}});
    showAtOnce(std::move(outcome));
}

void Playthrough::showAtOnce(Outcome outcome)
{
    const auto shared = std::make_shared<const Outcome>(std::move(outcome));
    m_requests.emplace_back(request::StopSounds());
    m_transcript.beginTurn();
    m_errand.cancel();
    m_isWalkQueued = false;
    ++m_questionRound;
    m_presenter.open(m_game.edition(), shared);
    m_controls.intent().cancel();
    requestDrawAhead(shared, false);
    m_clock = {};
    m_clock.follow(m_game.world());
    if (shared->refusal)
        m_transcript.note(explain(m_game.world(), *shared->refusal));
    reportChange(false);
}

void Playthrough::requestDrawAhead(const std::shared_ptr<const Outcome> &outcome, bool isRoutine)
{
    const bool hasMoved = m_drawnAhead.edition != m_game.edition()
                          || m_drawnAhead.outcome->state.location != outcome->state.location;
    // Where the clock runs, trying all commands after each step would keep a core busy.
    isRoutine |= m_game.story().config.realTime;
    if (!hasMoved && (isRoutine || m_drawnAhead.outcome->state == outcome->state))
        return;
    m_drawnAhead = {m_game.edition(), outcome};
    m_requests.emplace_back(m_drawnAhead);
}

void Playthrough::reportChange(bool isRoutine)
{
    m_view.offersTurn = isTurnWorthPassing(m_game.world());
    if (!isRoutine)
        m_hints.forget();
    m_autosaves.noteChange(isRoutine);
    m_requests.emplace_back(request::ReportChange());
}

void Playthrough::update()
{
    Intent &intent = m_controls.intent();
    if (const std::optional<Command> command = intent.takeCommand()) {
        m_steering = {};
        walkAndRun(*command);
    }
    if (intent.takeHurry() && m_errand && m_errand.goal()
        && intent.affordances().cursor(m_game.world(), m_errand.goal()) == Cursor::Exit)
        m_errand.hurry();
    continueWalking();
    if (m_controls.gestures().hasDropped())
        m_shownRevision.reset();

    if (std::exchange(m_shownRevision, m_presenter.revision()) != m_presenter.revision()) {
        intent.follow();
        updateCrowd();
        m_composer.composeStage();
        m_composer.composePanels(m_questionRound);
        m_controls.gestures().follow();

        const bool isOver = !m_presenter.isBusy() && m_presenter.shown().state->ended;
        if (!isOver)
            m_endingDelay.stop();
        else if (!m_isOver)
            m_endingDelay.start(endingSeconds);
        m_isOver = isOver;
    } else if (m_stage.camera.isStale() || m_controls.gestures().isLifting()) {
        m_composer.composeStage();
        m_composer.composeOverlays();
    }
    m_view.aim = m_controls.aim();
    m_transcript.flush(m_requests);
}

} // namespace latchkey
