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

/// Pictures that are shown in turn.
struct Pose
{
    /// A named point of a frame.
    struct Anchor
    {
        std::string id;
        Point at;

        LATCHKEY_FIELDS(id, at)
    };

    /// Its points are fractions of the picture, from the top left corner.
    struct Frame
    {
        std::string picture;
        double duration = 1; ///< In steps of the pose's pace.
        Size size;           ///< Of the picture, if the story tells.
        std::optional<Point> origin;
        std::vector<Point> polygon;
        std::vector<Anchor> anchors;

        LATCHKEY_FIELDS(picture, duration, size, origin, polygon, anchors)
    };

    std::string id;
    std::vector<Frame> frames;
    double framesPerSecond = 0; ///< At 0 the thing's `frame` property picks one.
    // These count in a real-time story only. In any other, a pose loops for ever.
    double repeats = 0; ///< At 0, for ever.
    double repeatFrom = 0;
    bool bounces = false;

    LATCHKEY_FIELDS(id, frames, framesPerSecond, repeats, repeatFrom, bounces)
};

/// What a label looks like and answers to, if it is more than text.
enum class Control : std::uint8_t { None, Button, Checkbox };

struct LayerLook
{
    bool visible = true;
    double opacity = 1;

    LATCHKEY_FIELDS(visible, opacity)

    bool operator==(const LayerLook &) const = default;
};

struct Layer
{
    std::string id;
    LayerLook look;
    double parallax = 1; ///< The share of the camera's way by which it moves.

    LATCHKEY_FIELDS(id, look, parallax)
};

struct LabelStyle
{
    std::string font;
    double size = 24; ///< In stage pixels.
    bool bold = false;
    Alignment horizontal = Alignment::Start;
    Alignment vertical = Alignment::Start;
    bool italic = false;
    Control control = Control::None;

    LATCHKEY_FIELDS(font, size, bold, horizontal, vertical, italic, control)

    bool operator==(const LabelStyle &) const = default;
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

    LATCHKEY_FIELDS(titlePicture, endingPicture, panelColour, textColour, accentColour, font, inventoryEdge,
                    actionsBox)
};

} // namespace latchkey
