#pragma once

#include "model/ids.h"
#include "model/presentation.h"

namespace latchkey {

/// One thing of a scene, or a background, as plain data: all that is needed to draw it and to hit it.
struct Sprite
{
    enum class Kind : std::uint8_t {
        Hitbox,   ///< Is not drawn.
        Figure,   ///< An item or a character. If its picture is missing, a placeholder fills its bounds.
        Tiles,    ///< Likewise, but its picture repeats over its bounds.
        Backdrop, ///< Is opaque, and clipped to its bounds.
        Still,    ///< A backdrop that is black if it has no picture.
        Label,
    };

    /// How it competes for the pointer.
    enum class Grip : std::uint8_t {
        Firm,    ///< It hides what lies under it.
        Passing, ///< It moves over the stage in ways that no proof follows. Of it and another, the smaller is
                 ///< hit.
        Last,    ///< It is hit only where nothing else is.
        None,
    };

    /// One character of a bitmap font.
    struct Glyph
    {
        Rect source; ///< In the sprite's picture.
        Rect target; ///< In the coordinates of the sprite's bounds.

        bool operator==(const Glyph &) const = default;

        LATCHKEY_FIELDS(source, target)
    };

    /// What a label shows within its bounds.
    struct Lettering
    {
        std::string text;
        LabelStyle style;
        std::string colour;
        bool isChecked = false;
        bool mayGrow = false;  ///< It has no height of its own, so a long text moves up to stay on the stage.
        bool mayWiden = false; ///< It has no width of its own, so its bounds reach to the edge of the stage.
        std::vector<Glyph> glyphs; ///< If the sprite has a picture, these are drawn in place of the text.

        bool operator==(const Lettering &) const = default;

        LATCHKEY_FIELDS(text, style, colour, isChecked, mayGrow, mayWiden, glyphs)
    };

    ThingId thing;
    Kind kind = Kind::Hitbox;
    std::string picture;
    int frame = 0; ///< Of a picture that moves by itself, such as a GIF.
    Rect bounds;   ///< In its own coordinates; empty if it is not drawn.
    Transform toStage;
    double opacity = 1;
    Polygon outline; ///< Where it is hit, on the stage. If this is empty, it is hit where it draws something.
    Lettering lettering;
    Grip grip = Grip::Firm;
    bool resizes =
        false; ///< Its scale changes from frame to frame, so it is not worth drawing anew for each.
    /// How far the camera has shifted it, which `toStage` includes. A front end that rounds positions to its
    /// pixels must round this part separately, or things would shake against each other while the stage
    /// scrolls.
    Point scroll;

    /// The smallest rectangle of the stage that holds all the points at which it is hit.
    [[nodiscard]] Rect box() const
    {
        return outline.empty() ? toStage.boundsOf(bounds) : Rect::around(outline);
    }

    void moveBy(Point offset)
    {
        toStage.e += offset.x;
        toStage.f += offset.y;
        for (Point &corner : outline)
            corner = corner + offset;
    }

    /// Swaps left and right about the vertical line at \a axis.
    void mirror(double axis)
    {
        toStage = {-toStage.a, toStage.b, -toStage.c, toStage.d, 2 * axis - toStage.e, toStage.f};
        for (Point &corner : outline)
            corner.x = 2 * axis - corner.x;
    }

    bool operator==(const Sprite &) const = default;

    LATCHKEY_FIELDS(thing, kind, picture, frame, bounds, toStage, opacity, outline, lettering, grip, resizes,
                    scroll)
};

} // namespace latchkey
