#include "play/interpreter/interpreter.h"

#include "model/answers.h"
#include "play/interpreter/actions.h"
#include "play/interpreter/speech.h"
#include "play/interpreter/travel.h"
#include "play/interpreter/verbs.h"
#include "play/interpreter/walks.h"
#include "play/walking/company.h"

#include <algorithm>

namespace latchkey::interpreter {

Interpreter::Interpreter(const Story &story, State state, StepOptions options)
    : story(story)
    , pacing(pacingOf(story))
    , state(std::move(state))
    , scope(World(story, this->state))
    , evaluator(scope, this->state.random, options.luck)
    , m_options(options)
{
    scope.call = std::bind_front(&Triggers::call, &triggers);
    findSetLocals();
}

void Interpreter::findSetLocals()
{
    for (const VariableId id : story.variables.ids()) {
        const Variable &variable = story.variables[id];
        if (variable.scope == Variable::Scope::Local && state.variables[id] != variable.initial)
            m_setLocals.insert(id);
    }
}

void Interpreter::begin()
{
    for (const ThingId thing : story.things.ids()) {
        const LocationId home = story.things[thing].location;
        if (story.things[thing].prototype && !(home && story.locations[home].fresh))
            triggers.announce(Verb::create, thing);
    }
    openAt(*this, state.location);
    endTurn();
}

void Interpreter::play(const command::Act &act)
{
    pacing.beginAct(*this, act);
    if (act.verb == Verb::dragTo && !act.target)
        dropPoint = act.point;
    const bool isMereWalk = act.verb == Verb::click && !act.target && world().canWalk();
    if (approach(*this, act)) {
        if (!isMereWalk)
            dispatch(*this, act);
        else if (!triggers.fire({.verb = act.verb}))
            return;
    }
    pacing.endCommand(*this);
}

void Interpreter::play(const command::Walk &walk)
{
    if (!approach(*this, walk))
        pacing.endCommand(*this);
}

void Interpreter::play(const command::Choose &choose)
{
    const Choice &choice = *world().choices()[choose.index];
    const ThingId self = state.menus.back().self;
    sayChoice(*this, choice);
    if (choice.once)
        state.chosen.insert(choice.once);
    if (choice.then == Choice::Then::Back)
        state.menus.pop_back();
    else if (choice.then == Choice::Then::End)
        state.menus.clear();
    runAs(choice.body, {.self = self});
    pacing.endCommand(*this);
}

void Interpreter::play(const command::Answer &answer)
{
    const std::string text = tidiedAnswer(answer.text);
    const std::optional<Expression> &store = world().question()->store;
    const BodyId body = world().answerTo(text).body;
    const Bindings bindings{.self = state.menus.back().self};
    state.menus.pop_back();
    if (const Rebind bound(scope.bindings, bindings); store) {
        const Value typed = typedValue(text, store->type);
        if (store->variable)
            setVariable(store->variable, typed);
        else
            forEach(store->thing, [&](ThingId thing) { pacing.set(*this, thing, store->property, typed); });
    }
    runAs(body, bindings);
    pacing.endCommand(*this);
}

void Interpreter::play(const command::Key &key)
{
    if (key.stroke != command::Key::Stroke::Up)
        triggers.fire({.verb = Verb::keyPress, .name = key.name});
    if (key.stroke != command::Key::Stroke::Down)
        triggers.fire({.verb = Verb::keyRelease, .name = key.name});
    pacing.endCommand(*this);
}

void Interpreter::useCheckpoints()
{
    for (const auto &[slot, loads] : std::exchange(checkpointUses, {})) {
        if (!m_options.checkpoints || scope.overrun)
            return;
        if (!loads) {
            // A game that is saved on the way to a menu must not go there when it is loaded.
            const Rebind staying(state.destination, LocationId{});
            m_options.checkpoints->save(slot, state);
        } else if (std::optional<State> loaded = m_options.checkpoints->load(slot)) {
            for (const VariableId id : story.variables.ids()) {
                if (story.variables[id].persistent)
                    loaded->variables[id] = state.variables[id];
            }
            state = std::move(*loaded);
            findSetLocals();
            present({cue::Entered{state.location}});
        }
    }
}

Outcome Interpreter::finish(const State &before)
{
    if (scope.overrun)
        return {.state = before, .refusal = scope.overrun};
    instances.releaseDestroyed();
    settleWalkers(story, state);
    if (state.pending.empty())
        resetLocals();
    while (world().isMenuSpent())
        state.menus.pop_back();
    useCheckpoints();
    return {.state = std::move(state),
            .cues = std::move(m_cues),
            .trace = std::move(m_trace),
            .guesses = std::move(m_guesses),
            .zone = zone};
}

Flow Interpreter::run(BodyId id, std::size_t from)
{
    if (isOver())
        return Flow::Stop;
    const Rebind nested(depth, deeper());
    const Rebind chain(branchTaken, false);
    record(TraceEntry::Kind::Entered, id, from);

    const std::vector<Action> &actions = story.bodies[id].actions;
    for (std::size_t position = from; position < actions.size(); ++position) {
        const Action &action = actions[position];
        scope.body = id;
        scope.place = action.place;
        spend();
        record(TraceEntry::Kind::Ran, id, position);
        const Flow flow = isOver() ? Flow::Stop : perform(*this, action);
        if (isOver())
            return Flow::Stop;
        if (flow == Flow::Suspend)
            return flow;
        if (flow != Flow::Next) {
            if (std::holds_alternative<action::Require>(action.effect))
                record(TraceEntry::Kind::Failed, id, position);
            return flow;
        }
    }
    return Flow::Next;
}

Flow Interpreter::runAs(BodyId id, Bindings bindings, std::size_t from)
{
    const Rebind bound(scope.bindings, std::move(bindings));
    const Rebind position(scope.position, std::size_t{0});
    return run(id, from);
}

void Interpreter::runSheet(SheetId sheet)
{
    if (sheet && m_sheetsRun.insert(sheet).second)
        runAs(story.sheets[sheet].body, {});
}

void Interpreter::endTurn()
{
    travel(*this);
    m_sheetsRun.clear();
    runSheet(story.locations[state.location].sheet);
    state.reachedLastTurn = std::exchange(reached, {});
    contacts.endTurn(state.realTime);
}

void Interpreter::spend(std::size_t actions)
{
    m_spent += actions;
    if (m_spent > limits::actionsPerStep)
        scope.refuse(Refusal::Cause::TooManyActions);
}

void Interpreter::renewLimits()
{
    m_spent = 0;
    evaluator.forgetWork();
}

int Interpreter::deeper()
{
    if (depth == limits::runningDepth)
        scope.refuse(Refusal::Cause::NestedTooDeeply);
    return depth + 1;
}

void Interpreter::record(TraceEntry::Kind kind, BodyId body, std::size_t position)
{
    if (m_options.trace && m_trace.size() < limits::actionsPerStep)
        m_trace.push_back({kind, body, static_cast<std::uint32_t>(position)});
}

void Interpreter::present(Cue cue, bool takesTime)
{
    constexpr std::size_t mostScenes = 1000;
    const auto *line = std::get_if<cue::Line>(&cue.what);
    m_saidBytes += line ? line->text.size() + 1 : 1;
    if (m_saidBytes > limits::saidBytes || m_cues.size() > limits::actionsPerStep)
        scope.refuse(Refusal::Cause::TextTooLong);
    if (takesTime && m_options.scenes && m_scenes++ < mostScenes)
        cue.scene = std::make_shared<const State>(state);
    m_cues.push_back(std::move(cue));
}

void Interpreter::noteGuess()
{
    if (std::ranges::count(m_guesses, scope.place) == 0)
        m_guesses.push_back(scope.place);
}

void Interpreter::setVariable(VariableId variable, Value value)
{
    state.variables[variable] = std::move(value);
    if (story.variables[variable].scope == Variable::Scope::Local)
        m_setLocals.insert(variable);
}

Interpreter::Locals Interpreter::resetLocals()
{
    Locals replaced;
    for (const VariableId id : std::exchange(m_setLocals, {}))
        replaced.emplace_back(id, std::exchange(state.variables[id], story.variables[id].initial));
    return replaced;
}

void Interpreter::forEach(const ThingRef &things, const std::function<void(ThingId)> &change)
{
    if (things.kind != ThingRef::Kind::Picked) {
        if (const ThingId thing = scope.one(things))
            change(thing);
        return;
    }
    // Fix the picked list first, so that expressions see the same instances even if the action creates or
    // removes some.
    const std::vector<ThingId> picked = scope.all(things);
    const Rebind bound(scope.bindings, scope.bindings);
    scope.bindings.picks[things.prototype] = picked;
    spend(picked.size());
    for (std::size_t index = 0; index < picked.size() && !isOver(); ++index) {
        const Rebind position(scope.position, index);
        change(picked[index]);
    }
}

} // namespace latchkey::interpreter
