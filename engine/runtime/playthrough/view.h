#pragma once

#include "model/message.h"
#include "scene/scene.h"

#include <deque>

namespace latchkey {

/// A verb as a button or a menu offers it.
struct VerbEntry
{
    VerbId verb;
    Message label;
    std::string icon; ///< The name of one of Latchkey's own.
    char key = 0;     ///< The letter that gives it, if any.
    bool isOffered = true;

    bool operator==(const VerbEntry &) const = default;

    LATCHKEY_FIELDS(verb, label, icon, key, isOffered)
};

/// All that the player sees and keeps hearing, as plain data. While a step is being presented, it lags behind
/// the game. Its points count from the corner of the part of the stage that is shown, in the stage's pixels.
struct View
{
    /// What lies over the scene: the darkness of a fade, and above that the pictures of a cut-scene.
    struct Curtain
    {
        double darkness = 0;
        std::vector<Sprite> stills; ///< Bottom first.

        bool operator==(const Curtain &) const = default;

        LATCHKEY_FIELDS(darkness, stills)
    };

    /// A thing that the keyboard and a screen reader can reach.
    struct Hotspot
    {
        ThingId thing;
        std::string id;
        std::string name;
        Polygon outline;             ///< For a thing beyond the view, a sliver at the edge.
        std::optional<Point> marker; ///< Set while the player has all hotspots marked, unless it is a secret.

        bool operator==(const Hotspot &) const = default;

        LATCHKEY_FIELDS(thing, id, name, outline, marker)
    };

    /// A spoken line, or a caption.
    struct Speech
    {
        std::string name;
        std::string text;
        std::string colour;
        Rect speaker; ///< Empty if the speaker is not on the stage.
        std::string portrait;

        bool operator==(const Speech &) const = default;

        LATCHKEY_FIELDS(name, text, colour, speaker, portrait)
    };

    struct Choices
    {
        std::vector<std::string> texts;
        std::uint64_t round =
            0; ///< Grows with each choice made, so that the same texts can count as a new offer.

        bool operator==(const Choices &) const = default;

        LATCHKEY_FIELDS(texts, round)
    };

    /// The player has to type a text, and can do nothing else. The key Escape answers with `value`.
    struct Question
    {
        std::string text;
        std::string value; ///< What the field holds at first.
        /// While this and `value` stay the same, the field keeps what was typed, even if speech comes
        /// between.
        std::uint64_t round = 0;

        bool operator==(const Question &) const = default;

        LATCHKEY_FIELDS(text, value, round)
    };

    /// A key that the story listens for. It needs a button too, for players without a keyboard.
    struct Key
    {
        std::string name; ///< One character in lower case, or one of namedKeys.
        Message cap;      ///< What is printed on it.
        Message label;    ///< What the story calls it, or else the same.

        bool operator==(const Key &) const = default;

        LATCHKEY_FIELDS(name, cap, label)
    };

    /// One stack of carried items.
    struct Slot
    {
        ThingId item;
        std::string id;
        std::string name;
        std::string icon;
        std::size_t count = 1;

        bool operator==(const Slot &) const = default;

        LATCHKEY_FIELDS(item, id, name, icon, count)
    };

    /// The command that the player is putting together.
    struct Aim
    {
        VerbId verb;
        ThingId item; ///< It is about to be used with something, or dropped on something.
        std::string
            itemIcon; ///< It follows the pointer. Empty while the scene itself shows the item being dragged.
        bool isDragging = false;
        ThingId target;                    ///< What the item would be used with.
        Message sentence;                  ///< What a click would mean, or the name of the thing.
        Cursor cursor = Cursor::Automatic; ///< Automatic stands for the plain arrow.

        bool operator==(const Aim &) const = default;

        LATCHKEY_FIELDS(verb, item, itemIcon, isDragging, target, sentence, cursor)
    };

    /// A sound that plays until the view has another.
    struct Loop
    {
        std::string file;
        double volume = 1;

        bool operator==(const Loop &) const = default;

        LATCHKEY_FIELDS(file, volume)
    };

    LocationId location;
    Scene scene; ///< Its size is that of the part that is shown.
    Rect stage;  ///< Where the whole stage lies.
    Curtain curtain;
    std::vector<Hotspot> hotspots; ///< From left to right, which is the order of the focus.
    std::optional<Speech> speech;
    Choices choices;
    std::optional<Question> question;
    std::vector<Key> keys; ///< They stay while they cannot be used, as during speech.
    bool hasInventory = false;
    std::vector<Slot> inventory;
    std::vector<VerbEntry>
        verbs; ///< All of the story's. One of its own is offered while a thing in reach answers to it.
    Aim aim;
    Loop music;
    Loop ambience;

    bool isPresenting = false; ///< Cues are still to come.
    bool holdsUpPlay = false;  ///< The player has to wait for them.
    bool isInCutscene = false;
    bool canAct = false;     ///< No speech, choice, question or ending keeps the player from things and keys.
    bool offersTurn = false; ///< input::PassTurn would change the game.
    bool canWalk = false;    ///< The arrow keys are for input::Steer, unless choices are on offer.

    LATCHKEY_FIELDS(location, scene, stage, curtain, hotspots, speech, choices, question, keys, hasInventory,
                    inventory, verbs, aim, music, ambience, isPresenting, holdsUpPlay, isInCutscene, canAct,
                    offersTurn, canWalk)
};

} // namespace latchkey
