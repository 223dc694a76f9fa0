#pragma once

#include "model/value.h"

#include <QString>

#include <span>

namespace latchkey::construct2 {

enum class Role : std::uint8_t { Condition, Action, Expression };

/// How one of Construct's entries is written in a story.
///
/// A pattern is XML, or a shorthand for the commonest element. For a condition, the shorthand is an
/// expression, which becomes a `pick` if the condition belongs to an object. For an action, it is "variable
/// := expression", with ";" between several.
///
/// A placeholder in braces stands for one of these:
///
/// - `0`, `1` and so on: that parameter. It is an expression, a comparison, or the id of an object, a layout
/// or a variable.
/// - `0:a|b`: the choice of a combo box, which is itself a pattern. The choice `!` is not supported.
/// - `all`, `all.number`: all arguments, or all as numbers. `all.name` is the first in brackets, if there is
/// one.
/// - `object`: the object's prototype or collection. `behaviour` is how the states of its behaviour begin.
/// - `glyphHeight`, `firstLayout`, `soundFolder`, and the sizes that measureOf() knows.
///
/// A parameter can be asked for in another form, as in `0.number`:
///
/// - `number`, `prose`: the expression as a number, or as a text with insertions.
/// - `variable`: a variable as an operand. `creatable` is an object that can be created.
/// - `assigned`, `added`, `subtracted`: what the variable becomes by the next parameter.
/// - `literal`: a text in quotes, as it is. `group` is the group that it names, and `timer` its timer's
/// states.
/// - `key`: the name of a key. `heldKey` also has `game.keys` tell whether it is down.
/// - `file`: a file of the export, as its key in `game.files`. `uid` is that of an object.
/// - `colour`: a constant rgb() as a colour. `fraction` converts a percentage, and `volume` decibels.
/// - `seconds`: how long the sound lasts, if the game can ask about that.
struct Translation
{
    /// Names such as "Sprite.SetAnim", separated by spaces. "*.X" matches the entry X of any object on a
    /// layer.
    const char *names;
    const char *pattern;
    Type type = Type::Number; ///< Of an expression.
};

[[nodiscard]] std::span<const Translation> conditionTable();
[[nodiscard]] std::span<const Translation> actionTable();
[[nodiscard]] std::span<const Translation> expressionTable();
/// The table for \a role.
[[nodiscard]] std::span<const Translation> translations(Role role);
/// Null if there is none. \a hasCommonEntries tells whether the names with a star apply.
[[nodiscard]] const Translation *translationOf(Role role, const QString &name, bool hasCommonEntries);

} // namespace latchkey::construct2
