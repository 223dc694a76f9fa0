#pragma once

#include "model/expression.h"
#include "model/presentation.h"
#include "model/walking.h"

#include <optional>
#include <utility>

namespace latchkey {

/// The first four are in the order in which a scene stacks them, bottom first.
enum class ThingKind : std::uint8_t {
    Hitbox,
    Item,
    Character, ///< Belongs to no location. Unless it is a walker, it is in every scene.
    Label,     ///< Drawn, but in reach only while it can be dragged.
    Decor,     ///< An item that is drawn, but never in reach.
    // The shapes of the ground, which are neither drawn nor in reach.
    Floor,
    Obstacle,
    Zone,
};

/// Whether a thing of that kind is in reach whenever it is shown.
[[nodiscard]] constexpr bool isTangible(ThingKind kind)
{
    return kind <= ThingKind::Character;
}

[[nodiscard]] constexpr bool isShape(ThingKind kind)
{
    return kind >= ThingKind::Floor;
}

/// What a thing moves with.
struct Attachment
{
    ThingId carrier;
    bool turns = false; ///< It also swings round its carrier when that turns.

    LATCHKEY_FIELDS(carrier, turns)

    bool operator==(const Attachment &) const = default;
};

/// A thing as the author wrote it. What it leaves out comes from its prototype.
struct Thing
{
    std::string id;
    SymbolId symbol;
    ThingKind kind = ThingKind::Item;
    LocationId location;
    PrototypeId prototype;
    Place place;

    Flags flags;
    std::vector<std::pair<PropertyId, Value>> properties;
    std::vector<std::pair<VerbId, BodyId>> events;
    Text name;
    Text description; ///< For a label, the text that it shows.

    std::vector<Point> polygon; ///< Relative to x and y. If empty, a hitbox is its rectangle.
    std::vector<Pose> poses;
    std::string colour;   ///< Of a label's text or a speaker's words.
    std::string portrait; ///< Shown beside a speaker's words, if speech is in a box.
    LabelStyle style;
    std::optional<GlyphSheet> glyphs;
    Attachment attachment;
    Cursor cursor = Cursor::Automatic;
    bool secret = false;     ///< It has no hover name and is not shown with the hotspots.
    bool everyClick = false; ///< A double click counts as two.
    bool tiled = false;      ///< Its picture repeats to fill its width and height.
    bool follows = false;    ///< Once the player has been in its location, it is in every other too.
    Point origin;            ///< Where x and y lie, as fractions of its size. A frame may have its own.

    std::optional<Walker> walker;
    std::optional<Point> standPoint;
    /// A walker's own at first. For any other thing, the hero's at its stand point.
    std::optional<Direction> facing;
    std::optional<double> baseline;
    bool isSwitched = false; ///< It is a shape, and an action sets its `active`.

    LATCHKEY_FIELDS(id, symbol, kind, location, prototype, place, flags, properties, events, name,
                    description, polygon, poses, colour, portrait, style, glyphs, attachment, cursor, secret,
                    everyClick, tiled, follows, origin, walker, standPoint, facing, baseline, isSwitched)

    [[nodiscard]] const Value *property(PropertyId wanted) const;
    void setProperty(PropertyId wanted, Value value);
    [[nodiscard]] BodyId event(VerbId verb) const;
};

struct Prototype
{
    /// Has the prototype's id, and no location.
    Thing model;
    bool isMob = false;
    /// Ways to name an instance: each is a list of states, typed with dots between them.
    std::vector<std::vector<PropertyId>> identify;
    /// Instances stack if they agree in these states; never, if absent.
    std::optional<std::vector<PropertyId>> equal;
    /// The instances that the story's file places.
    std::vector<ThingId> instances;
    /// A family has no instances of its own: it stands for those of its members.
    std::vector<PrototypeId> members;

    LATCHKEY_FIELDS(model, isMob, identify, equal, instances, members)
};

/// The value of a property that nothing sets.
[[nodiscard]] const Value &defaultValue(PropertyId property);

} // namespace latchkey
