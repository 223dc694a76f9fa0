#pragma once

#include "files/result.h"
#include "play/world.h"

namespace latchkey {

/// Which of several things that fit a short name equally is the likelier.
enum class Preference : std::uint8_t { None, Carried, InScene };

/// The thing in reach that a player means by \a name: an id, "location/id", "location/hitbox/id", or the
/// beginnings of the states that a prototype is identified by. A failure is a sentence for the player.
[[nodiscard]] Result<ThingId> findThing(const World &world, const QString &name,
                                        Preference preference = Preference::None);

/// Whether \a name is one of the three exact spellings of \a thing.
[[nodiscard]] bool isSpellingOf(const World &world, ThingId thing, const QString &name);

/// The shortest exact spelling that findThing() takes for \a thing, without quotes.
[[nodiscard]] QString nameThing(const World &world, ThingId thing);

} // namespace latchkey
