#pragma once

#include "model/value.h"

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace latchkey {

namespace limits {
/// Of one collection.
constexpr std::size_t cells = 1'000'000;
constexpr std::size_t cellBytes = 16U << 20;
} // namespace limits

enum class Axis : std::uint8_t { X, Y, Z };

/// Numbers and texts, as an array with three axes or as a dictionary. A dictionary is an array along X whose
/// cells have keys, in the order in which they were added.
///
/// A change that returns false would have passed a limit, and was not made.
class Collection
{
public:
    /// By Axis.
    using Extent = std::array<std::uint32_t, 3>;

    /// An empty array.
    Collection() = default;
    [[nodiscard]] static Collection dictionary();
    /// Nothing unless \a cells, with Z varying fastest, fill \a extent.
    [[nodiscard]] static std::optional<Collection> array(Extent extent, std::vector<Value> cells);
    /// Reads lists up to three deep as an array, and an object as a dictionary. It also takes the JSON that
    /// Construct 2 writes for either.
    [[nodiscard]] static std::optional<Collection> fromJson(std::string_view text);
    [[nodiscard]] std::string toJson() const;

    [[nodiscard]] bool isDictionary() const { return m_isDictionary; }
    [[nodiscard]] const Extent &extent() const { return m_extent; }
    [[nodiscard]] std::uint32_t size(Axis axis) const { return m_extent[static_cast<std::size_t>(axis)]; }
    [[nodiscard]] const std::vector<Value> &cells() const { return m_cells; }
    /// Empty for an array.
    [[nodiscard]] const std::vector<std::string> &keys() const { return m_keys; }
    /// Of all its texts and keys.
    [[nodiscard]] std::size_t textBytes() const { return m_textBytes; }
    /// \a address is a key, or up to three positions. Null if there is no such cell.
    [[nodiscard]] const Value *find(std::span<const Value> address) const;

    /// A dictionary gains the key if it is new. An array ignores an address outside it.
    [[nodiscard]] bool set(std::span<const Value> address, const Value &value);
    /// Takes out a key, or the slice at a position.
    void remove(Axis axis, const Value &at);
    /// Empties a dictionary, and gives each cell of an array \a value.
    [[nodiscard]] bool clear(const Value &value);

    // These do nothing to a dictionary.
    /// Puts in a slice that is full of \a value.
    [[nodiscard]] bool insert(Axis axis, double position, const Value &value);
    /// New cells hold 0.
    [[nodiscard]] bool resize(std::array<double, 3> sides);
    /// X orders whole columns by their first cells, Y the rows within each column, and Z the cells of each
    /// row.
    void sort(Axis axis);
    void reverse(Axis axis);

    bool operator==(const Collection &) const = default;

    LATCHKEY_FIELDS(m_isDictionary, m_extent, m_cells, m_keys, m_positions, m_textBytes)

private:
    [[nodiscard]] std::optional<std::size_t> indexOf(std::span<const Value> address) const;
    /// How many cells lie between two neighbours along \a axis.
    [[nodiscard]] std::size_t strideOf(Axis axis) const;
    [[nodiscard]] bool hasRoomFor(double cells, const Value &value) const;
    /// Replaces \a removed slices from \a position on by \a added ones that are full of \a value.
    void splice(Axis axis, std::uint32_t position, std::uint32_t removed, std::uint32_t added,
                const Value &value = {});
    /// Within each run of slices along \a axis, \a arrange orders their first cells, and the slices follow.
    void rearrange(Axis axis, void (*arrange)(std::vector<Value *> &firsts));

    bool m_isDictionary = false;
    Extent m_extent{0, 1, 1};
    std::vector<Value> m_cells;
    std::vector<std::string> m_keys;
    std::map<std::string, std::uint32_t> m_positions; ///< Of the keys.
    std::size_t m_textBytes = 0;
};

} // namespace latchkey
