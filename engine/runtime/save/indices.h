#pragma once

#include "model/story.h"

namespace latchkey::save {

/// Replaces each Index within \a value by what \a replace gives for it. An entry of a container is dropped if
/// its first field becomes none.
///
/// Tells whether \a value itself would be kept as such an entry.
template <typename T>
bool replaceIndices(T &value, const auto &replace)
{
    const auto inFields = [&](auto &first, auto &...others) {
        const bool isKept = replaceIndices(first, replace);
        (replaceIndices(others, replace), ...);
        return isKept;
    };
    if constexpr (isInstanceOf<T, Index>) {
        value = replace(value);
        return static_cast<bool>(value);
    } else if constexpr (Record<T>) {
        return value.withFields(inFields);
    } else if constexpr (isInstanceOf<T, std::pair>) {
        return std::apply(inFields, value);
    } else if constexpr (isInstanceOf<T, std::optional>) {
        if (value && !replaceIndices(*value, replace))
            value.reset();
    } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
        for (typename EntryOf<T>::type entry : std::exchange(value, {})) {
            if (replaceIndices(entry, replace))
                value.insert(value.end(), std::move(entry));
        }
    }
    return true;
}

template <typename Row>
[[nodiscard]] const Table<Row> &tableOf(const Story &story)
{
    return std::get<const Table<Row> &>(fieldsOf(story));
}

/// What a save calls a row of one of the story's tables.
template <typename Row>
[[nodiscard]] const std::string &keyOf(const Row &row)
{
    if constexpr (requires { row.key; })
        return row.key;
    else if constexpr (requires { row.model; })
        return row.model.id;
    else
        return row.id;
}

/// Finds the rows of a story's tables by their keys. It indexes a table when that is first searched.
class RowFinder
{
public:
    explicit RowFinder(const Story &story)
        : m_story(story)
    {}

    template <typename Row>
    [[nodiscard]] Index<Row> find(std::string_view key) const
    {
        const Table<Row> &table = tableOf<Row>(m_story);
        const auto [index, isNew] = m_indices.try_emplace(&table);
        for (std::uint32_t row = 0; isNew && row < table.size(); ++row)
            index->second.try_emplace(keyOf(table[{row}]), row);
        const auto found = index->second.find(key);
        return found == index->second.end() ? Index<Row>{} : Index<Row>{found->second};
    }

private:
    const Story &m_story;
    mutable std::map<const void *, std::unordered_map<std::string_view, std::uint32_t>> m_indices;
};

} // namespace latchkey::save
