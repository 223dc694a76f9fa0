#include "model/sketch.h"

#include <algorithm>
#include <limits>
#include <string>

namespace latchkey {

// FNV-1a, over whole code units.
void Digest::mix(std::uint32_t unit)
{
    m_state = (m_state ^ unit) * 0x100000001b3;
}

Digest &Digest::add(std::u16string_view text)
{
    for (const char16_t unit : text)
        mix(unit);
    return add(static_cast<std::uint32_t>(text.size()));
}

Digest &Digest::add(std::string_view text)
{
    for (const char unit : text)
        mix(static_cast<unsigned char>(unit));
    return add(static_cast<std::uint32_t>(text.size()));
}

Digest &Digest::add(std::uint32_t number)
{
    mix(number);
    return *this;
}

// A sketch needs evenly spread hashes, which FNV alone does not give for short texts.
std::uint32_t Digest::value() const
{
    return static_cast<std::uint32_t>(((m_state ^ (m_state >> 32)) * 0x9e3779b97f4a7c15) >> 32);
}

void Sketch::add(std::uint32_t feature)
{
    if (m_hashes.size() == capacity && feature >= m_hashes.back())
        return;
    if (const auto place = std::ranges::lower_bound(m_hashes, feature);
        place == m_hashes.end() || *place != feature)
        m_hashes.insert(place, feature);
    m_hashes.resize(std::min(m_hashes.size(), capacity));
}

void Sketch::add(const Sketch &other)
{
    for (const std::uint32_t feature : other.m_hashes)
        add(feature);
}

// The runs overhang both ends, so that each character is in equally many.
void Sketch::addShingles(std::u16string_view text, std::size_t length)
{
    for (std::size_t end = 1; !text.empty() && end < text.size() + length; ++end) {
        const std::size_t begin = end - std::min(end, length);
        add(Digest().add(text.substr(begin, end - begin)).value());
    }
}

std::optional<Sketch::Overlap> Sketch::overlap(const Sketch &other) const
{
    // Up to this hash, both sketches hold every feature of their sets.
    std::uint32_t horizon = std::numeric_limits<std::uint32_t>::max();
    for (const Sketch *sketch : {this, &other}) {
        if (sketch->m_hashes.size() == capacity)
            horizon = std::min(horizon, sketch->m_hashes.back());
    }
    const auto ours = std::ranges::upper_bound(m_hashes, horizon) - m_hashes.begin();
    const auto theirs = std::ranges::upper_bound(other.m_hashes, horizon) - other.m_hashes.begin();
    if (ours == 0 || theirs == 0)
        return std::nullopt;
    const double shared = std::ranges::count_if(
        m_hashes, [&](std::uint32_t hash) { return std::ranges::binary_search(other.m_hashes, hash); });
    return Overlap{shared / (ours + theirs - shared), shared / std::min(ours, theirs)};
}

} // namespace latchkey
