#include "media/swf/timelinereader.h"

#include "media/swf/actions.h"
#include "media/swf/library.h"

#include <algorithm>

namespace latchkey::media::swf {

namespace {

constexpr int partsPerPlacement = 2;

Blend readBlend(Reader &reader)
{
    const int mode = reader.u8();
    return mode >= int(Blend::Normal) && mode <= int(Blend::HardLight) ? Blend(mode) : Blend::Normal;
}

void sortByDepth(Timeline &timeline)
{
    std::ranges::sort(timeline.instances, {}, &Instance::depth);
}

} // namespace

TimelineReader::TimelineReader(Library &library)
    : m_library(library)
{}

void TimelineReader::read(Tag tag, Reader &reader)
{
    if (tag == Tag::ShowFrame)
        ++m_frame;
    if (m_timeline.stop && m_frame > *m_timeline.stop)
        return;

    switch (tag) {
    case Tag::PlaceObject:
        placeFirstVersion(reader);
        break;
    case Tag::PlaceObject2:
    case Tag::PlaceObject3:
        place(reader, tag == Tag::PlaceObject3);
        break;
    case Tag::RemoveObject:
        reader.u16(); // The character
        [[fallthrough]];
    case Tag::RemoveObject2:
        remove(reader.u16());
        break;
    case Tag::DoAction:
        if (plainlyStops(reader))
            m_timeline.stop = m_frame;
        break;
    default:
        break;
    }
}

Timeline TimelineReader::finish()
{
    // What follows the last ShowFrame is never shown.
    const int count = m_timeline.frameCount = std::max(1, m_frame);
    if (m_timeline.stop >= count)
        m_timeline.stop.reset();
    std::erase_if(m_timeline.instances, [&](const Instance &instance) {
        return instance.birth() >= std::min(count, instance.removal);
    });
    for (Instance &instance : m_timeline.instances) {
        std::erase_if(instance.keys, [&](const Instance::Key &key) { return key.frame >= count; });
        if (instance.removal >= count)
            instance.removal = Instance::never;
    }
    sortByDepth(m_timeline);
    return std::move(m_timeline);
}

void TimelineReader::placeFirstVersion(Reader &reader)
{
    const int character = reader.u16();
    const int depth = reader.u16();
    Placement placement = {.matrix = reader.matrix()};
    if (reader.bytesLeft() > 0)
        placement.colors = ColorTransform::read(reader, 3);
    show(depth, character, placement);
}

void TimelineReader::place(Reader &reader, bool extended)
{
    enum {
        Moves = 0x1,
        HasCharacter = 0x2,
        HasMatrix = 0x4,
        HasColors = 0x8,
        HasRatio = 0x10,
        HasName = 0x20,
        Masks = 0x40,
        HasFilters = 0x100,
        HasBlend = 0x200,
        HasCaching = 0x400,
        HasClass = 0x800,
        HasImage = 0x1000,
        HasVisible = 0x2000
    };
    const int flags = extended ? reader.u16() : reader.u8();
    const int depth = reader.u16();
    if ((flags & HasClass) || ((flags & HasImage) && !(flags & HasCharacter)))
        reader.string();
    const std::optional<int> character = flags & HasCharacter ? std::optional(reader.u16()) : std::nullopt;

    const Instance *present = instanceAt(depth);
    Placement placement = present && (flags & Moves) ? present->keys.back().placement : Placement();
    if (flags & HasMatrix)
        placement.matrix = reader.matrix();
    if (flags & HasColors)
        placement.colors = ColorTransform::read(reader, 4);
    if (flags & HasRatio)
        placement.ratio = reader.u16();
    if (flags & HasName)
        reader.string();
    if (flags & Masks)
        placement.masksUpTo = reader.u16();
    if (flags & HasFilters)
        placement.filters = readFilters(reader, m_library);
    if (flags & HasBlend)
        placement.blend = readBlend(reader);
    if ((flags & HasCaching) && (flags & HasVisible))
        reader.u8();
    if (flags & HasVisible)
        placement.visible = reader.u8() != 0;
    show(depth, character, placement);
}

void TimelineReader::show(int depth, std::optional<int> character, const Placement &placement)
{
    m_library.walker.spend(partsPerPlacement);
    Instance *present = instanceAt(depth);
    if (character && (!present || present->character != character)) {
        remove(depth);
        m_instanceAtDepth.insert(depth, m_timeline.instances.size());
        m_timeline.instances.push_back(
            {.depth = depth, .character = *character, .keys = {{m_frame, placement}}});
    } else if (present && present->keys.back().frame == m_frame) {
        present->keys.back().placement = placement;
    } else if (present && present->keys.back().placement != placement) {
        present->keys.push_back({m_frame, placement});
    }
}

void TimelineReader::remove(int depth)
{
    if (Instance *present = instanceAt(depth))
        present->removal = m_frame;
    m_instanceAtDepth.remove(depth);
}

Instance *TimelineReader::instanceAt(int depth)
{
    const auto found = m_instanceAtDepth.constFind(depth);
    return found == m_instanceAtDepth.cend() ? nullptr : &m_timeline.instances[*found];
}

Timeline readSprite(Reader &reader, Library &library)
{
    reader.u16(); // The frame count
    TimelineReader timeline(library);
    library.walker.walk(reader.rest(), [&](Tag tag, Reader &body) { timeline.read(tag, body); });
    return timeline.finish();
}

Timeline readButton(Reader &reader, int version, Library &library)
{
    enum { AtRest = 0x1, HasFilters = 0x10, HasBlend = 0x20 };
    if (version >= 2)
        reader.bytes(3); // Whether it is a menu, and where its scripts are
    Timeline timeline;
    while (const int flags = reader.u8()) {
        library.walker.spend(partsPerPlacement);
        Instance instance = {.character = reader.u16()};
        instance.depth = reader.u16();
        Placement placement = {.matrix = reader.matrix()};
        if (version >= 2) {
            placement.colors = ColorTransform::read(reader, 4);
            if (flags & HasFilters)
                placement.filters = readFilters(reader, library);
            if (flags & HasBlend)
                placement.blend = readBlend(reader);
        }
        instance.keys = {{0, placement}};
        if (flags & AtRest)
            timeline.instances.push_back(std::move(instance));
    }
    sortByDepth(timeline);
    return timeline;
}

} // namespace latchkey::media::swf
