#include "playthrough/playthrough.h"

#include "model/answers.h"
#include "model/overloaded.h"
#include "play/refusaltext.h"

#include <utf8/unchecked.h>

namespace latchkey {

using namespace playthrough;

namespace {

/// A game that only its clock has changed is saved no more often than this.
constexpr double autosaveSeconds = 5;
/// The last scene is worth a look.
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

bool Playthrough::handle(const Input &input)
{
    bool isTaken = true;
    std::visit(Overloaded{
                   [&](const input::Key &key) { isTaken = press(key.code); },
                   [&](const input::Choose &choice) { isTaken = choose(choice.index); },
                   [&](const input::Answer &typed) { isTaken = answer(typed.text); },
                   [&](const input::StoryKey &key) { isTaken = strike(key); },
                   [this](const input::PassTurn &) {
                       if (m_view.offersTurn && !m_view.holdsUpPlay)
                           give(passingTurn(m_game.story()));
                   },
                   [this](const input::EndCue &) { m_presenter.endCue(); },
                   [this](const input::Skip &) { skip(); },
                   [&](const input::Steer &keys) { isTaken = steer(keys.direction); },
                   [this](const input::ShowMarkers &markers) {
                       m_composer.setShowsMarkers(markers.isOn);
                       m_shownRevision.reset();
                   },
                   [this](const input::Pause &pause) { setPaused(pause.isOn); },
                   [this](const input::SetReading &set) { m_presenter.setReading(set.reading); },
                   [this](const input::AskForHint &) { m_hints.ask(m_game); },
                   [this](const input::HintFound &found) {
                       if (m_isPaused)
                           m_unseenHint = found;
                       else
                           m_hints.receive(found);
                   },
                   [this](const input::VoiceBegan &voice) { m_presenter.prolongLine(voice.seconds); },
                   [this](const auto &control) { m_controls.handle(control); },
               },
               input);
    update();
    return isTaken;
}

bool Playthrough::press(char key)
{
    if (key == input::Key::escape && m_view.question)
        return answer(m_view.question->value);
    if (key == input::Key::escape && m_errand && !m_controls.intent().verb()) {
        skip();
        return true;
    }
    return key >= '1' && key <= '9' ? choose(key - '1') : m_controls.press(key);
}

void Playthrough::skip()
{
    if (m_errand && !m_presenter.holdsUpPlay())
        m_errand.hurry();
    else
        m_presenter.skip();
}

bool Playthrough::steer(Point direction)
{
    const auto sign = [](double number) { return number > 0 ? 1.0 : (number < 0 ? -1.0 : 0.0); };
    const Point held{sign(direction.x), sign(direction.y)};
    const bool isTaken = m_view.canWalk && m_view.choices.texts.empty() && !m_view.question;
    if (std::exchange(m_steering, isTaken ? held : Point()) != m_steering && m_errand) {
        catchUpWithHero();
        m_errand.cancel();
        m_shownRevision.reset();
    }
    return isTaken;
}

bool Playthrough::choose(std::size_t index)
{
    if (index >= m_view.choices.texts.size())
        return false;
    ++m_view.choices.round;
    run(command::Choose{index});
    return true;
}

bool Playthrough::answer(const std::string &text)
{
    if (!m_view.question)
        return false;
    auto end = text.begin();
    utf8::unchecked::advance(end, std::min(characterCount(text), limits::typedCharacters));
    run(command::Answer{{text.begin(), end}});
    return true;
}

// While the player waits or talks, the key keeps its usual meaning, such as ending a line.
bool Playthrough::strike(const input::StoryKey &key)
{
    using enum command::Key::Stroke;
    const bool isRealTime = m_game.story().config.realTime;
    if (!key.isDown) {
        const bool wasHeld = m_heldKeys.erase(key.name) > 0;
        if (wasHeld && isRealTime && !m_game.state().ended)
            run(command::Key{key.name, Up});
        return wasHeld;
    }
    if (m_heldKeys.contains(key.name))
        return true;
    const command::Key command{key.name, isRealTime ? Down : Tap};
    if (!m_controls.intent().canAct() || m_game.world().refusalOf(command))
        return false;
    m_heldKeys.insert(key.name);
    give(command);
    return true;
}

void Playthrough::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (isPaused) {
        std::ignore = steer({});
        for (const std::string &key : std::set(m_heldKeys))
            std::ignore = strike({key, false});
        if (m_errand)
            catchUpWithHero();
        flushAutosave();
    } else if (const std::optional<input::HintFound> found = std::exchange(m_unseenHint, std::nullopt)) {
        m_hints.receive(*found);
    }
}

void Playthrough::advance(double seconds)
{
    if (m_isPaused || !(seconds >= 0))
        return;
    if (m_autosaveDelay.advance(seconds))
        autosave();
    if (m_endingDelay.advance(seconds))
        m_requests.emplace_back(request::ShowEnding());
    m_controls.gestures().advance(seconds);

    bool hasMoved = m_animator.advance(seconds, *m_pictures);
    hasMoved |= m_stage.curtain.advance(seconds, *m_pictures);
    bool hasWalked = m_stage.crowd.advance(seconds, m_controls.intent().canAct());
    hasWalked |= m_stage.camera.advance(seconds);
    // The game's time stands still while cues are presented.
    if (m_presenter.isBusy())
        m_presenter.advance(seconds);
    else if (const std::optional<double> due = m_clock.advance(seconds))
        passTime(*due);

    // The hotspot of a thing that glides goes with it.
    if (const Cue *cue = m_presenter.runningCue(); cue && std::holds_alternative<cue::Glide>(cue->what))
        m_shownRevision.reset();
    if (hasWalked)
        followErrand();
    if (m_shownRevision != m_presenter.revision()) {
        update();
    } else if (hasWalked) {
        m_composer.composeStage();
        m_composer.composeOverlays();
        m_view.aim = m_controls.aim();
    } else if (hasMoved) {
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
                    m_controls.gestures().delay(), m_autosaveDelay.left(), m_endingDelay.left()});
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
    followErrand();
    m_presenter.skipAll();
    update();
}

void Playthrough::flushAutosave()
{
    if (m_autosaveDelay.isRunning())
        autosave();
    m_autosaveDelay.stop();
}

void Playthrough::remember()
{
    if (Memory::Entries changes = m_game.takeMemoryChanges(); !changes.empty())
        m_requests.emplace_back(request::Remember{std::move(changes)});
}

void Playthrough::autosave(bool countsAsCommand)
{
    remember();
    m_requests.emplace_back(request::Autosave{m_game.share(), countsAsCommand});
}

bool Playthrough::undo(std::size_t steps)
{
    const LocationId before = m_game.state().location;
    if (!m_game.undo(steps))
        return false;
    arrive(m_game.state().location != before);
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
    arrive(moves);
    update();
}

void Playthrough::resume(State state)
{
    m_game.resume(std::move(state));
    m_transcript.clear();
    arrive(true);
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
    std::vector<Message> notes = m_game.reload(std::move(edition));
    m_pictures = std::move(pictures);
    m_animator = {};
    arrive(place() != before);
    update();
    return notes;
}

void Playthrough::give(const Command &command)
{
    const bool goesOn = catchUpWithHero();
    m_errand.cancel();
    m_shownRevision.reset();
    if (goesOn && m_errand.begin(m_game.world(), command))
        m_stage.camera.returnToHero();
    else if (goesOn)
        run(command);
}

bool Playthrough::catchUpWithHero()
{
    const std::optional<command::Walk> walk =
        m_presenter.holdsUpPlay() && !m_errand ? std::nullopt : m_errand.lag(m_game.world());
    if (!walk || !run(*walk)->zone)
        return true;
    m_errand.cancel();
    return false;
}

void Playthrough::followCrowd()
{
    m_isWalkQueued = m_isWalkQueued && m_presenter.isBusy();
    m_errand.keepHero(m_isWalkQueued);
    m_stage.crowd.follow(m_presenter.shown());
}

void Playthrough::followErrand()
{
    if (m_presenter.holdsUpPlay())
        return;
    if (const std::optional<Command> command = m_errand.takeIfArrived())
        run(*command);
    const World world = m_game.world();
    if (m_errand || m_steering == Point() || m_presenter.holdsUpPlay() || world.refusalOf(command::Walk{}))
        return;
    followCrowd();
    if (!catchUpWithHero())
        return;
    const Point from = world.position(world.hero());
    if (const Point to = Ground(world, world.state().location).onwards(from, m_steering); to != from)
        give(command::Walk{to});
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
    drawAhead(outcome, isRoutine);
    // A timer that ran away would do so again and again, so then the clock rests until the next command.
    if (outcome->refusal)
        m_transcript.note(explain(m_game.world(), *outcome->refusal));
    else
        m_clock.follow(m_game.world());
    m_requests.emplace_back(request::ReportCommand{command, before, outcome});
    if (outcome->state != *before)
        followChange(isRoutine);
    else
        remember();
    return outcome;
}

// A timer finds the hero where the player sees it.
void Playthrough::passTime(double seconds)
{
    const std::optional<Point> pointer = m_controls.gestures().stagePoint();
    const bool hasMoved = std::exchange(m_lastPointer, pointer) != pointer;
    if (m_errand && !catchUpWithHero())
        return;
    run(command::Wait{seconds, hasMoved && m_game.story().config.realTime ? pointer : std::nullopt});
    m_errand.follow(m_game.world());
}

void Playthrough::arrive(bool tellsPlace)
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
    drawAhead(shared, false);
    m_clock = {};
    m_clock.follow(m_game.world());
    if (shared->refusal)
        m_transcript.note(explain(m_game.world(), *shared->refusal));
    followChange(false);
}

void Playthrough::drawAhead(const std::shared_ptr<const Outcome> &outcome, bool isRoutine)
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

void Playthrough::followChange(bool isRoutine)
{
    m_view.offersTurn = isTurnWorthPassing(m_game.world());
    if (!isRoutine) {
        m_hints.forget();
        m_autosaveDelay.stop();
        autosave(true);
    } else if (!m_autosaveDelay.isRunning()) {
        m_autosaveDelay.start(autosaveSeconds);
    }
    m_requests.emplace_back(request::ReportChange());
}

void Playthrough::update()
{
    Intent &intent = m_controls.intent();
    if (const std::optional<Command> command = intent.takeCommand()) {
        m_steering = {};
        give(*command);
    }
    if (intent.takeHurry() && m_errand && m_errand.goal()
        && intent.affordances().cursor(m_game.world(), m_errand.goal()) == Cursor::Exit)
        m_errand.hurry();
    followErrand();
    if (m_controls.gestures().hasDropped())
        m_shownRevision.reset();

    if (std::exchange(m_shownRevision, m_presenter.revision()) != m_presenter.revision()) {
        intent.follow();
        followCrowd();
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
