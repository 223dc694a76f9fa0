#pragma once

#include "playthrough/controls/affordances.h"
#include "playthrough/view.h"

// Each of these works out one part of a View from the game as it is shown.
namespace latchkey::playthrough {

/// A zone is not in the scene. This stands for it, in the coordinates of \a view.
[[nodiscard]] Sprite spriteOfZone(const World &world, ThingId zone, const View &view);
/// For the scene of \a view, and without markers.
[[nodiscard]] std::vector<View::Hotspot> hotspotsOf(const World &world, const View &view);
/// Each marker of \a earlier goes along with its thing, for as long as it hits that. Finding a new point
/// takes many hit tests, and makes the marker jump.
void addMarkers(std::vector<View::Hotspot> &hotspots, const std::vector<View::Hotspot> &earlier,
                const World &world, const Scene &scene, const Pictures &pictures);
[[nodiscard]] std::optional<View::Speech> speechOf(const World &world, const Scene &scene, const Cue &cue);
[[nodiscard]] std::vector<std::string> choicesOf(const World &world);
[[nodiscard]] std::vector<View::Key> keysOf(const World &world);
[[nodiscard]] std::vector<View::Slot> inventoryOf(const World &world);
[[nodiscard]] std::vector<VerbEntry> verbsOf(const World &world, const Affordances &affordances);
[[nodiscard]] View::Loop loopOf(const World &world, Scenery part);

} // namespace latchkey::playthrough
