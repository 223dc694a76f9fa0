#pragma once

#include "model/sketch.h"
#include "model/table.h"

#include <string>

namespace latchkey {

/// What some actions do and say. Names of events and the folders of files play no part in it.
struct Fingerprint
{
    std::uint32_t exact = 0; ///< A digest of everything, in order.
    std::uint32_t shape = 0; ///< The same without texts and file names.
    Sketch logic;            ///< A feature for each element that does more than say something.
    Sketch text;

    LATCHKEY_FIELDS(exact, shape, logic, text)

    bool operator==(const Fingerprint &) const = default;
};

/// An element about which a game remembers something, or one that holds such an element.
struct Landmark
{
    /// Saves hold these numbers.
    enum class Kind : std::uint8_t {
        Scope,     ///< The events of a location, those of the story, or the sheets.
        Event,     ///< Also a sheet, or a prototype's script.
        Block,     ///< Also a group.
        Menu,      ///< A `choices`.
        Choice,    ///< Whether `once` or not.
        Wait,      ///< Its sketches cover the actions up to the next wait, and its digests all that follow.
        File,      ///< An action that sets a picture or a lasting sound.
        Variable,  ///< A local one.
        Condition, ///< A `once`, `every` or `collides`.
        Ending,    ///< An `endGame`.
    };
    static constexpr Kind lastKind = Kind::Ending;

    Kind kind = Kind::Scope;
    Index<Landmark> parent; ///< Comes before its children. None for a scope.
    std::string key;        ///< What the rest of a save calls it, if anything. For a file, its name.
    std::string name;       ///< The id that the author gave it. For a condition, which one it is.
    std::u16string
        label; ///< A choice's or an ending's text, untranslated, or a file's name without its folder.
    /// What leads to it: the verbs that run an event, a block's conditions, a choice's `if`, a wait's
    /// length, or what a file is set for.
    Sketch head;
    Fingerprint content;

    LATCHKEY_FIELDS(kind, parent, key, name, label, head, content)

    bool operator==(const Landmark &) const = default;
};

/// A story's landmarks, as a tree in the order of the text. Most have no id, so a save carries the outline of
/// its own version of the story, and loading matches that with the present one.
struct Outline
{
    Table<Landmark> landmarks;

    LATCHKEY_FIELDS(landmarks)
};

} // namespace latchkey
