#include "save/json/outlinejson.h"

#include <utf8/unchecked.h>

namespace latchkey::save {

namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string toUtf8(const std::u16string &text)
{
    std::string bytes;
    utf8::unchecked::utf16to8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

std::u16string toUtf16(const std::string &bytes)
{
    std::u16string text;
    utf8::unchecked::utf8to16(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

} // namespace

std::string toText(const Sketch &sketch)
{
    std::string text;
    std::uint64_t bits = 0;
    unsigned count = 0;
    for (const std::uint32_t hash : sketch.hashes()) {
        bits = bits << 32U | hash;
        for (count += 32; count >= 6; count -= 6)
            text += base64Digits[bits >> (count - 6) & 63U];
    }
    if (count > 0)
        text += base64Digits[bits << (6 - count) & 63U];
    return text.append((4 - text.size() % 4) % 4, '=');
}

Sketch readSketch(std::string_view text)
{
    Sketch sketch;
    std::uint64_t bits = 0;
    unsigned count = 0;
    for (const char digit : text) {
        const std::size_t value = base64Digits.find(digit);
        if (value == std::string_view::npos)
            continue;
        bits = bits << 6U | value;
        count += 6;
        if (count >= 32) {
            count -= 32;
            sketch.add(static_cast<std::uint32_t>(bits >> count));
        }
    }
    return sketch;
}

Json toJson(const Outline &outline)
{
    Json entries = Json::array();
    for (const Landmark &landmark : outline.landmarks) {
        Json &entry = entries.emplace_back();
        entry["kind"] = static_cast<int>(landmark.kind);
        entry["exact"] = landmark.content.exact;
        entry["shape"] = landmark.content.shape;
        if (landmark.parent)
            entry["parent"] = landmark.parent.value;

        const auto add = [&](const char *key, std::string text) {
            if (!text.empty())
                entry[key] = std::move(text);
        };
        add("key", landmark.key);
        add("name", landmark.name);
        add("label", toUtf8(landmark.label));
        add("head", toText(landmark.head));
        add("logic", toText(landmark.content.logic));
        add("text", toText(landmark.content.text));
    }
    return entries;
}

Outline readOutline(const Field &outline)
{
    constexpr double highestDigest = std::numeric_limits<std::uint32_t>::max();
    Outline read;
    for (const Field &entry : outline.elements()) {
        const auto text = [&](const std::string &key) {
            return entry.has(key) ? entry[key].text() : std::string();
        };
        const double lastIndex = static_cast<double>(read.landmarks.size()) - 1;
        read.landmarks.add(
            {.kind = static_cast<Landmark::Kind>(entry["kind"].whole(static_cast<int>(Landmark::lastKind))),
             .parent =
                 entry.has("parent") ? Index<Landmark>{entry["parent"].whole(lastIndex)} : Index<Landmark>{},
             .key = text("key"),
             .name = text("name"),
             .label = toUtf16(text("label")),
             .head = readSketch(text("head")),
             .content = {entry["exact"].whole(highestDigest), entry["shape"].whole(highestDigest),
                         readSketch(text("logic")), readSketch(text("text"))}});
    }
    return read;
}

} // namespace latchkey::save
