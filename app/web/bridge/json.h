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

/// A value that is written already. A view is written for every frame, which through a tree of Json would
/// take several times as long.
struct JsonText
{
    std::string text = "null";
};

using JsonMembers = std::vector<std::pair<std::string_view, JsonText>>;

[[nodiscard]] JsonText objectOf(const JsonMembers &members);

void appendNumber(std::string &json, double number);
/// Bytes that are not UTF-8 are left for the page's decoder to replace.
void appendString(std::string &json, std::string_view text);
/// These begin an entry of the array, or a member of the object, that is open at the end of \a json.
void appendSeparator(std::string &json);
void appendKey(std::string &json, std::string_view name);

template <typename T>
void appendJson(std::string &json, const T &value, const Message::Catalogue &catalogue)
{
    if constexpr (std::is_same_v<T, JsonText>) {
        json += value.text;
    } else if constexpr (isInstanceOf<T, Index>) {
        appendNumber(json, static_cast<std::int32_t>(value.value));
    } else if constexpr (std::is_same_v<T, Message>) {
        appendString(json, value.toText(catalogue));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        appendString(json, value);
    } else if constexpr (std::is_same_v<T, bool>) {
        json += value ? "true" : "false";
    } else if constexpr (std::is_scalar_v<T>) {
        appendNumber(json, static_cast<double>(value));
    } else if constexpr (isInstanceOf<T, std::optional>) {
        if (value)
            appendJson(json, *value, catalogue);
        else
            json += "null";
    } else if constexpr (std::ranges::range<T>) {
        json += '[';
        for (const auto &entry : value) {
            appendSeparator(json);
            appendJson(json, entry, catalogue);
        }
        json += ']';
    } else {
        json += '{';
        forEachField(value, [&](std::string_view name, const auto &field) {
            appendKey(json, name);
            appendJson(json, field, catalogue);
        });
        json += '}';
    }
}

/// A field that \a json lacks keeps its value.
template <typename T>
void fromJson(const Json &json, T &value)
{
    if constexpr (isInstanceOf<T, Index>) {
        value.value = static_cast<std::uint32_t>(json.get<std::int32_t>());
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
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
