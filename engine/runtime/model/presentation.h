#pragma once

#include "model/geometry.h"

#include <array>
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
    double repeats = 0;         ///< At 0, for ever.
    double repeatFrom = 0;
    bool bounces = false;

    LATCHKEY_FIELDS(id, frames, framesPerSecond, repeats, repeatFrom, bounces)
};

/// What a label looks like and answers to, if it is more than text.
enum class Control : std::uint8_t { None, Button, Checkbox, Field };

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
    double parallax = 1; ///< How far it scrolls, as a multiple of the distance that the camera moves.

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

/// A bitmap font: a picture with one character in each cell of a grid, row by row.
struct GlyphSheet
{
    std::string picture;
    std::string characters;
    Size cell;
    std::vector<double> widths; ///< How far each character advances. Those beyond the list take a whole cell.
    double spacing = 0;         ///< Added after each character, in stage pixels.
    double lineSpacing = 0;     ///< Likewise after each line.

    LATCHKEY_FIELDS(picture, characters, cell, widths, spacing, lineSpacing)
};

/// How the player gives verbs, and where the inventory is.
enum class Interface : std::uint8_t { Bars, TwoButtons, VerbCoin };
enum class SpeechStyle : std::uint8_t { Bubble, Outlined, Box };
enum class SkinPart : std::uint8_t { Panel, Slot, Button, Bubble };

/// A picture for boxes of any size. Its corners keep their size, and the rest is stretched.
struct NineSlice
{
    std::string picture;
    double border = 0; ///< In the picture's pixels.
    double scale = 1;  ///< The window's units for each of those.

    LATCHKEY_FIELDS(picture, border, scale)
};

struct CursorPicture
{
    std::string picture;
    Point hotspot; ///< In the picture's pixels.
    double scale = 1;

    LATCHKEY_FIELDS(picture, hotspot, scale)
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

    bool pixelArt = false;
    Interface controls = Interface::Bars;
    /// If not, it shows only on request, and what it would tell is shown on the stage.
    bool messageLog = true;
    SpeechStyle speechStyle = SpeechStyle::Bubble;
    std::array<CursorPicture, 3> cursors; ///< By Cursor.
    std::array<NineSlice, 4> skins;       ///< By SkinPart.

    std::string titleMusic;
    std::optional<Point> titleMenu; ///< Its top left corner, in the pixels of the title picture.
    std::string credits;

    LATCHKEY_FIELDS(titlePicture, endingPicture, panelColour, textColour, accentColour, font, inventoryEdge,
                    actionsBox, pixelArt, controls, messageLog, speechStyle, cursors, skins, titleMusic,
                    titleMenu, credits)

    /// Whether the story opens with its title screen even if there is no game to continue.
    [[nodiscard]] bool hasTitleScreen() const
    {
        return !titlePicture.empty() || !titleMusic.empty() || titleMenu || !credits.empty();
    }
};

} // namespace latchkey
