#include "play/interpreter.h"

#include <algorithm>

namespace latchkey {

Interpreter::Interpreter(const Story &story, State state, StepOptions options)
    : m_story(story)
    , m_options(options)
    , m_state(std::move(state))
    , m_scope(World(story, m_state))
    , m_evaluator(m_scope, m_state.random)
{
    m_scope.call = std::bind_front(&Interpreter::call, this);
    for (const VariableId id : story.variables.ids()) {
        const Variable &variable = story.variables[id];
        if (variable.scope == Variable::Scope::Local && m_state.variables[id] != variable.initial)
            m_setLocals.insert(id);
    }
}

void Interpreter::begin()
{
    for (const ThingId thing : m_story.things.ids()) {
        const LocationId home = m_story.things[thing].location;
        if (m_story.things[thing].prototype && !(home && m_story.locations[home].fresh))
            announce(Verb::create, thing);
    }
    enter(m_state.location);
    endTurn();
}

void Interpreter::play(const command::Act &act)
{
    if (m_story.config.realTime && act.verb == Verb::click)
        aimPointer(act);
    dispatch(act);
    if (!m_story.config.realTime)
        endTurn();
}

void Interpreter::play(const command::Choose &choose)
{
    const Choice &choice = *world().choices()[choose.index];
    const ThingId self = m_state.menus.back().self;
    if (choice.once)
        m_state.chosen.insert(choice.once);
    if (choice.then == Choice::Then::Back)
        m_state.menus.pop_back();
    else if (choice.then == Choice::Then::End)
        m_state.menus.clear();
    runAs(choice.body, {.self = self});
    if (!m_story.config.realTime)
        endTurn();
}

Outcome Interpreter::finish()
{
    releaseDestroyed();
    if (m_state.pending.empty())
        resetLocals();
    while (!m_state.menus.empty() && world().choices().empty())
        m_state.menus.pop_back();
    return {.state = std::move(m_state),
            .cues = std::move(m_cues),
            .trace = std::move(m_trace),
            .guesses = std::move(m_guesses)};
}

Refusal Interpreter::located(Refusal refusal) const
{
    refusal.body = m_body;
    // Too much work is the fault of the outermost loop, not of the action that happened to be last.
    const bool isWork =
        refusal.cause != Refusal::Cause::NestedTooDeeply && refusal.cause != Refusal::Cause::TooManyInstances;
    if (refusal.place == Place{})
        refusal.place = isWork && !m_scope.loops.empty() ? m_scope.loops.front().place : m_place;
    return refusal;
}

Interpreter::Flow Interpreter::run(BodyId id, std::size_t from)
{
    if (m_state.ended)
        return Flow::Stop;
    const Rebind depth(m_depth, deeper());
    const Rebind chain(m_branchTaken, false);
    record(TraceEntry::Kind::Entered, id, from);

    const auto performAny = [this](const auto &action) {
        if constexpr (std::is_void_v<decltype(perform(action))>) {
            perform(action);
            return Flow::Next;
        } else {
            return perform(action);
        }
    };
    const std::vector<Action> &actions = m_story.bodies[id].actions;
    for (std::size_t position = from; position < actions.size(); ++position) {
        const Action &action = actions[position];
        m_body = id;
        m_place = action.place;
        spend();
        record(TraceEntry::Kind::Ran, id, position);
        const Flow flow = std::visit(performAny, action.effect);
        if (m_state.ended)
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

Interpreter::Flow Interpreter::runAs(BodyId id, Bindings bindings, std::size_t from)
{
    const Rebind bound(m_scope.bindings, std::move(bindings));
    const Rebind position(m_scope.position, std::size_t{0});
    return run(id, from);
}

void Interpreter::runSheet(SheetId sheet)
{
    if (sheet && m_sheetsRun.insert(sheet).second)
        runAs(m_story.sheets[sheet].body, {});
}

void Interpreter::endTurn()
{
    travel();
    m_sheetsRun.clear();
    runSheet(m_story.locations[m_state.location].sheet);
    m_state.reachedLastTurn = std::exchange(m_reached, {});
    m_state.contacts = std::exchange(m_contacts, {});
}

void Interpreter::spend(std::size_t actions)
{
    m_spent += actions;
    if (m_spent > limits::actionsPerStep)
        throw Refusal{Refusal::Cause::TooManyActions};
}

int Interpreter::deeper() const
{
    if (m_depth == limits::runningDepth)
        throw Refusal{Refusal::Cause::NestedTooDeeply};
    return m_depth + 1;
}

void Interpreter::record(TraceEntry::Kind kind, BodyId body, std::size_t position)
{
    if (m_options.trace && m_trace.size() < limits::actionsPerStep)
        m_trace.push_back({kind, body, static_cast<std::uint32_t>(position)});
}

void Interpreter::say(const Text &text)
{
    if (!text.empty())
        present({cue::Line{.text = m_evaluator.fill(text)}});
}

void Interpreter::present(Cue cue, bool takesTime)
{
    constexpr std::size_t mostScenes = 1000;
    const auto *line = std::get_if<cue::Line>(&cue.what);
    m_saidBytes += line ? line->text.size() + 1 : 1;
    if (m_saidBytes > limits::saidBytes || m_cues.size() > limits::actionsPerStep)
        throw Refusal{Refusal::Cause::TextTooLong};
    if (takesTime && m_options.scenes && m_scenes++ < mostScenes)
        cue.scene = std::make_shared<const State>(m_state);
    m_cues.push_back(std::move(cue));
}

void Interpreter::setVariable(VariableId variable, Value value)
{
    m_state.variables[variable] = std::move(value);
    if (m_story.variables[variable].scope == Variable::Scope::Local)
        m_setLocals.insert(variable);
}

/// Gives the values that were replaced.
Interpreter::Locals Interpreter::resetLocals()
{
    Locals replaced;
    for (const VariableId id : std::exchange(m_setLocals, {}))
        replaced.emplace_back(id, std::exchange(m_state.variables[id], m_story.variables[id].initial));
    return replaced;
}

} // namespace latchkey
