#pragma once

#include "play/world.h"

namespace latchkey::save {

/// A State that does not depend on one version of its story, since it has names in place of indices. Saving,
/// loading and reloading all go through this.
struct PortableGame
{
    /// Only what differs from the story is set.
    struct Thing
    {
        std::string key;
        std::optional<std::string> prototype; ///< This and the location are set for a created instance.
        std::optional<std::string> location;
        std::optional<bool> visible;
        std::optional<bool> active;
        std::optional<bool> open;
        std::optional<bool> taken;
        std::optional<bool> removed;
        std::optional<std::map<std::string, Value>> states;

        LATCHKEY_FIELDS(key, prototype, location, visible, active, open, taken, removed, states)
    };

    /// The things, variables, groups and layers. They are saved by name, so one that a later version adds
    /// keeps its initial value.
    struct Rows
    {
        struct Layer
        {
            std::string location;
            std::string layer;
            bool visible = true;
            double opacity = 1;

            LATCHKEY_FIELDS(location, layer, visible, opacity)
        };

        std::vector<Thing> things;
        std::map<std::string, Value> variables;
        std::map<std::string, bool> groups;
        std::vector<Layer> layers;

        LATCHKEY_FIELDS(things, variables, groups, layers)
    };

    Rows rows;
    /// All other fields, for which no code is needed: each index in them is a position in `keys`.
    State rest;
    std::vector<std::string> keys;

    template <typename T>
    [[nodiscard]] Index<T> add(std::string key)
    {
        keys.push_back(std::move(key));
        return Index<T>::at(keys.size() - 1);
    }

    /// Empty for none.
    template <typename T>
    [[nodiscard]] std::string keyOf(Index<T> index) const
    {
        return index ? keys[index.value] : std::string();
    }
};

/// Carried is left out: the inventory says that.
inline constexpr std::array savedFlags{std::pair(Flag::Visible, &PortableGame::Thing::visible),
                                       std::pair(Flag::Active, &PortableGame::Thing::active),
                                       std::pair(Flag::Open, &PortableGame::Thing::open),
                                       std::pair(Flag::Taken, &PortableGame::Thing::taken),
                                       std::pair(Flag::Removed, &PortableGame::Thing::removed)};

/// The fields of \a state that PortableGame::Rows stands for.
[[nodiscard]] auto rowFieldsOf(auto &state)
{
    return std::tie(state.flags, state.created, state.properties, state.variables, state.inactiveGroups,
                    state.layers);
}

/// Calls \a visit with the name of each other field, and the field.
void forEachRestField(auto &state, auto visit)
{
    forEachField(state, [&](std::string_view name, auto &field) {
        const auto isAmong = [&](const auto &...rows) {
            return ((static_cast<const void *>(&rows) == &field) || ...);
        };
        if (!std::apply(isAmong, rowFieldsOf(state)))
            visit(name, field);
    });
}

/// Which things to list. Unchanged ones are needed only to recognise the story that a save belongs to.
enum class Things : std::uint8_t { All, Changed };

[[nodiscard]] PortableGame detach(const World &world, Things things);

} // namespace latchkey::save
