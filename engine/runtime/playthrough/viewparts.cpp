#include "playthrough/viewparts.h"

#include "playthrough/controls/verbs.h"
#include "scene/frames.h"
#include "scene/hittest.h"

namespace latchkey::playthrough {

std::vector<View::Hotspot> hotspotsOf(const World &world, const Scene &scene)
{
    std::vector<std::pair<double, View::Hotspot>> placed;
    for (const Sprite &sprite : scene.sprites) {
        const bool isLabel = sprite.kind == Sprite::Kind::Label;
        if (isLabel && sprite.lettering.style.control == Control::None)
            continue;
        // A voice without a picture, or a thing off the stage, is out of the mouse's reach as well.
        Polygon outline = visibleOutline(sprite, scene.size);
        if (const Rect box = Rect::around(outline); !box.isEmpty())
            placed.push_back(
                {box.centre().x,
                 {sprite.thing, world.id(sprite.thing),
                  isLabel ? sprite.lettering.text : world.name(sprite.thing), std::move(outline)}});
    }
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
    const bool isUnchanged =
        std::ranges::equal(hotspots, earlier, [](const View::Hotspot &now, const View::Hotspot &before) {
            return now.thing == before.thing && now.outline == before.outline;
        });
    for (std::size_t index = 0; index < hotspots.size(); ++index) {
        View::Hotspot &hotspot = hotspots[index];
        if (world.definition(hotspot.thing).secret)
            continue;
        if (isUnchanged && earlier[index].marker)
            hotspot.marker = earlier[index].marker;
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
    if (world.state().flags.contains(line->speaker))
        speech.colour = world.definition(line->speaker).colour;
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
        if (common.entry.verb != Verb::talk || affordances.hasTalk())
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
