#pragma once

#include "model/fields.h"
#include "model/message.h"
#include "model/table.h"

#include <nlohmann/json.hpp>
#include <optional>
#include <ranges>
#include <variant>

// Plain data as JSON, from its lists of fields. An index is a number, or -1 for none. app/web/src/protocol.ts
// has the same types.
namespace latchkey::web {

using Json = nlohmann::json;

template <typename T>
[[nodiscard]] Json toJson(const T &value, const Message::Catalogue &catalogue)
{
    if constexpr (isInstanceOf<T, Index>) {
        return static_cast<std::int32_t>(value.value);
    } else if constexpr (std::is_same_v<T, Message>) {
        return value.toText(catalogue);
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (isInstanceOf<T, std::optional>) {
        return value ? toJson(*value, catalogue) : Json();
    } else if constexpr (std::ranges::range<T>) {
        Json array = Json::array();
        for (const auto &entry : value)
            array.push_back(toJson(entry, catalogue));
        return array;
    } else {
        Json object = Json::object();
        if constexpr (!std::is_empty_v<T>)
            forEachField(value, [&](std::string_view name, const auto &field) {
                object[std::string(name)] = toJson(field, catalogue);
            });
        return object;
    }
}

/// A field that \a json lacks keeps its value.
template <typename T>
void fromJson(const Json &json, T &value)
{
    if constexpr (isInstanceOf<T, Index>) {
        value.value = static_cast<std::uint32_t>(json.get<std::int32_t>());
    } else if constexpr (std::is_scalar_v<T>) {
        value = json.get<T>();
    } else if constexpr (isInstanceOf<T, std::optional>) {
        if (!json.is_null())
            fromJson(json, value.emplace());
    } else if constexpr (!std::is_empty_v<T>) {
        forEachField(value, [&](std::string_view name, auto &field) {
            if (const auto found = json.find(name); found != json.end() && !found->is_null())
                fromJson(*found, field);
        });
    }
}

} // namespace latchkey::web
