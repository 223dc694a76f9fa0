#include "play/interpreter/actions.h"

#include "play/interpreter/blocks.h"
#include "play/interpreter/cells.h"
#include "play/interpreter/clock.h"
#include "play/interpreter/inventory.h"
#include "play/interpreter/layers.h"
#include "play/interpreter/poses.h"
#include "play/interpreter/sounds.h"
#include "play/interpreter/speech.h"
#include "play/interpreter/travel.h"
#include "play/interpreter/walks.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

// There is one overload for each action. Returning void means Flow::Next.

Flow play(Interpreter &game, const action::Require &action)
{
    const Condition &required = action.condition;
    if (holds(game, required))
        return Flow::Next;
    say(game, required.falseMessage, LineKind::FalseMessage);
    return required.is<condition::Uses>() && required.falseMessage.empty() ? Flow::WrongItem : Flow::Stop;
}

Flow play(Interpreter &game, const action::RunBlock &action)
{
    return runBlock(game, game.story.blocks[action.block]);
}

Flow play(Interpreter &game, const action::Call &action)
{
    const Flow flow = game.run(action.event);
    return flow == Flow::Suspend ? Flow::Next : flow;
}

Flow play(Interpreter &game, const action::Cutscene &action)
{
    game.present({cue::Cutscene{.begins = true}});
    const Flow flow = game.run(action.body);
    game.present({cue::Cutscene{.begins = false}});
    return flow == Flow::Suspend ? Flow::Next : flow;
}

void play(Interpreter &game, const action::Print &action)
{
    say(game, action.text, action.isByHero ? game.world().hero() : game.scope.one(action.speaker),
        action.voice);
}

void play(Interpreter &game, const action::PlaySound &action)
{
    game.present({cue::Sound{action.file}});
}

void play(Interpreter &game, const action::EndGame &action)
{
    say(game, action.text);
    game.state.ended = true;
    game.state.ending = action.ending;
    game.state.menus.clear();
    game.state.pending.clear();
}

// A clue must not change the game, so the random state is restored afterwards, and function calls are
// disabled.
void play(Interpreter &game, const action::Clue &action)
{
    const Rebind chance(game.state.random, game.state.random);
    const Rebind<decltype(Scope::call)> calls(game.scope.call, nullptr);
    if (!game.evaluator.evaluate(action.known).isTrue())
        game.noteGuess();
}

void play(Interpreter &game, const action::AddToInventory &action)
{
    game.forEach(action.item, [&](ThingId item) { pickUp(game, item); });
}

void play(Interpreter &game, const action::DropFromInventory &action)
{
    if (const ThingId item = game.scope.carried(action.item))
        discard(game, item);
}

void play(Interpreter &game, const action::SetFlag &action)
{
    game.forEach(action.thing, [&](ThingId thing) {
        if (action.flag == Flag::Removed && !game.world().has(thing, Flag::Removed)
            && !game.world().isHeld(thing))
            game.instances.announceLoss(thing);
        game.state.flags[thing].set(action.flag,
                                    action.value.value_or(!game.world().has(thing, action.flag)));
    });
}

void play(Interpreter &game, const action::SetVariable &action)
{
    const Type type = game.story.variables[action.variable].initial.type();
    Value value = game.evaluator.evaluate(action.value).convertedTo(type);
    game.setVariable(action.variable, std::move(value));
}

void play(Interpreter &game, const action::SetProperty &action)
{
    game.forEach(action.thing, [&](ThingId thing) {
        game.pacing.set(game, thing, action.property, game.evaluator.evaluate(action.value));
    });
}

void play(Interpreter &game, const action::SetText &action)
{
    game.forEach(action.label, [&](ThingId label) {
        game.setProperty(label, Property::text, game.evaluator.fill(action.text));
    });
}

void play(Interpreter &game, const action::SetScenery &action)
{
    const std::pair key(action.location ? action.location : game.state.location, action.part);
    game.state.scenery.erase(key);
    if (game.world().scenery(key.first, key.second) != action.file)
        game.state.scenery[key] = action.file;
}

void play(Interpreter &game, const action::SetGroupActive &action)
{
    if (action.value.value_or(game.state.inactiveGroups.contains(action.group)))
        game.state.inactiveGroups.erase(action.group);
    else
        game.state.inactiveGroups.insert(action.group);
}

void play(Interpreter &game, const action::Move &action)
{
    game.forEach(action.thing, [&](ThingId thing) {
        const Point from = game.world().position(thing);
        const Point to = game.evaluator.point(action.x, action.y, from);
        game.state.setPosition(game.story, thing, to);
        if (action.seconds > 0)
            game.present({cue::Glide{thing, from, action.seconds, action.easing}}, true);
    });
}

void play(Interpreter &game, const action::Include &action)
{
    game.runSheet(action.sheet);
}

void play(Interpreter &game, const action::ResetVariable &action)
{
    game.state.variables[action.variable] = game.story.variables[action.variable].initial;
}

void play(Interpreter &game, const action::Reset &action)
{
    const State initial = State::initial(game.story);
    game.spend(game.story.things.size() / 100);
    if (action.part == action::Reset::Part::Groups) {
        game.state.inactiveGroups = initial.inactiveGroups;
        return;
    }
    for (const VariableId id : game.story.variables.ids()) {
        if (game.story.variables[id].scope == Variable::Scope::Global && !game.story.variables[id].persistent)
            game.state.variables[id] = initial.variables[id];
    }
}

void play(Interpreter &game, const action::StopLoop & /*action*/)
{
    if (!game.scope.loops.empty())
        game.scope.loops.back().stopped = true;
}

// Offering a menu that is already open returns to it. This keeps the stack of menus bounded when a dialogue
// goes in circles.
void play(Interpreter &game, const action::OfferChoices &action)
{
    std::vector<State::OpenMenu> &menus = game.state.menus;
    menus.erase(std::ranges::find(menus, action.menu, &State::OpenMenu::menu), menus.end());
    menus.push_back({action.menu, game.scope.bindings.self});
}

void play(Interpreter &game, const action::Pause &action)
{
    game.present({cue::Pause{action.seconds}}, true);
}

void play(Interpreter &game, const action::ShowPicture &action)
{
    const std::string caption = game.evaluator.fill(action.caption);
    game.present({cue::Still{action.picture, caption, action.seconds, action.fadeSeconds,
                             recordingOf(game.story, Voices::narrator, action.caption, caption)}},
                 true);
}

void play(Interpreter &game, const action::Fade &action)
{
    game.present({cue::Fade{action.out, action.seconds}}, true);
}

void play(Interpreter &game, const action::Goto &action)
{
    game.triggers.fire({.verb = Verb::leaveLocation});
    enter(game, action.location, action.entrance);
}

void play(Interpreter &game, const action::Restack &action)
{
    game.forEach(action.thing, [&](ThingId thing) { restack(game, thing, action.front); });
}

void play(Interpreter &game, const action::CallFunction &action)
{
    const std::string name = game.evaluator.evaluate(action.name).toText();
    game.triggers.call(name, game.evaluator.evaluateAll(action.arguments));
}

void play(Interpreter &game, const action::Return &action)
{
    game.triggers.setResult(game.evaluator.evaluate(action.value));
}

void play(Interpreter &game, const action::ReplaceInInventory &action)
{
    replaceItem(game, action);
}

void play(Interpreter &game, const action::Create &action)
{
    game.instances.create(action);
}

void play(Interpreter &game, const action::Destroy &action)
{
    game.instances.destroy(action);
}

void play(Interpreter &game, const action::GotoLater &action)
{
    planTravel(game, action);
}

void play(Interpreter &game, const action::Animate &action)
{
    animate(game, action);
}

void play(Interpreter &game, const action::SetLayer &action)
{
    setLayer(game, action);
}

void play(Interpreter &game, const action::StartSound &action)
{
    startSound(game, action);
}

void play(Interpreter &game, const action::StopSound &action)
{
    stopSound(game, action);
}

void play(Interpreter &game, const action::SetVolume &action)
{
    setVolume(game, action);
}

void play(Interpreter &game, const action::Walk &action)
{
    walk(game, action);
}

void play(Interpreter &game, const action::Turn &action)
{
    turn(game, action);
}

void play(Interpreter &game, const action::Put &action)
{
    put(game, action);
}

void play(Interpreter &game, const action::Follow &action)
{
    follow(game, action);
}

void play(Interpreter &game, const action::SetHero &action)
{
    setHero(game, action);
}

void play(Interpreter &game, const action::Give &action)
{
    give(game, action);
}

void play(Interpreter &game, const action::MoveCamera &action)
{
    game.present({cue::Camera{game.scope.one(action.target), action.x, action.y, action.seconds}}, true);
}

void play(Interpreter &game, const action::EditCells &action)
{
    editCells(game, action);
}

// A walker goes its own way, so it can carry things but never be carried.
void play(Interpreter &game, const action::Attach &action)
{
    game.forEach(action.thing, [&](ThingId thing) {
        const ThingId carrier = game.scope.one(action.carrier);
        if (!game.world().isWalker(thing) && carrier != thing && (carrier || !action.carrier))
            game.state.setAttachment(game.story, thing, {carrier, action.turns});
    });
}

void play(Interpreter &game, const action::Snap & /*action*/)
{
    const ThingId piece = game.scope.bindings.used;
    const ThingId target = game.scope.bindings.self;
    if (!piece || (!target && !game.dropPoint))
        return;
    game.state.setPosition(game.story, piece, target ? game.world().position(target) : *game.dropPoint);
    if (target)
        game.state.setAttachment(game.story, piece, {target});
}

void play(Interpreter &game, const action::Scroll &action)
{
    const auto coordinate = [&](const std::optional<Expression> &given, double before) {
        constexpr double furthest = 1e6;
        const double number = given ? game.evaluator.number(*given) : before;
        return std::isnan(number) ? before : std::clamp(number, -furthest, furthest);
    };
    game.state.scroll = {coordinate(action.x, game.state.scroll.x),
                         coordinate(action.y, game.state.scroll.y)};
}

void play(Interpreter &game, const action::UseCheckpoint &action)
{
    // Each use writes or reads the whole game.
    constexpr std::size_t mostUses = 100;
    game.spend(limits::actionsPerStep / mostUses);
    game.checkpointUses.emplace_back(game.evaluator.evaluate(action.slot).toText(), action.loads);
}

Flow play(Interpreter &game, const action::Wait &action)
{
    suspend(game, action);
    return Flow::Suspend;
}

} // namespace

Flow perform(Interpreter &game, const Action &action)
{
    return std::visit(
        [&](const auto &effect) {
            if constexpr (std::is_void_v<decltype(play(game, effect))>) {
                play(game, effect);
                return Flow::Next;
            } else {
                return play(game, effect);
            }
        },
        action.effect);
}

} // namespace latchkey::interpreter
