#pragma once

#include "format/edit/target.h"

/// The edits of edit.h, for an element that a script spells out itself, rather than inherits.
namespace latchkey::edit::statements {

/// A setting without a name is for the element's text.
[[nodiscard]] Result<Replacements> setValues(const Target &target, const std::vector<Setting> &settings);
[[nodiscard]] Result<Replacements> removeAttribute(const Target &target, const QString &name);
[[nodiscard]] Result<Replacements> insertChild(const Target &parent, const Node &child, Gap gap);

} // namespace latchkey::edit::statements
