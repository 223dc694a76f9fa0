#pragma once

#include "media/swf/colortransform.h"
#include "media/swf/filters.h"

#include <QTransform>

#include <limits>
#include <optional>
#include <vector>

namespace latchkey::media::swf {

/// In the file's own order, from 1.
enum class Blend {
    Normal = 1,
    Layer,
    Multiply,
    Screen,
    Lighten,
    Darken,
    Difference,
    Add,
    Subtract,
    Invert,
    Alpha,
    Erase,
    Overlay,
    HardLight
};

/// How an instance is shown.
struct Placement
{
    QTransform matrix;
    ColorTransform colors;
    int ratio = 0;     ///< How far a morph has come.
    int masksUpTo = 0; ///< For a mask, the last depth that it clips.
    Blend blend = Blend::Normal;
    bool visible = true;
    Filters filters;

    bool operator==(const Placement &) const = default;
};

/// A character at one depth of a timeline, from its placement to its removal.
struct Instance
{
    struct Key
    {
        int frame = 0;
        Placement placement;
    };
    static constexpr int never = std::numeric_limits<int>::max();

    int depth = 0;
    int character = 0;
    std::vector<Key> keys; ///< By frame; the first is where it appears.
    int removal = never;

    [[nodiscard]] int birth() const { return keys.front().frame; }
    [[nodiscard]] bool isAlive(int frame) const { return frame >= birth() && frame < removal; }
    [[nodiscard]] const Placement &placementAt(int frame) const;
};

/// The main timeline, a sprite, or a button at rest. What it shows follows from its *age* alone: the number
/// of frames since it appeared. So any frame can be drawn without playing those before it.
struct Timeline
{
    std::vector<Instance> instances; ///< By depth.
    int frameCount = 1;
    std::optional<int> stop; ///< Nothing that comes after this frame is kept.

    [[nodiscard]] int frameAt(int age) const;

    /// Whether one of its instances stays for ever, rather than being removed or made anew by a loop.
    [[nodiscard]] bool keeps(const Instance &instance) const;

    /// The age of one of its instances, which must be alive then.
    [[nodiscard]] int ageOf(const Instance &instance, int age) const;
};

} // namespace latchkey::media::swf
