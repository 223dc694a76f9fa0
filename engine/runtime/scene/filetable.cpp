#include "scene/filetable.h"

#include "model/lettercase.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

std::size_t storedFrame(const FileTable::Picture &picture, int frame)
{
    const auto wanted = static_cast<std::size_t>(frame);
    return wanted < picture.cells.size()
               ? wanted
               : picture.loopStart
                     + (wanted - picture.loopStart) % (picture.cells.size() - picture.loopStart);
}

double wrapped(double coordinate, double length)
{
    return coordinate - std::floor(coordinate / length) * length;
}

} // namespace

std::string FileTable::keyOf(std::string_view name)
{
    std::string key;
    for (std::size_t start = 0; start < name.size();) {
        const std::size_t end = std::min(name.find_first_of("/\\", start), name.size());
        const std::string_view part = name.substr(start, end - start);
        if (part == ".." && !key.empty())
            key.erase(key.rfind('/'));
        else if (!part.empty() && part != ".")
            key.append("/").append(part);
        start = end + 1;
    }
    return foldedCase(key);
}

std::optional<std::uint32_t> FileTable::find(std::string_view name) const
{
    // Two files may differ only in letter case, and then the exact spelling wins.
    auto found = names.find(std::string(name));
    if (found == names.end())
        found = names.find(keyOf(name));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

const FileTable::Picture *TabledPictures::find(const std::string &name) const
{
    const std::optional<std::uint32_t> position = m_table.find(name);
    if (!position)
        return nullptr;
    const std::optional<FileTable::Picture> &picture = m_table.files[*position].picture;
    return picture ? &*picture : nullptr;
}

std::optional<Pictures::Shape> TabledPictures::shape(const std::string &name) const
{
    const FileTable::Picture *picture = find(name);
    return picture ? std::optional(picture->shape) : std::nullopt;
}

std::optional<Size> TabledPictures::size(const std::string &name) const
{
    const FileTable::Picture *picture = find(name);
    return picture ? std::optional(picture->shape.size) : std::nullopt;
}

double TabledPictures::frameSeconds(const std::string &name, int frame) const
{
    const FileTable::Picture *picture = find(name);
    return picture ? picture->seconds[storedFrame(*picture, frame)] : 1;
}

// Each pixel of the stage takes the pixel of the mask that lies under its centre.
Mask TabledPictures::ink(const Sprite &sprite, const PixelBox &clip) const
{
    const FileTable::Picture *picture = find(sprite.picture);
    const std::optional<Transform> fromStage = sprite.toStage.inverted();
    if (!fromStage)
        return {};
    const Mask *mask =
        picture ? &picture->masks[picture->cells[storedFrame(*picture, sprite.frame)]] : nullptr;
    const auto isInked = [&](int x, int y) {
        Point point = fromStage->map({x + 0.5, y + 0.5});
        if (!sprite.bounds.contains(point))
            return false;
        if (picture && sprite.kind == Sprite::Kind::Tiles)
            point = {wrapped(point.x, picture->shape.size.width),
                     wrapped(point.y, picture->shape.size.height)};
        return !mask || mask->contains({point.x * picture->maskScale, point.y * picture->maskScale});
    };
    return Mask::of(clip, isInked);
}

} // namespace latchkey
