#include "play/realtime/pointer.h"

#include "play/interpreter/interpreter.h"
#include "play/placement.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

using Phase = RealTimeState::Pointer::Phase;

constexpr double doubleTapSeconds = 0.666;
constexpr double doubleTapPixels = 25;

/// The triggers without a target come first.
void firePointer(Interpreter &game, VerbId verb)
{
    game.triggers.fire({.verb = verb});
    game.triggers.fire({.verb = verb, .atPointer = true});
}

ThingId controlAtPointer(Interpreter &game)
{
    const std::vector<ThingId> things = game.world().drawn();
    const auto found = std::find_if(things.rbegin(), things.rend(), [&](ThingId thing) {
        return game.world().definition(thing).style.control != Control::None
               && polygonContains(areaOf(game.world(), thing),
                                  game.state.realTime.pointer.at + game.world().scrollOf(thing));
    });
    return found == things.rend() ? ThingId{} : *found;
}

} // namespace

// If the previous click is still in progress, its remaining phases run at once, so that no click is lost.
void aimPointer(Interpreter &game, const command::Act &act)
{
    const Point point = act.point ? *act.point : shownCentreOf(game.world(), act.target);
    while (game.state.realTime.pointer.phase != Phase::Up)
        advancePointer(game);
    game.state.realTime.pointer.at = point;
    game.state.realTime.pointer.phase = Phase::Arrived;
}

void advancePointer(Interpreter &game)
{
    RealTimeState::Pointer &pointer = game.state.realTime.pointer;
    switch (std::exchange(pointer.phase, Phase::Up)) {
    case Phase::Up:
        break;
    case Phase::Arrived:
        pointer.phase = controlAtPointer(game) ? Phase::DownOnControl : Phase::Down;
        if (pointer.phase == Phase::Down)
            firePointer(game, Verb::pointerDown);
        break;
    case Phase::Down: {
        const bool doubles = pointer.tapTime && game.state.time - *pointer.tapTime <= doubleTapSeconds
                             && (pointer.at - pointer.tapAt).length() < doubleTapPixels;
        pointer.tapTime = doubles ? std::nullopt : std::optional(game.state.time);
        pointer.tapAt = pointer.at;
        firePointer(game, Verb::pointerUp);
        firePointer(game, doubles ? Verb::pointerDoubleTap : Verb::pointerTap);
        break;
    }
    case Phase::DownOnControl:
        if (const ThingId control = controlAtPointer(game);
            control && game.world().has(control, Flag::Active)) {
            if (game.world().definition(control).style.control == Control::Checkbox)
                game.state.flags[control].set(Flag::Open, !game.world().has(control, Flag::Open));
            game.triggers.announce(Verb::click, control);
        }
        break;
    }
}

} // namespace latchkey::interpreter
