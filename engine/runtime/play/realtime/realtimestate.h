#pragma once

#include "model/geometry.h"
#include "model/ids.h"

#include <map>
#include <optional>
#include <set>

namespace latchkey {

/// The part of a State that ticks, the pointer and collisions change.
struct RealTimeState
{
    /// A click lasts two ticks: the pointer arrives, goes down after the first and up after the second.
    struct Pointer
    {
        enum class Phase : std::uint8_t { Up, Arrived, Down, DownOnControl };

        Point at; ///< In the window, which `scroll` does not move.
        Phase phase = Phase::Up;
        /// The time of the last tap, if the next one may make it a double tap.
        std::optional<double> tapTime;
        Point tapAt;

        LATCHKEY_FIELDS(at, phase, tapTime, tapAt)

        bool operator==(const Pointer &) const = default;
    };

    /// The progress of a thing's animation, in addition to its `frame` property.
    struct Playback
    {
        double elapsed = 0; ///< Seconds in this frame.
        double laps = 0;
        bool backwards = false;

        LATCHKEY_FIELDS(elapsed, laps, backwards)

        bool operator==(const Playback &) const = default;
    };

    /// Two things that a `collides` found touching.
    struct Contact
    {
        MarkId mark;
        ThingId thing;
        ThingId other;

        LATCHKEY_FIELDS(mark, thing, other)

        auto operator<=>(const Contact &) const = default;
    };

    Pointer pointer;
    std::map<ThingId, Playback> playback;
    std::set<Contact> contacts; ///< Of the last turn.

    LATCHKEY_FIELDS(pointer, playback, contacts)

    bool operator==(const RealTimeState &) const = default;
};

} // namespace latchkey
