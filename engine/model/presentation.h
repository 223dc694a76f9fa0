#pragma once

#include "model/geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What only the window reads. Files are named as the author wrote them; colours are "#rrggbb" or "#aarrggbb".

namespace latchkey {

enum class Cursor : std::uint8_t { Automatic, Hand, Exit };
enum class Easing : std::uint8_t { Linear, In, Out, InOut };
enum class Alignment : std::uint8_t { Start, Centre, End };
enum class Edge : std::uint8_t { Top, Bottom, Left, Right };

/// What a location shows and plays.
enum class Scenery : std::uint8_t { Background, Music, Ambience };

/// Pictures that are shown in turn, over and over.
struct Pose
{
    std::string id;
    std::vector<std::string> frames;
    double framesPerSecond = 0; ///< At 0 the thing's `frame` property picks one.
};

struct LabelStyle
{
    std::string font;
    double size = 24; ///< In stage pixels.
    bool bold = false;
    Alignment horizontal = Alignment::Start;
    Alignment vertical = Alignment::Start;
};

/// A story's own look. What is empty is left to the player.
struct Theme
{
    std::string titlePicture;
    std::string endingPicture;
    std::string panelColour;
    std::string textColour;
    std::string accentColour;
    std::string font;
    Edge inventoryEdge = Edge::Top;
    bool actionsBox = true;
};

} // namespace latchkey
