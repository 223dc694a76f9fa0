#pragma once

#include "model/value.h"

#include <QString>

#include <span>

namespace latchkey::construct2 {

enum class Role : std::uint8_t { Condition, Action, Expression };

/// How one of Construct's entries is written in a story.
///
/// A pattern is XML, or else short for the commonest element: a condition is an expression, which picks if it
/// is an object's; an action is "variable := expression", with ";" between several.
///
/// | Placeholder | Stands for |
/// |---|---|
/// | `{T}`, `{B}` | The object's prototype or collection; how the states of its behaviour begin. |
/// | `{0}` | That parameter: an expression, a comparison, or the id of an object, layout or variable. |
/// | `{0n}`, `{0p}` | The expression as a number; as prose. |
/// | `{0:a\|b}` | The choice of a combo, itself a pattern. One that is `!` is not supported. |
/// | `{0v}`, `{0o}` | A variable as an operand; an object that can be created. |
/// | `{0=}`, `{0+}`, `{0-}` | What a variable becomes by the next parameter. |
/// | `{0l}`, `{0g}`, `{0k}` | A text in quotes: as it is; the group that it names; its timer's states. |
/// | `{0j}`, `{0x}`, `{0y}`, `{0z}` | JSON in quotes: its cells; its width, height and depth. |
/// | `{0c}`, `{0%}` | A constant rgb() as a colour; a percentage as a fraction. |
/// | `{0s}`, `{0d}` | How many seconds a sound lasts, if the game asks; decibels as a volume. |
/// | `{*}`, `{*n}`, `{*q}` | All arguments; as numbers; a name in brackets, if there is one. |
/// | `{W}`, `{H}`, `{w}`, `{h}` | The layout's size, and the window's. |
/// | `{F}`, `{M}` | The first layout's name; the folder of all sounds. |
struct Translation
{
    /// Names such as "Sprite.SetAnim", with spaces between them. "*.X" is that of any object on a layer.
    const char *names;
    const char *pattern;
    Type type = Type::Number; ///< Of an expression.
};

[[nodiscard]] std::span<const Translation> translations(Role role);
/// Null if there is none. \a hasCommonEntries tells whether the names with a star apply.
[[nodiscard]] const Translation *translationOf(Role role, const QString &name, bool hasCommonEntries);

} // namespace latchkey::construct2
