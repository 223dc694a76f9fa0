#include "play/world.h"

#include "model/lettercase.h"

#include <algorithm>
#include <cmath>

// The part of World that tells how a game looks and sounds.

namespace latchkey {

namespace {

std::size_t clampedIndex(double number, std::size_t size)
{
    return number > 0 ? static_cast<std::size_t>(std::min(number, static_cast<double>(size - 1))) : 0;
}

} // namespace

std::span<const Pose> World::poses(ThingId thing) const
{
    const PrototypeId kind = prototype(thing);
    const std::vector<Pose> &own = definition(thing).poses;
    return own.empty() && kind ? m_story.prototypes[kind].model.poses : own;
}

const Pose *World::pose(ThingId thing, const std::string &id) const
{
    const std::span<const Pose> all = poses(thing);
    const auto found = std::ranges::find(all, id, &Pose::id);
    return found == all.end() ? nullptr : &*found;
}

const Pose *World::pose(ThingId thing) const
{
    return poses(thing).empty() ? nullptr : pose(thing, property(thing, Property::pose).toText());
}

const Pose::Frame *World::frame(ThingId thing) const
{
    const Pose *shown = pose(thing);
    if (!shown || shown->frames.empty())
        return nullptr;
    return &shown->frames[clampedIndex(number(thing, Property::frame), shown->frames.size())];
}

double World::pace(ThingId thing) const
{
    if (const double own = number(thing, Property::fps); own >= 0)
        return own;
    const Pose *shown = pose(thing);
    return shown ? shown->framesPerSecond : 0;
}

std::optional<std::size_t> World::findLayer(const Value &name) const
{
    const std::vector<Layer> &layers = m_story.locations[m_state.location].layers;
    if (layers.empty())
        return std::nullopt;
    if (!name.isText())
        return clampedIndex(name.toNumber(), layers.size());
    const auto found = std::ranges::find(layers, lowerCase(name.toText()),
                                         [](const Layer &layer) { return lowerCase(layer.id); });
    return found == layers.end() ? std::nullopt : std::optional<std::size_t>(found - layers.begin());
}

LayerLook World::layerLook(const Value &name) const
{
    const std::optional<std::size_t> layer = findLayer(name);
    if (!layer)
        return {};
    const auto set = m_state.layers.find({m_state.location, *layer});
    return set != m_state.layers.end() ? set->second
                                       : m_story.locations[m_state.location].layers[*layer].look;
}

const State::Sound *World::loop(Scenery part) const
{
    if (part == Scenery::Background || m_state.volume <= 0)
        return nullptr;
    bool skipsOne = part == Scenery::Ambience;
    for (const State::Sound &sound : std::views::reverse(m_state.sounds)) {
        if (std::isinf(sound.end) && sound.volume > 0 && !std::exchange(skipsOne, false))
            return &sound;
    }
    return nullptr;
}

} // namespace latchkey
