#pragma once

#include "model/fields.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace latchkey {

/// A hash that is the same on every machine. Saves hold these, so it must never change.
class Digest
{
public:
    Digest &add(std::u16string_view text);
    Digest &add(std::string_view text);
    Digest &add(std::uint32_t number);

    [[nodiscard]] std::uint32_t value() const;

private:
    void mix(std::uint32_t unit);

    std::uint64_t m_state = 0xcbf29ce484222325;
};

/// A bottom-k MinHash sketch: the smallest hashes of a set of features. It stays small however large the set
/// is, and still tells how much two sets have in common.
class Sketch
{
public:
    /// How much two sets share.
    struct Overlap
    {
        double jaccard = 0;     ///< As a fraction of their union.
        double containment = 0; ///< As a fraction of the smaller one.
    };

    void add(std::uint32_t feature);
    void add(const Sketch &other);
    /// Adds each run of \a length characters, so that a typo changes only a few features.
    void addShingles(std::u16string_view text, std::size_t length);

    [[nodiscard]] bool empty() const { return m_hashes.empty(); }
    /// Ascending.
    [[nodiscard]] const std::vector<std::uint32_t> &hashes() const { return m_hashes; }
    /// Nothing if a set is empty, or too small beside the other to show in the sample.
    [[nodiscard]] std::optional<Overlap> overlap(const Sketch &other) const;

    bool operator==(const Sketch &) const = default;

    LATCHKEY_FIELDS(m_hashes)

private:
    static constexpr std::size_t capacity = 32;

    std::vector<std::uint32_t> m_hashes;
};

} // namespace latchkey
