#include "model/collection.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace latchkey {

namespace {

using Json = nlohmann::json;

/// Nothing for a list or an object.
std::optional<Value> cellOf(const Json &json)
{
    if (json.is_structured())
        return std::nullopt;
    if (json.is_string())
        return json.get<std::string>();
    return json.is_number() ? json.get<double>() : Value::truth(json == true);
}

/// The entries of a list. Anything else counts as a list of itself.
std::span<const Json> entriesOf(const Json &json)
{
    return json.is_array() ? std::span(json.get_ref<const Json::array_t &>()) : std::span(&json, 1);
}

/// The longest list at each depth.
std::array<double, 3> sidesOf(const Json &columns)
{
    std::array<std::size_t, 3> sides{entriesOf(columns).size(), 1, 1};
    for (const Json &column : entriesOf(columns)) {
        sides[1] = std::max(sides[1], entriesOf(column).size());
        for (const Json &row : entriesOf(column))
            sides[2] = std::max(sides[2], entriesOf(row).size());
    }
    return {static_cast<double>(sides[0]), static_cast<double>(sides[1]), static_cast<double>(sides[2])};
}

std::optional<Collection> readArray(const Json &columns, std::array<double, 3> sides)
{
    Collection array;
    bool isRead = array.resize(sides);
    for (double x = 0; const Json &column : entriesOf(columns)) {
        for (double y = 0; const Json &row : entriesOf(column)) {
            for (double z = 0; const Json &entry : entriesOf(row)) {
                const std::optional<Value> cell = cellOf(entry);
                isRead = isRead && cell && array.set(std::array<Value, 3>{x, y, z++}, *cell);
            }
            ++y;
        }
        ++x;
    }
    return isRead ? std::optional(std::move(array)) : std::nullopt;
}

std::optional<Collection> readDictionary(const Json &object)
{
    if (!object.is_object())
        return std::nullopt;
    Collection dictionary = Collection::dictionary();
    for (const auto &[key, entry] : object.get_ref<const Json::object_t &>()) {
        if (const std::optional<Value> cell = cellOf(entry);
            !cell || !dictionary.set(std::array{Value(key)}, *cell))
            return std::nullopt;
    }
    return dictionary;
}

std::string jsonOf(const Value &cell)
{
    if (cell.isText())
        return Json(cell.toText()).dump(-1, ' ', false, Json::error_handler_t::replace);
    return std::isfinite(cell.toNumber()) ? cell.toText() : "null";
}

/// Writes \a cells as lists with the lengths \a sides, the outermost first.
void appendLists(std::string &json, std::span<const Value> cells, std::span<const std::uint32_t> sides)
{
    if (sides.empty()) {
        json += jsonOf(cells.front());
        return;
    }
    const std::size_t stride = cells.size() / sides.front();
    for (std::size_t first = 0; first < cells.size(); first += stride) {
        json += first == 0 ? '[' : ',';
        appendLists(json, cells.subspan(first, stride), sides.subspan(1));
    }
    json += ']';
}

} // namespace

std::optional<Collection> Collection::fromJson(std::string_view text)
{
    const Json json = Json::parse(text, nullptr, false);
    if (json.is_array())
        return readArray(json, sidesOf(json));
    if (json.contains("c2dictionary") && json.contains("data"))
        return readDictionary(json["data"]);
    if (!json.contains("c2array") || !json.contains("data") || !json.contains("size"))
        return readDictionary(json);
    std::array<double, 3> sides{};
    const std::span<const Json> size = entriesOf(json["size"]);
    for (std::size_t axis = 0; axis < sides.size(); ++axis)
        sides[axis] = axis < size.size() && size[axis].is_number() ? size[axis].get<double>() : 1;
    return readArray(json["data"], sides);
}

std::string Collection::toJson() const
{
    std::string json;
    if (m_isDictionary) {
        for (std::size_t index = 0; index < m_keys.size(); ++index)
            json += (index == 0 ? "" : ",") + jsonOf(m_keys[index]) + ':' + jsonOf(m_cells[index]);
        return '{' + json + '}';
    }
    const std::size_t depth = size(Axis::Z) != 1 ? 3 : (size(Axis::Y) != 1 ? 2 : 1);
    if (!m_cells.empty()) {
        appendLists(json, m_cells, std::span(m_extent).first(depth));
        return json;
    }
    // Lists cannot tell the other sides of an array that has no cells.
    for (const std::uint32_t side : m_extent)
        json += (json.empty() ? "" : ",") + std::to_string(side);
    return depth == 1 ? "[]" : R"({"c2array":true,"size":[)" + json + R"(],"data":[]})";
}

} // namespace latchkey
