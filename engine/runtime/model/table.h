#pragma once

#include "model/fields.h"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <ranges>
#include <vector>

namespace latchkey {

/// The position of a T in its Table. The default refers to nothing.
template <typename T>
struct Index
{
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t value = none;

    static constexpr Index at(std::size_t position) { return {static_cast<std::uint32_t>(position)}; }
    constexpr explicit operator bool() const { return value != none; }
    constexpr auto operator<=>(const Index &) const = default;
};

/// A vector that only the indices of \a Key can address.
template <typename T, typename Key = T>
class Table
{
public:
    using Id = Index<Key>;

    Id add(T row)
    {
        m_rows.push_back(std::move(row));
        return Id::at(m_rows.size() - 1);
    }
    void resize(std::size_t size) { m_rows.resize(size); }
    void reserve(std::size_t size) { m_rows.reserve(size); }

    [[nodiscard]] T &operator[](Id id) { return m_rows[id.value]; }
    [[nodiscard]] const T &operator[](Id id) const { return m_rows[id.value]; }
    [[nodiscard]] bool contains(Id id) const { return id.value < m_rows.size(); }
    [[nodiscard]] std::size_t size() const { return m_rows.size(); }
    [[nodiscard]] bool empty() const { return m_rows.empty(); }
    [[nodiscard]] auto begin() const { return m_rows.begin(); }
    [[nodiscard]] auto end() const { return m_rows.end(); }
    [[nodiscard]] auto ids() const
    {
        return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(size()))
               | std::views::transform(&Id::at);
    }

    bool operator==(const Table &) const = default;

    LATCHKEY_FIELDS(m_rows)

private:
    std::vector<T> m_rows;
};

} // namespace latchkey

namespace std {

template <typename T>
struct hash<latchkey::Index<T>>
{
    std::size_t operator()(latchkey::Index<T> index) const noexcept { return index.value; }
};

} // namespace std
