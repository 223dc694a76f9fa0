#pragma once

#include "model/ids.h"
#include "model/value.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

// A save has a key for each field of State and of the structs within it, under the field's own name. This
// file lists the exceptions, which the format fixes.
namespace latchkey::save {

[[nodiscard]] inline std::string savedName(std::string_view field)
{
    for (const auto &[name, saved] : {std::pair<const char *, const char *>("reachedLastTurn", "reached"),
                                      {"pending", "waits"},
                                      {"mark", "key"},
                                      {"menu", "key"}}) {
        if (field == name)
            return saved;
    }
    return std::string(field);
}

[[nodiscard]] constexpr bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// Whether the fields of this struct stand among those of the struct that holds it.
[[nodiscard]] constexpr bool isInlined(std::string_view field)
{
    return isAmong(field, {"bindings", "realTime"});
}

/// Whether a map is saved as an object. Any other is an array of objects that each have a "key".
template <typename T>
inline constexpr bool isKeyedByName = requires {
    requires std::is_same_v<typename T::key_type, std::string>
                 || std::is_same_v<typename T::key_type, PrototypeId>;
} && Mapping<T>;

/// Whether such an object has the fields of its value beside the key, and not the whole under "value".
template <typename T>
inline constexpr bool isInlinedValue = Record<T> && !std::is_same_v<T, Value>;

/// These stand under "live", which is empty while all of them are as in a new game.
inline constexpr std::array liveKeys{"destination", "pointer",  "playback", "followers", "contacts",
                                     "layers",      "restacks", "sounds",   "volume"};

inline constexpr std::array<std::string_view, 3> sceneryKeys{"background", "music", "ambience"};

/// Whether a save without this key is damaged. Any other may be missing, as from an older save, and then its
/// field keeps its default.
[[nodiscard]] constexpr bool isRequired(std::string_view key)
{
    return isAmong(key, {"backwards", "channel",   "chosen",  "contacts", "destination", "due",
                         "elapsed",   "end",       "ended",   "file",     "followers",   "groups",
                         "interval",  "inventory", "key",     "laps",     "lastFired",   "layer",
                         "layers",    "location",  "menus",   "opacity",  "other",       "picks",
                         "playback",  "random",    "reached", "restacks", "scenery",     "self",
                         "sounds",    "thing",     "things",  "time",     "timers",      "used",
                         "variables", "visible",   "volume",  "waits"});
}

/// Whether a negative number under this key is damage.
[[nodiscard]] constexpr bool isAmount(std::string_view key)
{
    return isAmong(key, {"due", "elapsed", "end", "interval", "laps", "lastFired", "opacity", "restacks",
                         "time", "volume"});
}

/// Whether a number under this key counts as at most 1.
[[nodiscard]] constexpr bool isFraction(std::string_view key)
{
    return isAmong(key, {"opacity", "volume"});
}

} // namespace latchkey::save
