#include "save/json/field.h"

#include "model/collection.h"

#include <cmath>

namespace latchkey::save {

bool Field::check(bool holds) const
{
    if (!holds && !*m_damage)
        *m_damage = m_name;
    return holds;
}

Field Field::operator[](const std::string &key) const
{
    static const Json missing;
    return {key, has(key) ? (*m_value)[key] : missing, *m_damage};
}

std::vector<Field> Field::elements() const
{
    std::vector<Field> fields;
    if (check(m_value->is_array())) {
        for (const Json &element : *m_value)
            fields.emplace_back(m_name, element, *m_damage);
    }
    return fields;
}

std::vector<Field> Field::members() const
{
    std::vector<Field> fields;
    if (check(m_value->is_object())) {
        for (const auto &[key, member] : m_value->get_ref<const Json::object_t &>())
            fields.emplace_back(key, member, *m_damage);
    }
    return fields;
}

Value Field::value() const
{
    if (!m_value->is_object() || !has("cells"))
        return cell();
    std::vector<Value> cells;
    for (const Field &element : (*this)["cells"].elements())
        cells.push_back(element.cell());

    if (has("keys")) {
        Collection dictionary = Collection::dictionary();
        const std::vector<Field> keys = (*this)["keys"].elements();
        for (std::size_t index = 0; index < keys.size() && check(keys.size() == cells.size()); ++index)
            check(dictionary.set(std::array{Value(keys[index].text())}, cells[index]));
        return Value(std::move(dictionary));
    }
    Collection::Extent extent{};
    const std::vector<Field> sides = (*this)["size"].elements();
    for (std::size_t axis = 0; axis < extent.size() && check(sides.size() == extent.size()); ++axis)
        extent[axis] = sides[axis].whole(limits::cells);
    std::optional<Collection> array = Collection::array(extent, std::move(cells));
    return Value(check(array.has_value()) ? std::move(array).value_or(Collection()) : Collection());
}

Value Field::cell() const
{
    if (m_value->is_string())
        return text();
    if (m_value->is_object())
        return Value((*this)["number"].text()).toNumber();
    return check(m_value->is_number()) ? m_value->get<double>() : 0;
}

double Field::amount() const
{
    const Value given = cell();
    return check(!given.isText() && given.toNumber() >= 0) ? given.toNumber() : 0;
}

std::uint32_t Field::whole(double highest) const
{
    return check(amount() <= highest) ? static_cast<std::uint32_t>(amount()) : 0;
}

Json toJson(const Value &value)
{
    if (value.isText())
        return value.toText();
    if (const Collection *collection = value.collection()) {
        Json saved{{"cells", Json::array()}};
        for (const Value &cell : collection->cells())
            saved["cells"].push_back(toJson(cell));
        if (collection->isDictionary())
            saved["keys"] = collection->keys();
        else
            saved["size"] = collection->extent();
        return saved;
    }
    if (value == Value(-0.0))
        return {{"number", "-0"}};
    if (std::isfinite(value.toNumber()))
        return value.toNumber();
    return {{"number", value.toText()}};
}

} // namespace latchkey::save
