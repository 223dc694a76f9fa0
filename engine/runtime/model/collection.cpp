#include "model/collection.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

constexpr std::array axes{Axis::X, Axis::Y, Axis::Z};

/// Collections do not nest, so a cell holds one as its JSON text.
Value asCell(const Value &value)
{
    return value.collection() ? Value(value.toText()) : value;
}

bool isBelow(double position, double end)
{
    return position >= 0 && position < end;
}

std::size_t textBytesOf(std::span<const Value> cells)
{
    std::size_t bytes = 0;
    for (const Value &cell : cells)
        bytes += cell.textBytes();
    return bytes;
}

/// Numbers go by their size, with NaN last. If there is a text among them, all go by their spelling.
void sortCells(std::vector<Value *> &cells)
{
    const bool areNumbers = std::ranges::none_of(cells, &Value::isText);
    std::ranges::stable_sort(cells, [areNumbers](const Value *a, const Value *b) {
        if (!areNumbers)
            return std::is_lt(Value(a->toText()).compare(b->toText()));
        return a->toNumber() < b->toNumber() || (std::isnan(b->toNumber()) && !std::isnan(a->toNumber()));
    });
}

} // namespace

Collection Collection::dictionary()
{
    Collection made;
    made.m_isDictionary = true;
    return made;
}

std::optional<Collection> Collection::array(Extent extent, std::vector<Value> cells)
{
    Collection made;
    made.m_extent = extent;
    made.m_textBytes = textBytesOf(cells);
    made.m_cells = std::move(cells);
    const bool isFilled = 1.0 * extent[0] * extent[1] * extent[2] == static_cast<double>(made.m_cells.size());
    if (!isFilled || std::ranges::max(extent) > limits::cells || !made.hasRoomFor(0, {})
        || std::ranges::any_of(made.m_cells, &Value::collection))
        return std::nullopt;
    return made;
}

std::size_t Collection::strideOf(Axis axis) const
{
    return std::size_t{axis < Axis::Y ? size(Axis::Y) : 1} * (axis < Axis::Z ? size(Axis::Z) : 1);
}

bool Collection::hasRoomFor(double cells, const Value &value) const
{
    return static_cast<double>(m_cells.size()) + cells <= limits::cells
           && static_cast<double>(m_textBytes) + cells * static_cast<double>(value.textBytes())
                  <= limits::cellBytes;
}

std::optional<std::size_t> Collection::indexOf(std::span<const Value> address) const
{
    if (m_isDictionary) {
        const auto found = address.empty() ? m_positions.end() : m_positions.find(address.front().toText());
        return found == m_positions.end() ? std::nullopt : std::optional<std::size_t>(found->second);
    }
    std::size_t index = 0;
    for (std::size_t axis = 0; axis < m_extent.size(); ++axis) {
        const double position = axis < address.size() ? address[axis].toNumber() : 0;
        if (!isBelow(position, m_extent[axis]))
            return std::nullopt;
        index = index * m_extent[axis] + static_cast<std::size_t>(position);
    }
    return index;
}

const Value *Collection::find(std::span<const Value> address) const
{
    const std::optional<std::size_t> index = indexOf(address);
    return index ? &m_cells[*index] : nullptr;
}

bool Collection::set(std::span<const Value> address, const Value &value)
{
    Value cell = asCell(value);
    if (const std::optional<std::size_t> index = indexOf(address)) {
        const std::size_t bytes = m_textBytes - m_cells[*index].textBytes() + cell.textBytes();
        if (bytes > limits::cellBytes)
            return false;
        m_textBytes = bytes;
        m_cells[*index] = std::move(cell);
    } else if (m_isDictionary && !address.empty()) {
        const std::string key = address.front().toText();
        if (!hasRoomFor(1, key + (cell.isText() ? cell.toText() : "")))
            return false;
        m_textBytes += key.size();
        m_positions[key] = size(Axis::X);
        m_keys.push_back(key);
        splice(Axis::X, size(Axis::X), 0, 1, cell);
    }
    return true;
}

void Collection::remove(Axis axis, const Value &at)
{
    if (!m_isDictionary) {
        if (isBelow(at.toNumber(), size(axis)))
            splice(axis, static_cast<std::uint32_t>(at.toNumber()), 1, 0);
    } else if (const auto entry = m_positions.extract(at.toText())) {
        m_textBytes -= entry.key().size();
        m_keys.erase(m_keys.begin() + entry.mapped());
        splice(Axis::X, entry.mapped(), 1, 0);
        for (auto &[key, position] : m_positions)
            position -= position > entry.mapped() ? 1 : 0;
    }
}

bool Collection::clear(const Value &value)
{
    const Value cell = asCell(value);
    if (m_isDictionary) {
        *this = dictionary();
        return true;
    }
    if (!Collection().hasRoomFor(static_cast<double>(m_cells.size()), cell))
        return false;
    std::ranges::fill(m_cells, cell);
    m_textBytes = textBytesOf(m_cells);
    return true;
}

bool Collection::insert(Axis axis, double position, const Value &value)
{
    if (m_isDictionary || !isBelow(position, size(axis) + 1.0))
        return true;
    double slice = 1;
    for (const Axis other : axes)
        slice *= other == axis ? 1 : size(other);
    const Value cell = asCell(value);
    if (size(axis) == limits::cells || !hasRoomFor(slice, cell))
        return false;
    splice(axis, static_cast<std::uint32_t>(position), 0, 1, cell);
    return true;
}

bool Collection::resize(std::array<double, 3> sides)
{
    if (m_isDictionary)
        return true;
    for (double &side : sides)
        side = side > 0 ? std::floor(side) : 0;
    if (std::ranges::max(sides) > limits::cells || sides[0] * sides[1] * sides[2] > limits::cells)
        return false;
    // All axes shrink before any grows, so that it stays within the limit on the way.
    for (const bool grows : {false, true}) {
        for (const Axis axis : axes) {
            const auto side = static_cast<std::uint32_t>(sides[static_cast<std::size_t>(axis)]);
            if (grows && side > size(axis))
                splice(axis, size(axis), 0, side - size(axis));
            else if (side < size(axis))
                splice(axis, side, size(axis) - side, 0);
        }
    }
    return true;
}

void Collection::splice(Axis axis, std::uint32_t position, std::uint32_t removed, std::uint32_t added,
                        const Value &value)
{
    const std::size_t stride = strideOf(axis);
    const std::size_t run = stride * size(axis);
    m_extent[static_cast<std::size_t>(axis)] += added - removed;
    if (axis == Axis::X) {
        const auto first = m_cells.begin() + position * stride;
        m_textBytes += added * stride * value.textBytes() - textBytesOf({first, removed * stride});
        m_cells.insert(m_cells.erase(first, first + removed * stride), added * stride, value);
        return;
    }
    const std::size_t count = std::size_t{size(Axis::X)} * strideOf(Axis::X);
    std::vector<Value> before = std::exchange(m_cells, {});
    m_cells.reserve(count);
    for (auto first = before.begin(); m_cells.size() < count; first += run) {
        std::move(first, first + position * stride, std::back_inserter(m_cells));
        m_cells.insert(m_cells.end(), added * stride, value);
        std::move(first + (position + removed) * stride, first + run, std::back_inserter(m_cells));
    }
    m_textBytes = textBytesOf(m_cells);
}

void Collection::sort(Axis axis)
{
    rearrange(axis, sortCells);
}

void Collection::reverse(Axis axis)
{
    rearrange(axis, [](std::vector<Value *> &cells) { std::ranges::reverse(cells); });
}

void Collection::rearrange(Axis axis, void (*arrange)(std::vector<Value *> &firsts))
{
    if (m_isDictionary)
        return;
    const std::size_t stride = strideOf(axis);
    std::vector<Value> before = std::exchange(m_cells, {});
    m_cells.reserve(before.size());
    while (m_cells.size() < before.size()) {
        std::vector<Value *> firsts(size(axis));
        for (std::size_t slice = 0; slice < firsts.size(); ++slice)
            firsts[slice] = &before[m_cells.size() + slice * stride];
        arrange(firsts);
        for (Value *first : firsts)
            std::move(first, first + stride, std::back_inserter(m_cells));
    }
}

} // namespace latchkey
