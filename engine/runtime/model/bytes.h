#pragma once

#include "model/sketch.h"
#include "model/table.h"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>

// Any struct that lists its fields, as compact bytes. They are the same on every platform, but only the
// version of Latchkey that wrote them can read them.
namespace latchkey::bytes {

template <typename T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

/// Reverses the bytes. A round double ends in zeros, so this makes its LEB128 short.
inline std::uint64_t swapped(std::uint64_t bits)
{
    std::uint64_t result = 0;
    for (int byte = 0; byte < 8; ++byte, bits >>= 8U)
        result = result << 8U | (bits & 0xFFU);
    return result;
}

class Writer
{
public:
    std::string bytes;

    template <typename T>
    void write(const T &value)
    {
        if constexpr (Whole<T>) {
            writeWhole(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<T, double>) {
            writeWhole(swapped(std::bit_cast<std::uint64_t>(value)));
        } else if constexpr (std::is_same_v<T, std::string>) {
            writeWhole(value.size());
            bytes += value;
        } else if constexpr (isInstanceOf<T, Index>) {
            // None, which is the commonest, becomes 0.
            writeWhole(static_cast<std::uint32_t>(value.value + 1));
        } else if constexpr (Record<T>) {
            value.withFields([this](const auto &...fields) { (this->write(fields), ...); });
        } else if constexpr (isInstanceOf<T, std::variant>) {
            writeWhole(value.index());
            std::visit([this](const auto &held) { this->write(held); }, value);
        } else if constexpr (isInstanceOf<T, std::optional> || isInstanceOf<T, std::shared_ptr>) {
            write(static_cast<bool>(value));
            if (value)
                write(*value);
        } else if constexpr (isInstanceOf<T, std::unordered_map>) {
            // In order, so that one story always gives the same bytes.
            write(std::map(value.begin(), value.end()));
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            std::apply([this](const auto &...parts) { (this->write(parts), ...); }, value);
        } else if constexpr (!std::is_empty_v<T>) {
            writeWhole(value.size());
            for (const auto &entry : value)
                write(entry);
        }
    }

private:
    /// LEB128.
    void writeWhole(std::uint64_t number)
    {
        for (; number >= 0x80; number >>= 7U)
            bytes += static_cast<char>(number | 0x80U);
        bytes += static_cast<char>(number);
    }
};

/// Past the end it reads zeros.
class Reader
{
public:
    std::string_view bytes;

    template <typename T>
    void read(T &value)
    {
        if constexpr (Whole<T>) {
            value = static_cast<T>(readWhole());
        } else if constexpr (std::is_same_v<T, double>) {
            value = std::bit_cast<double>(swapped(readWhole()));
        } else if constexpr (std::is_same_v<T, std::string>) {
            const std::size_t size = readSize();
            value = bytes.substr(0, size);
            bytes.remove_prefix(size);
        } else if constexpr (isInstanceOf<T, Index>) {
            value.value = static_cast<std::uint32_t>(readWhole() - 1);
        } else if constexpr (Record<T>) {
            value.withFields([this](auto &...fields) { (this->read(fields), ...); });
        } else if constexpr (isInstanceOf<T, std::variant>) {
            readAlternative(value, readWhole());
        } else if constexpr (isInstanceOf<T, std::optional>) {
            if (next<bool>())
                value = next<typename T::value_type>();
        } else if constexpr (isInstanceOf<T, std::shared_ptr>) {
            using Held = std::remove_const_t<typename T::element_type>;
            if (next<bool>())
                value = std::make_shared<Held>(next<Held>());
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            std::apply([this](auto &...parts) { (this->read(parts), ...); }, value);
        } else if constexpr (Mapping<T>) {
            for (std::size_t left = readSize(); left > 0; --left) {
                auto key = next<typename T::key_type>();
                value.emplace_hint(value.end(), std::move(key), next<typename T::mapped_type>());
            }
        } else if constexpr (!std::is_empty_v<T>) {
            value.clear();
            for (std::size_t left = readSize(); left > 0; --left)
                value.insert(value.end(), next<typename T::value_type>());
        }
    }

    template <typename T>
    T next()
    {
        T value{};
        read(value);
        return value;
    }

private:
    template <typename... Alternatives>
    void readAlternative(std::variant<Alternatives...> &value, std::uint64_t index)
    {
        ((index-- == 0 ? void(value = next<Alternatives>()) : void()), ...);
    }

    std::uint64_t readWhole()
    {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80)
                break;
        }
        return number;
    }

    /// No entry takes less than a byte.
    std::size_t readSize()
    {
        const std::uint64_t size = readWhole();
        return static_cast<std::size_t>(std::min<std::uint64_t>(size, bytes.size()));
    }
};

/// The bytes of \a value, with a checksum in front.
template <typename T>
[[nodiscard]] std::string seal(const T &value)
{
    Writer content;
    content.write(value);
    Writer digest;
    digest.write(Digest().add(content.bytes).value());
    return digest.bytes + content.bytes;
}

/// Nothing if \a sealed is cut off or changed, as after a failed download.
template <typename T>
[[nodiscard]] std::optional<T> unseal(std::string_view sealed)
{
    Reader reader{sealed};
    if (const auto digest = reader.next<std::uint32_t>(); digest != Digest().add(reader.bytes).value())
        return std::nullopt;
    return reader.next<T>();
}

} // namespace latchkey::bytes
