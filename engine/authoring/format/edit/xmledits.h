#pragma once

#include "format/edit/target.h"

/// The edits of edit.h, for an element that is written in XML.
namespace latchkey::edit::xml {

[[nodiscard]] Replacements setAttributes(const Target &target, const std::vector<Setting> &settings);
[[nodiscard]] Replacements removeAttribute(const Target &target, const QString &name);
[[nodiscard]] Replacements setText(const Target &target, const QString &text);
[[nodiscard]] Replacements insertChild(const Target &parent, const Node &child, Gap gap);

/// Gives an event that is named by its tags another id.
[[nodiscard]] Replacements renameEvent(const Sources &sources, const Node &event, const QString &id);

} // namespace latchkey::edit::xml
