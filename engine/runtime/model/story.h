#pragma once

#include "model/action.h"
#include "model/sketch.h"
#include "model/thing.h"
#include "model/voices.h"

#include <array>
#include <map>
#include <memory>
#include <unordered_map>

namespace latchkey {

struct Outline;

struct Location
{
    std::string id;
    Place place;
    Text name;
    Text description;
    std::array<std::string, 3> scenery; ///< Files, by Scenery.
    std::optional<Size> stage;          ///< Its own, or the config's. Without one, the background tells.
    std::vector<ThingId> things;        ///< Hitboxes, items, then labels, each in file order.
    BodyId enterEvent;
    SheetId sheet;
    std::vector<Layer> layers; ///< Bottom first. Only with layers do a thing's `layer` and `z` count.
    bool fresh = false;        ///< Its things are made afresh on each entry.

    std::vector<ThingId> shapes; ///< Its floors, obstacles and zones, in file order.
    std::vector<Entrance> entrances;
    Perspective perspective;
    bool hasFloors = false; ///< Without any, it is a close-up.

    LATCHKEY_FIELDS(id, place, name, description, scenery, stage, things, enterEvent, sheet, layers, fresh,
                    shapes, entrances, perspective, hasFloors)
};

/// A list of actions. Every action of a story is in exactly one.
struct Body
{
    enum class Kind : std::uint8_t { Event, Method, Sheet, Block, Choice, Cutscene };

    Kind kind = Kind::Event;
    std::string name;    ///< Of the event, method or sheet that this is, or lies in.
    LocationId location; ///< Of that event, if it has one.
    bool inSheet = false;
    Place place;
    std::vector<Action> actions;

    LATCHKEY_FIELDS(kind, name, location, inSheet, place, actions)
};

/// Conditions with a body, which holds the block's actions and then its sub-events.
struct Block
{
    std::vector<Condition> conditions;
    bool any = false;
    bool hasTrigger = false;
    BodyId body;
    BlockId parent;

    LATCHKEY_FIELDS(conditions, any, hasTrigger, body, parent)
};

struct Sheet
{
    struct Inclusion
    {
        SheetId sheet;
        BlockId parent;

        LATCHKEY_FIELDS(sheet, parent)
    };

    std::string id;
    BodyId body;
    std::vector<BlockId> triggers;   ///< At any depth, in file order.
    std::vector<Inclusion> includes; ///< Likewise.

    LATCHKEY_FIELDS(id, body, triggers, includes)
};

struct Group
{
    std::string id;
    bool active = true;

    LATCHKEY_FIELDS(id, active)
};

struct Variable
{
    enum class Scope : std::uint8_t { Global, Static, Local };

    std::string id;
    std::string key; ///< Unique in the story; a save knows the variable by it.
    Value initial;   ///< Also gives the type.
    Scope scope = Scope::Global;
    bool constant = false;
    bool persistent = false; ///< It outlasts a new game, undo and loading.
    Place place;

    LATCHKEY_FIELDS(id, key, initial, scope, constant, persistent, place)
};

/// A point in the story about which a game remembers something: a once, a timer, a wait or a choice.
struct Mark
{
    std::string key; ///< Unique in this version of the story. The Outline leads from one version to the next.
    BodyId body;     ///< For a wait, where it resumes.
    std::uint32_t position = 0;

    LATCHKEY_FIELDS(key, body, position)
};

/// One entry of a menu, or one answer to a question.
struct Choice
{
    enum class Then : std::uint8_t { Stay, Back, End };

    Text text;
    std::optional<Expression> condition;
    MarkId once; ///< Set if it is offered only until chosen.
    Then then = Then::Stay;
    BodyId body;
    Text answers; ///< The typed texts that lead to it, with bars between them. If empty, all do.

    LATCHKEY_FIELDS(text, condition, once, then, body, answers)

    [[nodiscard]] bool isAlwaysOffered() const { return !once && !condition && answers.empty(); }
};

/// Asks the player to type a text.
struct Question
{
    Text text;
    Text value;                      ///< What the field holds at first.
    std::optional<Expression> store; ///< The variable or property that gets the text.

    LATCHKEY_FIELDS(text, value, store)
};

struct Menu
{
    std::string key; ///< Unique in this version of the story, like that of a Mark.
    std::vector<Choice> choices;
    /// If set, the player types a text, the menu closes, and the first choice that fits runs. The last choice
    /// fits any text.
    std::optional<Question> question;

    LATCHKEY_FIELDS(key, choices, question)
};

/// An answer to an attempt that nothing else handles. An absent item or target matches any.
struct Reply
{
    VerbId verb;
    ThingRef item;
    ThingRef target;
    Text text;
    Place place;

    LATCHKEY_FIELDS(verb, item, target, text, place)
};

struct TextTable
{
    std::string id;
    std::map<std::string, Text> rows;

    LATCHKEY_FIELDS(id, rows)
};

/// One `endGame`.
struct Ending
{
    std::string key; ///< Unique in the story; a save knows the ending by it.
    Place place;
    Text lastWords;           ///< Its text, or else the last that its body says before it.
    std::optional<bool> lost; ///< Absent if the author has not marked it.

    LATCHKEY_FIELDS(key, place, lastWords, lost)
};

struct Config
{
    std::string id; ///< Tells this story's saves from another's. May be empty.
    std::string title;
    std::string author;
    std::string language;
    std::optional<Size> stage;
    LocationId start;
    bool hints = true;
    bool realTime = false; ///< The sheet runs 60 times a second of `wait`, and not after other commands.
    /// What the author calls winning, beside the endings that are wins. At most one of these is set.
    LocationId goalLocation;
    std::optional<Expression> goalCondition;
    Theme theme;
    std::map<VerbId, Text> errors; ///< What a verb says where it does not apply. Other verbs share `use`'s.

    ThingId hero;             ///< The first one. It is a walker.
    std::optional<Size> view; ///< How much of a stage with floors is shown. A side may be infinite.
    Text errorReach;

    LATCHKEY_FIELDS(id, title, author, language, stage, start, hints, realTime, goalLocation, goalCondition,
                    theme, errors, hero, view, errorReach)
};

/// A compiled story: immutable once loaded, with every name resolved.
struct Story
{
    /// Has the verbs and properties that all stories share.
    Story();

    Config config;
    Table<Location> locations;
    Table<Thing> things;
    Table<Prototype> prototypes;
    Table<Body> bodies;
    Table<Block> blocks;
    Table<Sheet> sheets;
    Table<Group> groups;
    Table<Variable> variables;
    Table<Mark> marks;
    Table<Menu> menus;
    Table<Ending> endings;
    Table<TextTable> textTables;
    Table<Symbol> symbols;
    Table<Verb> verbs;
    Table<Property> properties;
    std::vector<ThingId> characters;
    std::vector<ThingId> walkers; ///< The characters that have a location.
    std::vector<ThingId> riders;  ///< The things that are attached to another at first.
    std::vector<Reply> replies;
    Voices voices;

    /// Translations of the texts that variables and states hold, applied when one is shown.
    std::unordered_map<std::string, std::string> glossary;
    /// Lets a save find its marks and menus again in a later version. Null if the story is not playable.
    std::shared_ptr<const Outline> outline;
    /// The title as the author wrote it, in any language of play. It may be empty.
    std::string writtenTitle;
    /// A sketch of all that a player may read, untranslated. It lets a save recognise a story whose title has
    /// changed.
    Sketch texts;
    /// The same for two stories that were read from the same text, perhaps in different languages. A State of
    /// the one then holds for the other.
    std::uint64_t sourceDigest = 0;
    /// The source files, named as messages show them.
    std::vector<std::string> files;
    /// Whether anything waits, has a timer or reads the clock. If not, a game's time stands still.
    bool usesTime = false;
    /// Whether an expression reads `time`, so that the clock runs even while nothing is due.
    bool readsTime = false;
    /// Whether any trigger listens for a key.
    bool usesKeys = false;

    LATCHKEY_FIELDS(config, locations, things, prototypes, bodies, blocks, sheets, groups, variables, marks,
                    menus, endings, textTables, symbols, verbs, properties, characters, walkers, riders,
                    replies, voices, glossary, outline, writtenTitle, texts, sourceDigest, files, usesTime,
                    readsTime, usesKeys)

    /// The property of \a thing before play changes it.
    [[nodiscard]] const Value &initialValue(const Thing &thing, PropertyId property) const;
    /// Whether \a kind is \a prototype, or a family of which that is a member.
    [[nodiscard]] bool includes(PrototypeId kind, PrototypeId prototype) const;
    /// Whether a thing of that \a kind can be dragged while its `draggable` is true: an item, or in a
    /// real-time story also a label.
    [[nodiscard]] bool allowsDragging(ThingKind kind) const;
    /// The event of \a thing for \a verb, or else its prototype's method.
    [[nodiscard]] BodyId eventFor(const Thing &thing, VerbId verb) const;
};

} // namespace latchkey
