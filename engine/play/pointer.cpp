#include "play/interpreter.h"

#include "play/area.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

using Phase = State::Pointer::Phase;

constexpr double doubleTapSeconds = 0.666;
constexpr double doubleTapPixels = 25;

} // namespace

// A click that comes before the last one has had its ticks cuts that one short, so that none is lost.
void Interpreter::aimPointer(const command::Act &act)
{
    const Point point = act.point ? *act.point : Area(world(), act.target).at({0.5, 0.5});
    while (m_state.pointer.phase != Phase::Up)
        advancePointer();
    m_state.pointer.at = point;
    m_state.pointer.phase = Phase::Arrived;
}

void Interpreter::advancePointer()
{
    State::Pointer &pointer = m_state.pointer;
    switch (std::exchange(pointer.phase, Phase::Up)) {
    case Phase::Up:
        break;
    case Phase::Arrived:
        pointer.phase = controlAtPointer() ? Phase::DownOnControl : Phase::Down;
        if (pointer.phase == Phase::Down)
            firePointer(Verb::pointerDown);
        break;
    case Phase::Down: {
        const bool doubles =
            pointer.tapTime && m_state.time - *pointer.tapTime <= doubleTapSeconds
            && std::hypot(pointer.at.x - pointer.tapAt.x, pointer.at.y - pointer.tapAt.y) < doubleTapPixels;
        pointer.tapTime = doubles ? std::nullopt : std::optional(m_state.time);
        pointer.tapAt = pointer.at;
        firePointer(Verb::pointerUp);
        firePointer(doubles ? Verb::pointerDoubleTap : Verb::pointerTap);
        break;
    }
    case Phase::DownOnControl:
        if (const ThingId control = controlAtPointer(); control && world().has(control, Flag::Active)) {
            if (world().definition(control).style.control == Control::Checkbox)
                m_state.flags[control].set(Flag::Open, !world().has(control, Flag::Open));
            announce(Verb::click, control);
        }
        break;
    }
}

/// The triggers without a target come first.
void Interpreter::firePointer(VerbId verb)
{
    fire({.verb = verb});
    fire({.verb = verb, .atPointer = true});
}

ThingId Interpreter::controlAtPointer() const
{
    const std::vector<ThingId> things = world().drawn();
    const auto found = std::find_if(things.rbegin(), things.rend(), [this](ThingId thing) {
        return world().definition(thing).style.control != Control::None
               && Area(world(), thing).covers(m_state.pointer.at);
    });
    return found == things.rend() ? ThingId{} : *found;
}

} // namespace latchkey
