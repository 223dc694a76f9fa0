#pragma once

#include "model/thing.h"
#include "play/realtime/realtimestate.h"

#include <map>
#include <set>

namespace latchkey {

struct Story;

/// What `self`, `used` and the names of prototypes mean where actions run.
struct Bindings
{
    ThingId self;
    ThingId used;
    /// A prototype without an entry has all its present instances picked.
    std::map<PrototypeId, std::vector<ThingId>> picks;

    LATCHKEY_FIELDS(self, used, picks)

    bool operator==(const Bindings &) const = default;
};

/// Everything about a game that play can change. Indices hold for one Story only.
struct State
{
    /// An instance made during play. A row without a prototype is free, and the next new instance reuses it.
    struct Created
    {
        PrototypeId prototype;
        LocationId location;

        LATCHKEY_FIELDS(prototype, location)

        bool operator==(const Created &) const = default;
    };

    struct Timer
    {
        double lastFired = 0;
        double interval = 0;

        LATCHKEY_FIELDS(lastFired, interval)

        bool operator==(const Timer &) const = default;
    };

    /// A suspended body: the actions after a wait, which resume at the time `due`.
    struct Pending
    {
        MarkId mark;
        double due = 0;
        Bindings bindings;

        LATCHKEY_FIELDS(mark, due, bindings)

        bool operator==(const Pending &) const = default;
    };

    struct OpenMenu
    {
        MenuId menu;
        ThingId self;

        LATCHKEY_FIELDS(menu, self)

        bool operator==(const OpenMenu &) const = default;
    };

    /// Of a walker. Where it stands is in its properties `x` and `y`.
    struct Whereabouts
    {
        LocationId location;
        Direction facing = Direction::Down;
        ThingId leader;

        LATCHKEY_FIELDS(location, facing, leader)

        bool operator==(const Whereabouts &) const = default;
    };

    /// An item in the inventory of a walker other than the current hero. It is taken, but not carried.
    struct Stowed
    {
        ThingId item;
        ThingId holder;

        LATCHKEY_FIELDS(item, holder)

        bool operator==(const Stowed &) const = default;
    };

    struct Sound
    {
        std::string file;
        std::string channel; ///< In lower case.
        double volume = 1;
        double end = 0; ///< Infinite for a loop.

        LATCHKEY_FIELDS(file, channel, volume, end)

        bool operator==(const Sound &) const = default;
    };

    LocationId location;
    bool ended = false;
    EndingId ending; ///< It can be absent in an ended game, if the save names no ending that the story has.

    /// A row for each of the story's things, then one for each of `created`.
    Table<Flags, Thing> flags;
    std::vector<Created> created;
    std::vector<ThingId> inventory;
    /// Only the values that differ from the story's own.
    std::map<std::pair<ThingId, PropertyId>, Value> properties;
    std::map<std::pair<LocationId, Scenery>, std::string> scenery;

    Table<Value, Variable> variables;
    std::set<GroupId> inactiveGroups;
    std::set<MarkId> reachedLastTurn;

    std::vector<OpenMenu> menus; ///< The innermost last.
    std::set<MarkId> chosen;

    double time = 0;
    std::map<MarkId, Timer> timers;
    std::vector<Pending> pending; ///< The soonest first.
    std::uint64_t random = 0;

    LocationId destination; ///< Of a `gotoLater`.
    std::set<ThingId> followers;
    /// The layers that play has changed, keyed by their location and their index in it.
    std::map<std::pair<LocationId, std::size_t>, LayerLook> layers;
    double restacks = 0;       ///< How often a thing was put in front or behind.
    std::vector<Sound> sounds; ///< The newest last.
    double volume = 1;
    RealTimeState realTime;

    ThingId hero;                           ///< Absent while it is the story's first one.
    std::map<ThingId, Whereabouts> walkers; ///< Only those that differ from the story's own.
    std::vector<Stowed> stowed;             ///< In the order of their holders' inventories.

    std::map<ThingId, Attachment> attachments; ///< Only those that differ from the story's own.
    Point scroll;                              ///< The point of the stage at the window's top left corner.

    LATCHKEY_FIELDS(location, ended, ending, flags, created, inventory, properties, scenery, variables,
                    inactiveGroups, reachedLastTurn, menus, chosen, time, timers, pending, random,
                    destination, followers, layers, restacks, sounds, volume, realTime, hero, walkers, stowed,
                    attachments, scroll)

    /// The story as written, before any of its actions ran.
    [[nodiscard]] static State initial(const Story &story, std::uint64_t seed = 0);

    /// Keeps \a value, converted to the property's type, only if it differs from the story's own. What
    /// is attached to \a thing moves along.
    void setProperty(const Story &story, ThingId thing, PropertyId property, const Value &value);
    void setAttachment(const Story &story, ThingId thing, Attachment attachment);
    void setWhereabouts(const Story &story, ThingId walker, const Whereabouts &whereabouts);
    void setPosition(const Story &story, ThingId thing, Point position);

    bool operator==(const State &) const = default;
};

} // namespace latchkey
