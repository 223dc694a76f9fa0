#pragma once

#include "model/table.h"

#include <initializer_list>
#include <string>

namespace latchkey {

using BlockId = Index<struct Block>;
using BodyId = Index<struct Body>;
using EndingId = Index<struct Ending>;
using GroupId = Index<struct Group>;
using LocationId = Index<struct Location>;
using MarkId = Index<struct Mark>;
using MenuId = Index<struct Menu>;
using PropertyId = Index<struct Property>;
using PrototypeId = Index<struct Prototype>;
using SheetId = Index<struct Sheet>;
using SymbolId = Index<struct Symbol>;
using TextTableId = Index<struct TextTable>;
using ThingId = Index<struct Thing>;
using VariableId = Index<struct Variable>;
using VerbId = Index<struct Verb>;

/// Where something was written. Lines and columns count from 1; `file` indexes Story::files.
struct Place
{
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    LATCHKEY_FIELDS(file, line, column)

    auto operator<=>(const Place &) const = default;
};

/// An id that things of several locations may share.
struct Symbol
{
    std::string id;

    LATCHKEY_FIELDS(id)
};

/// Every story has the verbs named here. A prototype's methods add more.
struct Verb
{
    std::string id;

    LATCHKEY_FIELDS(id)

    static constexpr VerbId click{0}, look{1}, take{2}, use{3}, useWith{4}, open{5}, close{6}, talk{7};
    /// Raised by the game, never by the player.
    static constexpr VerbId enter{8}, create{9}, destroy{10}, leaveLocation{11}, function{12},
        pointerDown{13}, pointerUp{14}, pointerTap{15}, pointerDoubleTap{16}, frameChange{17}, poseEnd{18},
        soundEnd{19};
    /// Given by the player, but not by choosing a verb for a thing.
    static constexpr VerbId dragTo{20}, keyPress{21}, keyRelease{22};
    static constexpr VerbId firstCustom{23};

    /// Whether the player can choose \a verb for a thing.
    static constexpr bool isPlayers(VerbId verb) { return verb < enter || verb >= firstCustom; }
    static constexpr bool isOfKey(VerbId verb) { return verb == keyPress || verb == keyRelease; }
    /// Whether \a verb is about two things.
    static constexpr bool hasItem(VerbId verb) { return verb == useWith || verb == dragTo; }
};

/// A typed slot of a thing. Every thing has those named here; its states add more.
struct Property
{
    std::string id;

    LATCHKEY_FIELDS(id)

    /// Numbers.
    static constexpr PropertyId x{0}, y{1}, width{2}, height{3}, scale{4}, angle{5}, opacity{6}, frame{7},
        take{8}, layer{9}, z{10}, playing{11}, fps{12}, textSize{13}, draggable{14};
    /// Texts.
    static constexpr PropertyId name{15}, picture{16}, icon{17}, pose{18}, text{19}, textColour{20};
    static constexpr PropertyId firstCustom{21};
};

enum class Flag : std::uint8_t { Visible, Active, Open, Taken, Removed, Carried };

class Flags
{
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Flag> flags)
    {
        for (const Flag flag : flags)
            set(flag);
    }

    [[nodiscard]] constexpr bool has(Flag flag) const { return (m_bits & bit(flag)) != 0; }
    constexpr void set(Flag flag, bool on = true) { m_bits = on ? m_bits | bit(flag) : m_bits & ~bit(flag); }
    [[nodiscard]] constexpr std::uint8_t bits() const { return m_bits; }

    bool operator==(const Flags &) const = default;

    LATCHKEY_FIELDS(m_bits)

private:
    static constexpr unsigned bit(Flag flag) { return 1U << static_cast<unsigned>(flag); }

    std::uint8_t m_bits = 0;
};

/// Which things an action, condition or expression means.
struct ThingRef
{
    enum class Kind : std::uint8_t {
        None,
        Fixed,  ///< `thing`
        Named,  ///< whichever has the id `symbol`; only ever tested against given things
        Picked, ///< the picked instances of `prototype`
        Self,   ///< the thing whose event, method or text this is
        Used,   ///< the item in `use I with T`, or the thing that is dragged
    };

    Kind kind = Kind::None;
    ThingId thing;
    SymbolId symbol;
    PrototypeId prototype;

    LATCHKEY_FIELDS(kind, thing, symbol, prototype)

    static ThingRef fixed(ThingId id) { return {.kind = Kind::Fixed, .thing = id}; }
    static ThingRef named(SymbolId id) { return {.kind = Kind::Named, .symbol = id}; }
    static ThingRef picked(PrototypeId id) { return {.kind = Kind::Picked, .prototype = id}; }
    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const ThingRef &) const = default;
};

} // namespace latchkey
