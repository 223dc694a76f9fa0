#pragma once

#include "play/world.h"
#include "save/restore.h"
#include "save/storyidentity.h"

#include <tl/expected.hpp>

// The JSON of docs/saves.md. A front end may add keys of its own at the top level.
namespace latchkey {

/// The version that is written. Every earlier one stays readable.
inline constexpr int saveFormat = 2;

[[nodiscard]] std::string writeSaveText(const World &world);

/// Fails if the save is damaged, another story's or of a newer format, or if play cannot go on.
[[nodiscard]] tl::expected<Restored, Message> readSaveText(const Edition &edition, std::string_view text);

/// One value, as a save spells it.
[[nodiscard]] std::string writeValueText(const Value &value);
[[nodiscard]] std::optional<Value> readValueText(std::string_view text);

/// Of the story that the save was made in.
[[nodiscard]] tl::expected<StoryIdentity, Message> readIdentity(std::string_view text);

} // namespace latchkey
