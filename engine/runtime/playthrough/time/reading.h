#pragma once

#include "model/fields.h"

namespace latchkey {

/// The player's settings for how long a spoken line stays.
struct Reading
{
    double speed = 1;           ///< At 2, a line is read in half the time. It must be more than 0.
    bool waitsForClick = false; ///< A line or a caption stays until the player ends it.

    bool operator==(const Reading &) const = default;

    LATCHKEY_FIELDS(speed, waitsForClick)
};

} // namespace latchkey
