#pragma once

#include <algorithm>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

/// Lists all data members of the struct that it stands in. The build fails if one is left out.
///
/// The compiled story, saves, undo and reloading all work from these lists.
#define LATCHKEY_FIELDS(...)                                                                                 \
    static constexpr std::string_view fieldNames = #__VA_ARGS__;                                             \
    template <typename Visit>                                                                                \
    decltype(auto) withFields(Visit visit)                                                                   \
    {                                                                                                        \
        return visit(__VA_ARGS__);                                                                           \
    }                                                                                                        \
    template <typename Visit>                                                                                \
    decltype(auto) withFields(Visit visit) const                                                             \
    {                                                                                                        \
        {                                                                                                    \
            [[maybe_unused]] const auto &[__VA_ARGS__] = *this;                                              \
        }                                                                                                    \
        return visit(__VA_ARGS__);                                                                           \
    }

namespace latchkey {

/// A struct that lists its fields.
template <typename T>
concept Record = requires { T::fieldNames; };

/// A tuple of references.
template <Record T>
[[nodiscard]] auto fieldsOf(T &record)
{
    return record.withFields([](auto &...fields) { return std::tie(fields...); });
}

/// Calls \a visit with the name of each field, and the field.
template <Record T>
void forEachField(T &record, auto visit)
{
    std::string_view names = T::fieldNames;
    const auto nextName = [&names] {
        const std::string_view name = names.substr(0, names.find(','));
        names.remove_prefix(std::min(name.size() + 2, names.size()));
        return name;
    };
    record.withFields([&](auto &...fields) { (visit(nextName(), fields), ...); });
}

/// Whether \a T is an instance of \a Template, such as any std::optional.
template <typename T, template <typename...> typename Template>
inline constexpr bool isInstanceOf = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

/// A std::map or a std::unordered_map.
template <typename T>
concept Mapping = requires { typename T::mapped_type; };

/// What a container can be filled from. Unlike a map's value_type, its key is not const.
template <typename Container>
struct EntryOf : std::type_identity<typename Container::value_type>
{};
template <Mapping Container>
struct EntryOf<Container>
    : std::type_identity<std::pair<typename Container::key_type, typename Container::mapped_type>>
{};

} // namespace latchkey
