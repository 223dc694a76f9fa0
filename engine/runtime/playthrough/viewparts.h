#pragma once

#include "playthrough/controls/affordances.h"
#include "playthrough/view.h"

// Each of these works out one part of a View from the game as it is shown.
namespace latchkey::playthrough {

/// Without markers.
[[nodiscard]] std::vector<View::Hotspot> hotspotsOf(const World &world, const Scene &scene);
/// Finding a point to mark takes a hit test or many, so it is kept from \a earlier if no hotspot has changed.
void addMarkers(std::vector<View::Hotspot> &hotspots, const std::vector<View::Hotspot> &earlier,
                const World &world, const Scene &scene, const Pictures &pictures);

[[nodiscard]] std::optional<View::Speech> speechOf(const World &world, const Scene &scene, const Cue &cue);
[[nodiscard]] std::vector<std::string> choicesOf(const World &world);
[[nodiscard]] std::vector<View::Slot> inventoryOf(const World &world);
[[nodiscard]] std::vector<VerbEntry> verbsOf(const World &world, const Affordances &affordances);
[[nodiscard]] View::Loop loopOf(const World &world, Scenery part);

} // namespace latchkey::playthrough
