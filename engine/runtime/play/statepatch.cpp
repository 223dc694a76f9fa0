#include "play/statepatch.h"

#include <algorithm>
#include <span>

namespace latchkey {

namespace {

// Each `difference` gives a function that turns its first argument into its second.

template <typename T>
auto difference(const T & /*from*/, const T &to)
{
    return [to](T &value) { value = to; };
}

template <typename Row, typename Key>
auto difference(const Table<Row, Key> &from, const Table<Row, Key> &to)
{
    std::vector<std::pair<Index<Key>, Row>> rows;
    for (const Index<Key> id : to.ids()) {
        if (!from.contains(id) || from[id] != to[id])
            rows.emplace_back(id, to[id]);
    }
    return [size = to.size(), rows = std::move(rows)](Table<Row, Key> &table) {
        table.resize(size);
        for (const auto &[id, row] : rows)
            table[id] = row;
    };
}

/// For sets and maps.
template <typename Sorted>
auto sortedDifference(const Sorted &from, const Sorted &to)
{
    using Entry = typename Sorted::value_type;
    std::vector<Entry> erased;
    std::vector<Entry> inserted;
    const auto isBefore = from.value_comp();
    auto old = from.begin();
    for (const Entry &entry : to) {
        for (; old != from.end() && !isBefore(entry, *old) && *old != entry; ++old)
            erased.push_back(*old);
        if (old != from.end() && *old == entry)
            ++old;
        else
            inserted.push_back(entry);
    }
    std::copy(old, from.end(), std::back_inserter(erased));
    return [erased = std::move(erased), inserted = std::move(inserted)](Sorted &sorted) {
        for (const Entry &entry : erased) {
            if constexpr (requires { typename Sorted::mapped_type; })
                sorted.erase(entry.first);
            else
                sorted.erase(entry);
        }
        sorted.insert(inserted.begin(), inserted.end());
    };
}

template <typename Key>
auto difference(const std::set<Key> &from, const std::set<Key> &to)
{
    return sortedDifference(from, to);
}

template <typename Key, typename T>
auto difference(const std::map<Key, T> &from, const std::map<Key, T> &to)
{
    return sortedDifference(from, to);
}

/// How many elements to skip at the front of each list until they agree again. It looks only a little way,
/// which is enough for what one command does, and otherwise takes the first element as replaced.
template <typename T>
std::pair<std::size_t, std::size_t> resynchronize(std::span<const T> from, std::span<const T> to)
{
    constexpr std::size_t lookAhead = 16;
    if (from.empty() || to.empty())
        return {from.size(), to.size()};
    for (std::size_t distance = 1; distance <= lookAhead; ++distance) {
        for (std::size_t erased = 0; erased <= distance; ++erased) {
            const std::size_t inserted = distance - erased;
            if (erased < from.size() && inserted < to.size() && from[erased] == to[inserted])
                return {erased, inserted};
        }
    }
    return {1, 1};
}

/// A greedy edit script, so that removing one item from a long inventory does not store all the items after
/// it.
template <typename T>
auto difference(const std::vector<T> &from, const std::vector<T> &to)
{
    struct Splice
    {
        std::size_t position = 0;
        std::size_t erased = 0;
        std::vector<T> inserted;
    };
    std::vector<Splice> splices;
    for (auto [old, now] = std::ranges::mismatch(from, to); old != from.end() || now != to.end();) {
        const auto [erased, inserted] = resynchronize<T>({old, from.end()}, {now, to.end()});
        const auto position = static_cast<std::size_t>(now - to.begin());
        if (splices.empty() || splices.back().position + splices.back().inserted.size() != position)
            splices.push_back({position});
        splices.back().erased += erased;
        splices.back().inserted.insert(splices.back().inserted.end(), now, now + inserted);
        std::tie(old, now) = std::mismatch(old + erased, from.end(), now + inserted, to.end());
    }
    return [splices = std::move(splices)](std::vector<T> &list) {
        for (const Splice &splice : splices) {
            const auto first = list.begin() + splice.position;
            list.insert(list.erase(first, first + splice.erased), splice.inserted.begin(),
                        splice.inserted.end());
        }
    };
}

template <typename T>
using Edits = std::vector<std::function<void(T &)>>;

template <Record T>
Edits<T> fieldEdits(const T &from, const T &to);

template <Record T>
    requires(!isInstanceOf<T, Table>)
auto difference(const T &from, const T &to)
{
    return [edits = fieldEdits(from, to)](T &record) {
        for (const auto &edit : edits)
            edit(record);
    };
}

/// One for each field that differs.
template <Record T>
Edits<T> fieldEdits(const T &from, const T &to)
{
    const auto before = fieldsOf(from);
    const auto after = fieldsOf(to);
    Edits<T> edits;
    const auto compare = [&]<std::size_t Field>(std::integral_constant<std::size_t, Field>) {
        if (std::get<Field>(before) == std::get<Field>(after))
            return;
        edits.emplace_back([edit = difference(std::get<Field>(before), std::get<Field>(after))](T &record) {
            edit(std::get<Field>(fieldsOf(record)));
        });
    };
    [&]<std::size_t... Fields>(std::index_sequence<Fields...>) {
        (compare(std::integral_constant<std::size_t, Fields>()), ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(before)>>());
    edits.shrink_to_fit();
    return edits;
}

} // namespace

StatePatch::StatePatch(const State &from, const State &to)
    : m_edits(fieldEdits(from, to))
{}

void StatePatch::apply(State &state) const
{
    for (const auto &edit : m_edits)
        edit(state);
}

} // namespace latchkey
