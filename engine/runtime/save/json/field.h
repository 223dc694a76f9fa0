#pragma once

#include "model/value.h"

#include <nlohmann/json.hpp>
#include <optional>

namespace latchkey::save {

using Json = nlohmann::json;

/// A value of a save, with its key. If it is not what it is asked to be, it reports that key as damaged, and
/// gives an empty value.
class Field
{
public:
    /// Holds the first damaged key.
    using Damage = std::optional<std::string>;

    /// Borrows \a value and \a damage.
    Field(std::string name, const Json &value, Damage &damage)
        : m_name(std::move(name))
        , m_value(&value)
        , m_damage(&damage)
    {}

    [[nodiscard]] const std::string &name() const { return m_name; }
    /// Reports the key as damaged unless \a holds, which it gives back.
    bool check(bool holds) const;

    [[nodiscard]] bool has(const std::string &key) const
    {
        return check(m_value->is_object()) && m_value->contains(key);
    }
    [[nodiscard]] Field operator[](const std::string &key) const;
    [[nodiscard]] std::vector<Field> elements() const;
    [[nodiscard]] std::vector<Field> members() const;

    [[nodiscard]] std::string text() const
    {
        return check(m_value->is_string()) ? m_value->get<std::string>() : std::string();
    }
    [[nodiscard]] bool flag() const { return check(m_value->is_boolean()) && m_value->get<bool>(); }
    [[nodiscard]] Value value() const;
    [[nodiscard]] double number() const { return cell().toNumber(); }
    /// A number that is not negative.
    [[nodiscard]] double amount() const;
    /// A number from 0 to \a highest.
    [[nodiscard]] std::uint32_t whole(double highest) const;

private:
    /// A number or a text.
    [[nodiscard]] Value cell() const;

    std::string m_name;
    const Json *m_value;
    Damage *m_damage;
};

/// JSON has no NaN and no infinities, and some readers drop the sign of -0, so those are wrapped as
/// {"number": "NaN"}.
[[nodiscard]] Json toJson(const Value &value);

} // namespace latchkey::save
