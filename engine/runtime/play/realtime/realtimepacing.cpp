#include "play/realtime/realtimepacing.h"

#include "play/interpreter/clock.h"
#include "play/interpreter/interpreter.h"
#include "play/interpreter/layers.h"
#include "play/interpreter/poses.h"
#include "play/interpreter/sounds.h"
#include "play/realtime/playback.h"
#include "play/realtime/pointer.h"

#include <cmath>

namespace latchkey::interpreter {

namespace {

void tick(Interpreter &game)
{
    game.renewLimits();
    game.state.time = (std::round(game.state.time * ticksPerSecond) + 1) / ticksPerSecond;
    resumeUntil(game, game.state.time);
    advancePoses(game);
    endSounds(game);
    game.endTurn();
    advancePointer(game);
    game.instances.releaseDestroyed();
    game.useCheckpoints();
}

} // namespace

bool RealTimePacing::allowsWait(double seconds) const
{
    return seconds <= limits::realTimeWaitSeconds;
}

std::optional<double> RealTimePacing::secondsUntilDue(const World & /*world*/) const
{
    return 1 / ticksPerSecond;
}

void RealTimePacing::wait(Interpreter &game, const command::Wait &wait) const
{
    RealTimeState::Pointer &pointer = game.state.realTime.pointer;
    if (wait.pointer && pointer.phase == RealTimeState::Pointer::Phase::Up)
        pointer.at = *wait.pointer;
    for (auto ticks = std::lround(wait.seconds * ticksPerSecond); ticks > 0 && !game.isOver(); --ticks)
        tick(game);
}

void RealTimePacing::beginAct(Interpreter &game, const command::Act &act) const
{
    if (act.verb == Verb::click)
        aimPointer(game, act);
}

// The frame is part of the game here, so a new one fires triggers and may resize the thing.
void RealTimePacing::set(Interpreter &game, ThingId thing, PropertyId property, const Value &value) const
{
    if (property == Property::frame)
        showFrame(game, thing, game.world().property(thing, Property::pose).toText(), value.toNumber());
    else if (property == Property::pose)
        showFrame(game, thing, value.toText(), game.world().number(thing, Property::frame));
    else
        game.setProperty(thing, property, value);
}

void RealTimePacing::noteCreated(Interpreter &game, ThingId thing) const
{
    restack(game, thing, true);
    game.scope.deferred.arriving.insert(thing);
}

void RealTimePacing::noteDestroyed(Interpreter &game, ThingId thing) const
{
    game.scope.deferred.leaving.insert(thing);
}

} // namespace latchkey::interpreter
