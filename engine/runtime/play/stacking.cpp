#include "play/world.h"

#include "model/lettercase.h"
#include "model/maths.h"

#include <algorithm>
#include <cmath>

// The part of World that tells what is drawn over what.

namespace latchkey {

namespace {

/// Within a layer, from the bottom to the top.
enum class Tier : std::uint8_t { Flat, ByDepth, Overlay, Label };

struct Height
{
    bool isControl = false;
    std::size_t layer = 0;
    Tier tier = Tier::Flat;
    double depth = 0;
    double z = 0;
    bool isLabel = false;
    std::size_t position = 0;

    auto operator<=>(const Height &) const = default;
};

double orZero(double number)
{
    return std::isnan(number) ? 0 : number;
}

bool isEverywhere(const Thing &thing)
{
    return thing.kind == ThingKind::Character && !thing.walker;
}

// With layers, all that has no depth stacks together by its `z`.
Tier tierOf(const Thing &thing, bool hasLayers)
{
    if (thing.walker || thing.baseline)
        return Tier::ByDepth;
    if (hasLayers)
        return Tier::Flat;
    return thing.kind == ThingKind::Label ? Tier::Label : (isEverywhere(thing) ? Tier::Overlay : Tier::Flat);
}

} // namespace

void World::stack(std::vector<ThingId> &things, LocationId location) const
{
    const bool hasLayers = !m_story.locations[location].layers.empty();
    std::vector<Height> heights;
    heights.reserve(things.size());
    for (const ThingId thing : things) {
        const Thing &written = definition(thing);
        const bool isOverlaid =
            !m_story.walkers.empty() && (isEverywhere(written) || written.kind == ThingKind::Label);
        heights.push_back(
            {.isControl = hasLayers && written.style.control != Control::None,
             .layer = layerOf(thing, location).value_or(0),
             .tier = tierOf(written, hasLayers && !isOverlaid),
             .depth = orZero(written.walker ? number(thing, Property::y) : written.baseline.value_or(0)),
             .z = hasLayers ? orZero(number(thing, Property::z)) : 0,
             .isLabel = written.kind == ThingKind::Label,
             .position = heights.size()});
    }
    if (std::ranges::is_sorted(heights))
        return;
    std::ranges::sort(heights);
    const std::vector<ThingId> unsorted = things;
    std::ranges::transform(heights, things.begin(),
                           [&](const Height &height) { return unsorted[height.position]; });
}

// A character is in many locations, so one number cannot name its layer in a story in which it walks.
std::optional<std::size_t> World::layerOf(ThingId thing, LocationId location) const
{
    const std::vector<Layer> &layers = m_story.locations[location].layers;
    if (layers.empty())
        return std::nullopt;
    if (m_story.walkers.empty() || definition(thing).kind != ThingKind::Character) {
        const Value &given = property(thing, Property::layer);
        const auto usual = std::ranges::find(layers, 1.0, &Layer::parallax);
        const bool isUsual = &given == &defaultValue(Property::layer) && usual != layers.end();
        return isUsual ? usual - layers.begin() : maths::clampedIndex(given.toNumber(), layers.size());
    }
    std::size_t layer = layers.size() - 1;
    while (isWalker(thing) && layer > 0 && layers[layer].parallax != 1)
        --layer;
    return layer;
}

LayerLook World::layerLookOf(ThingId thing) const
{
    const std::optional<std::size_t> layer = layerOf(thing, m_state.location);
    return layer ? layerLook(static_cast<double>(*layer)) : LayerLook();
}

double World::parallaxOf(ThingId thing, LocationId location) const
{
    const Location &shown = m_story.locations[location];
    if (!m_story.config.hero || !m_story.config.view || !shown.hasFloors || isWalker(thing))
        return 1;
    if (definition(thing).kind == ThingKind::Character)
        return 0;
    const std::optional<std::size_t> layer = layerOf(thing, location);
    return layer ? shown.layers[*layer].parallax : 1;
}

Point World::scrollOf(ThingId thing) const
{
    const std::optional<std::size_t> layer =
        m_state.scroll == Point() ? std::nullopt : layerOf(thing, m_state.location);
    return layer ? m_state.scroll * m_story.locations[m_state.location].layers[*layer].parallax
                 : m_state.scroll;
}

std::optional<std::size_t> World::findLayer(const Value &name) const
{
    const std::vector<Layer> &layers = m_story.locations[m_state.location].layers;
    if (layers.empty())
        return std::nullopt;
    if (!name.isText())
        return maths::clampedIndex(name.toNumber(), layers.size());
    const auto found = std::ranges::find(layers, lowerCase(name.toText()),
                                         [](const Layer &layer) { return lowerCase(layer.id); });
    return found == layers.end() ? std::nullopt : std::optional<std::size_t>(found - layers.begin());
}

LayerLook World::layerLook(const Value &name) const
{
    const std::optional<std::size_t> layer = findLayer(name);
    return layer ? layerLook(m_state.location, *layer) : LayerLook();
}

LayerLook World::layerLook(LocationId location, std::size_t layer) const
{
    const auto set = m_state.layers.find({location, layer});
    return set != m_state.layers.end() ? set->second : m_story.locations[location].layers[layer].look;
}

} // namespace latchkey
