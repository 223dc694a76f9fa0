#include "playthrough/viewparts.h"

#include "play/walking/approach.h"
#include "playthrough/controls/verbs.h"
#include "scene/frames.h"
#include "scene/hittest.h"

namespace latchkey::playthrough {

namespace {

/// The part of \a sprite that is in the view, or else a sliver at the nearest edge. It is empty for a thing
/// that is not on the stage at all.
Polygon outlineInView(const Sprite &sprite, const View &view)
{
    Polygon outline = visibleOutline(sprite, view.scene.size);
    const Rect box = sprite.box();
    if (!Rect::around(outline).isEmpty() || box.intersected(view.stage).isEmpty())
        return outline;
    const auto [width, height] = view.scene.size;
    const Point corner{std::clamp(box.x, 0.0, width - 1), std::clamp(box.y, 0.0, height - 1)};
    return Rect{corner.x, corner.y, std::clamp(box.right() - corner.x, 1.0, width - corner.x),
                std::clamp(box.bottom() - corner.y, 1.0, height - corner.y)}
        .corners();
}

/// Where the marker that \a hotspot had in \a earlier is now, if it has moved with it.
std::optional<Point> carriedMarker(const View::Hotspot &hotspot, const std::vector<View::Hotspot> &earlier)
{
    const auto before = std::ranges::find(earlier, hotspot.thing, &View::Hotspot::thing);
    if (before == earlier.end() || !before->marker)
        return std::nullopt;
    const Rect box = Rect::around(hotspot.outline);
    const Point moved =
        before->marker.value_or(Point()) + (box.centre() - Rect::around(before->outline).centre());
    return box.contains(moved) ? std::optional(moved) : std::nullopt;
}

} // namespace

Sprite spriteOfZone(const World &world, ThingId zone, const View &view)
{
    Sprite sprite{.thing = zone, .outline = world.definition(zone).polygon};
    sprite.moveBy({view.stage.x, view.stage.y});
    return sprite;
}

std::vector<View::Hotspot> hotspotsOf(const World &world, const View &view)
{
    std::vector<std::pair<double, View::Hotspot>> placed;
    const auto add = [&](const Sprite &sprite, std::string name) {
        // A voice without a picture, or a thing off the stage, is out of the mouse's reach as well.
        Polygon outline = outlineInView(sprite, view);
        if (const Rect box = Rect::around(outline); !box.isEmpty()) {
            const bool scrolls = view.stage != Rect::of(view.scene.size);
            placed.push_back({(scrolls ? sprite.box() : box).centre().x,
                              {sprite.thing, world.id(sprite.thing), std::move(name), std::move(outline)}});
        }
    };
    for (const Sprite &sprite : view.scene.sprites) {
        if (sprite.lettering.style.control != Control::None)
            add(sprite, sprite.lettering.text.empty() ? world.name(sprite.thing) : sprite.lettering.text);
        else if (sprite.grip != Sprite::Grip::None)
            add(sprite, world.name(sprite.thing));
    }
    for (const ThingId zone : namedZonesOf(world))
        add(spriteOfZone(world, zone, view), world.name(zone));
    std::ranges::sort(placed, {},
                      [](const auto &entry) { return std::pair(entry.first, entry.second.thing); });

    std::vector<View::Hotspot> hotspots;
    hotspots.reserve(placed.size());
    for (auto &[middle, hotspot] : placed)
        hotspots.push_back(std::move(hotspot));
    return hotspots;
}

void addMarkers(std::vector<View::Hotspot> &hotspots, const std::vector<View::Hotspot> &earlier,
                const World &world, const Scene &scene, const Pictures &pictures)
{
    for (View::Hotspot &hotspot : hotspots) {
        if (world.definition(hotspot.thing).secret)
            continue;
        const std::optional<Point> carried = carriedMarker(hotspot, earlier);
        if (carried && thingAt(scene, pictures, *carried) == hotspot.thing)
            hotspot.marker = carried;
        else
            hotspot.marker =
                pointOn(scene, pictures, hotspot.thing).value_or(Rect::around(hotspot.outline).centre());
    }
}

std::optional<View::Speech> speechOf(const World &world, const Scene &scene, const Cue &cue)
{
    if (const auto *still = std::get_if<cue::Still>(&cue.what); still && !still->caption.empty())
        return View::Speech{.text = still->caption};
    const auto *line = std::get_if<cue::Line>(&cue.what);
    if (!line)
        return std::nullopt;

    View::Speech speech{line->speakerName, line->text};
    if (world.state().flags.contains(line->speaker)) {
        speech.colour = world.definition(line->speaker).colour;
        if (world.story().config.theme.speechStyle == SpeechStyle::Box)
            speech.portrait = world.definition(line->speaker).portrait;
    }
    if (const Sprite *speaker = scene.find(line->speaker))
        speech.speaker = Rect::around(visibleOutline(*speaker, scene.size));
    return speech;
}

std::vector<std::string> choicesOf(const World &world)
{
    std::vector<std::string> texts;
    for (const Choice *choice : world.choices())
        texts.push_back(world.choiceText(*choice));
    return texts;
}

std::vector<View::Key> keysOf(const World &world)
{
    std::vector<View::Key> keys;
    for (const StoryKey &key : world.state().ended ? std::vector<StoryKey>() : world.keys())
        keys.push_back({key.name, labelOf({key.name}), labelOf(key)});
    return keys;
}

std::vector<View::Slot> inventoryOf(const World &world)
{
    std::vector<View::Slot> inventory;
    for (const std::vector<ThingId> &stack : world.stacks(world.state().inventory))
        inventory.push_back({stack.front(), world.id(stack.front()), world.name(stack.front()),
                             iconOf(world, stack.front()), stack.size()});
    return inventory;
}

std::vector<VerbEntry> verbsOf(const World &world, const Affordances &affordances)
{
    std::vector<VerbEntry> entries;
    for (const CommonVerb &common : commonVerbs()) {
        if (common.entry.verb != Verb::dragTo && (common.entry.verb != Verb::talk || affordances.hasTalk()))
            entries.push_back(common.entry);
    }
    for (VerbId verb = Verb::firstCustom; world.story().verbs.contains(verb); ++verb.value) {
        const auto answers = [&](ThingId thing) { return affordances.answers(world, thing, verb); };
        entries.emplace_back(entryOf(world, verb)).isOffered =
            std::ranges::any_of(world.scene(), answers)
            || std::ranges::any_of(world.state().inventory, answers);
    }
    return entries;
}

View::Loop loopOf(const World &world, Scenery part)
{
    const std::string &file = world.scenery(world.state().location, part);
    const State::Sound *started = world.loop(part);
    return {file, world.state().volume * (started && started->file == file ? started->volume : 1)};
}

} // namespace latchkey::playthrough
