#pragma once

#include "media/files/result.h"
#include "play/world.h"

#include <unordered_map>

namespace latchkey {

/// Breaks the tie between things that fit an abbreviated name equally well.
enum class Preference : std::uint8_t { None, Carried, InScene };

/// The thing in reach that a player means by \a name. That is an id, "location/id", "location/hitbox/id", or
/// an abbreviation: prefixes of the states in a prototype's `identify`, joined by dots. An abbreviation means
/// \a inHand only if nothing else fits it. A failure is a sentence for the player.
[[nodiscard]] Result<ThingId> findThing(const World &world, const QString &name,
                                        Preference preference = Preference::None, ThingId inHand = {});

/// \a name as typed, then with its accents composed and decomposed: it looks the same each way.
[[nodiscard]] QStringList unicodeForms(const QString &name);

/// The exact spellings of \a thing, from the shortest to the longest.
[[nodiscard]] std::array<std::string, 3> spellingsOf(const World &world, ThingId thing);

/// Whether \a name is an exact spelling of \a thing, or its prototype's id.
[[nodiscard]] bool answersTo(const World &world, ThingId thing, const QString &name);

/// The shortest exact spelling that findThing() takes for \a thing, without quotes.
[[nodiscard]] QString nameThing(const World &world, ThingId thing);

/// Does what nameThing() does, for many things of one world.
class ThingNamer
{
public:
    explicit ThingNamer(const World &world);

    [[nodiscard]] QString name(ThingId thing) const;

private:
    World m_world;
    std::unordered_map<std::string, ThingId> m_meanings;
};

} // namespace latchkey
