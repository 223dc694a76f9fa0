#pragma once

#include "model/action.h"

#include <QStringList>

#include <vector>

namespace latchkey {

/// Every element of the story format.
enum class Tag : std::uint8_t {
    Unknown,
    // clang-format off
    Story, Config, Locations, Location, Hitboxes, Hitbox, WorldItems, WorldItem, Labels, Label, Characters, Character,
    Events, Event, Name, Description, Paragraph, State, Poses, Pose, Frame, Anchor, Layers, Layer,
    Floors, Floor, Obstacle, Zone, Entrances, Entrance,
    // In config.
    StartLocation, ErrorPickUp, ErrorUse, ErrorUseWith, ErrorOpen, ErrorClose, ErrorTalk, Id, Title, Author, Language,
    StageWidth, StageHeight, Hints, Goal, GoalThat, RealTime, ObjectFolder, MobFolder, TitlePicture, EndingPicture, PanelColour,
    TextColour, AccentColour, Font, InventoryEdge, ActionsBox,
    PixelArt, Interface, MessageLog, SpeechStyle, Cursor, Skin, TitleMusic, TitleMenu, Credits,
    PackFile, Hero, ViewWidth, ViewHeight, ErrorReach, HeroSpeaks,
    // Data and sheets.
    Variables, Variable, Tables, Table, Row, Replies, Reply, Sheets, Sheet, Include, Group, Block, When, Do,
    // Prototypes.
    Prototypes, Object, Mob, Strings, String, Tegs, Teg, Scripts, Methods, Script, States, Lettering,
    // Actions that are conditions too.
    Require, RequireHitBoxActive, RequireHitBoxInactive, RequireInventoryItem, RequireInventoryItemUseWith,
    RequireWorldItemActive, RequireWorldItemInactive, RequireWorldItemOpen, RequireWorldItemClose, RequireGroupActive,
    RequireDragged,
    // Conditions.
    On, Once, Else, Every, Repeat, For, ForEach, While, Pick, PickAll, PickOne, Covers, Overlaps, Collides,
    // The actions that other code asks for by name, and their parts.
    Goto, Print, EndGame, Set, SetPicture, Create, Call, Wait, Say, Choices, Choice, Pause, Cutscene,
    CallFunction, Argument, SetLayer, StartSound, Put, Ask, Answer,
    // Each row that names no tag gets one of its own, from here on.
    FirstUnnamed,
    // clang-format on
};

/// What a text or an attribute's value is, or refers to.
enum class ValueKind : std::uint8_t {
    None,
    Prose, ///< Read by the player: translated, with `${...}` and paragraphs.
    Plain,
    Id, ///< Gives its element a name.
    Number,
    Flag,
    Colour,
    Word, ///< One of the spec's `words`.
    Points,
    Expression,
    Script, ///< Actions in the script syntax.
    Picture,
    Sound,
    Font,        ///< A font file, or a family of the player's system.
    SpriteSheet, ///< Aseprite's JSON, or a picture that is a grid.
    // Names of what the story defines.
    Location,
    Hitbox,
    Item,
    CarriedItem, ///< An item of any location.
    Walker,      ///< A character that has a location.
    Shape,       ///< A floor, an obstacle or a zone.
    Thing,
    Event,
    Variable,
    Sheet,
    Group,
    Prototype,
    Verb,
    Pose,
    Entrance, ///< Of the location that the element names.
    Layer,    ///< Of the thing's location, by its id or its number.
};

struct ValueSpec
{
    ValueKind kind = ValueKind::None;
    bool required = false;
    std::vector<QLatin1StringView> words;
};

struct AttributeSpec
{
    QLatin1StringView name;
    ValueSpec value;
};

class BodyCompiler;
struct Node;

/// A compiled action. Nothing if a name in it does not resolve.
using Effect = std::optional<decltype(Action::effect)>;

/// One row of the vocabulary, which the compiler, lint, schema, converter and editor all read.
struct ElementSpec
{
    enum Role : std::uint8_t {
        Part = 0,
        Action = 1,
        Condition = 2,
        Container = 4, ///< Only groups its children; the script syntax implies it.
        Single = 8,    ///< Stands at most once in its parent.
        Loop = 16,     ///< A condition that repeats the rest of its block.
    };

    Tag tag = Tag::Unknown;
    QLatin1StringView name;
    unsigned roles = Part;
    const char *untranslatedSummary = "";
    ValueSpec text;
    std::vector<AttributeSpec> attributes;
    std::vector<Tag> children;
    /// Set for an action that is not a condition too.
    Effect (*compile)(BodyCompiler &compiler, const Node &node) = nullptr;

    [[nodiscard]] bool is(Role role) const { return (roles & role) != 0; }
    [[nodiscard]] QString summary() const;
    /// In any letter case. Null if there is none.
    [[nodiscard]] const AttributeSpec *attribute(QStringView attributeName) const;
    [[nodiscard]] QStringList attributeNames() const;
    [[nodiscard]] bool allows(Tag child) const;
};

[[nodiscard]] const std::vector<ElementSpec> &vocabulary();
[[nodiscard]] const ElementSpec &specOf(Tag tag);

/// What an element of that name, in any letter case, is inside \a parent. In `events`, any name is an event's
/// id.
[[nodiscard]] Tag tagOf(QStringView name, Tag parent);

} // namespace latchkey
