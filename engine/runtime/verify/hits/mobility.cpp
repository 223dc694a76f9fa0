#include "verify/hits/mobility.h"

#include "floor/polygons.h"
#include "model/hasaction.h"
#include "model/overloaded.h"
#include "model/storytriggers.h"

#include <algorithm>
#include <set>

namespace latchkey {

namespace {

/// A property with more possible values than this is widened to "any value".
constexpr std::size_t mostValues = 32;

/// The things whose place in the scene \a action may change, other than by creating them.
ThingRef affectedBy(const Action &action)
{
    using namespace action;
    return std::visit(
        Overloaded{
            [](const SetFlag &set) {
                return set.flag == Flag::Visible || set.flag == Flag::Removed ? set.thing : ThingRef{};
            },
            [](const SetProperty &set) {
                return shapesOutline(set.property) || set.property == Property::take ? set.thing : ThingRef{};
            },
            [](const Move &move) { return move.thing; },
            [](const Attach &attach) { return attach.carrier ? attach.thing : ThingRef{}; },
            [](const Snap &) { return ThingRef{.kind = ThingRef::Kind::Used}; },
            [](const Put &put) { return put.walker; },
            [](const Animate &animate) { return animate.thing; },
            [](const Destroy &destroy) { return destroy.thing; },
            [](const AddToInventory &add) { return add.item; },
            [](const ReplaceInInventory &replace) { return replace.newItem; },
            [](const auto &) { return ThingRef{}; },
        },
        action.effect);
}

bool setsDraggable(const Action &action)
{
    const auto *set = std::get_if<action::SetProperty>(&action.effect);
    return set && set->property == Property::draggable;
}

/// Whether some thing may turn with the one that it is attached to.
bool mayTurnRiders(const Story &story)
{
    const auto attachesTurning = [](const Action &action) {
        const auto *attach = std::get_if<action::Attach>(&action.effect);
        return attach && attach->turns;
    };
    return hasAction(story, attachesTurning)
           || std::ranges::any_of(story.things, [](const Thing &it) { return it.attachment.turns; });
}

class MobilityAnalysis
{
public:
    explicit MobilityAnalysis(const Story &story)
        : m_story(story)
        , m_ridersTurn(mayTurnRiders(story))
    {
        rows.resize(story.things.size() + story.prototypes.size());
        const bool anyMayBeDragged = hasAction(story, setsDraggable);
        for (const ThingId thing : rows.ids()) {
            const Thing &written = definition(thing);
            rows[thing].mayAppear = story.things.contains(thing) && written.flags.has(Flag::Visible);
            rows[thing].mayLeave =
                written.kind == ThingKind::Item && story.initialValue(written, Property::take).isTrue();
            if (story.config.realTime && isAnimated(story, written))
                changeFrames(thing);
            if (written.attachment.carrier)
                roam(thing);
            if (written.kind == ThingKind::Item
                && (anyMayBeDragged || story.initialValue(written, Property::draggable).isTrue()))
                m_draggable.push_back(thing);
        }
        bool changesSelf = false;
        for (const Body &body : story.bodies) {
            for (const Action &action : body.actions) {
                if (const auto *create = std::get_if<action::Create>(&action.effect))
                    apply(*create);
                const ThingRef things = affectedBy(action);
                changesSelf |= things.kind == ThingRef::Kind::Self;
                for (const ThingId thing : meantBy(things))
                    apply(action, thing);
            }
        }
        if (changesSelf)
            applyToSelves();
    }

    Table<Mobility, Thing> rows;

private:
    [[nodiscard]] ThingId rowOf(PrototypeId prototype) const
    {
        return ThingId::at(m_story.things.size() + prototype.value);
    }

    [[nodiscard]] const Thing &definition(ThingId row) const
    {
        return m_story.things.contains(row)
                   ? m_story.things[row]
                   : m_story.prototypes[PrototypeId::at(row.value - m_story.things.size())].model;
    }

    /// The rows that \a things may refer to. `self` is handled separately, and `used` is in the scene only
    /// if it is dragged.
    [[nodiscard]] std::vector<ThingId> meantBy(const ThingRef &things) const
    {
        std::vector<ThingId> meant;
        if (things.kind == ThingRef::Kind::Fixed) {
            meant.push_back(things.thing);
        } else if (things.kind == ThingRef::Kind::Used) {
            meant = m_draggable;
        } else if (things.kind == ThingRef::Kind::Named) {
            std::ranges::copy_if(rows.ids(), std::back_inserter(meant),
                                 [&](ThingId thing) { return definition(thing).symbol == things.symbol; });
        } else if (things.kind == ThingRef::Kind::Picked) {
            meant = m_story.prototypes[things.prototype].instances;
            meant.push_back(rowOf(things.prototype));
            for (const PrototypeId member : m_story.prototypes[things.prototype].members)
                std::ranges::copy(meantBy(ThingRef::picked(member)), std::back_inserter(meant));
        }
        return meant;
    }

    [[nodiscard]] bool endsOnFloor(const action::Put &put) const
    {
        const Location &location = m_story.locations[put.location];
        const auto isOnFloor = [&](const Entrance &entrance) {
            return std::ranges::any_of(location.shapes, [&](ThingId shape) {
                const Thing &floor = m_story.things[shape];
                return floor.kind == ThingKind::Floor && enclosesPixel(floor.polygon, entrance.at);
            });
        };
        return put.entrance ? isOnFloor(*put.entrance)
                            : location.hasFloors && std::ranges::all_of(location.entrances, isOnFloor);
    }

    void applyToSelves()
    {
        for (const ThingId thing : rows.ids()) {
            for (const VerbId verb : m_story.verbs.ids())
                applyAll(m_story.eventFor(definition(thing), verb), std::array{thing});
        }
        const std::vector<ThingId> all(rows.ids().begin(), rows.ids().end());
        for (const auto &[on, body] : triggersOf(m_story)) {
            const std::vector<ThingId> targets = meantBy(on->target);
            applyAll(body, targets.empty() ? all : targets);
        }
    }

    void applyAll(BodyId body, std::span<const ThingId> selves)
    {
        if (!body)
            return;
        const auto [entry, isNew] = m_actionsOnSelf.try_emplace(body);
        if (isNew)
            entry->second = actionsOnSelf(body);
        for (const Action *action : entry->second) {
            for (const ThingId self : selves)
                apply(*action, self);
        }
    }

    /// The actions that affect `self` in the body \a first, and in every body that it runs with the same
    /// `self`.
    [[nodiscard]] std::vector<const Action *> actionsOnSelf(BodyId first) const
    {
        using namespace action;
        std::vector<const Action *> found;
        std::set<BodyId> seen;
        std::vector<BodyId> open{first};
        const Overloaded follow{[&](const Call &call) { open.push_back(call.event); },
                                [&](const Cutscene &cutscene) { open.push_back(cutscene.body); },
                                [&](const RunBlock &run) { open.push_back(m_story.blocks[run.block].body); },
                                [&](const OfferChoices &offer) {
                                    for (const Choice &choice : m_story.menus[offer.menu].choices)
                                        open.push_back(choice.body);
                                },
                                [](const auto &) {}};
        while (!open.empty()) {
            const BodyId body = open.back();
            open.pop_back();
            if (!seen.insert(body).second)
                continue;
            for (const Action &action : m_story.bodies[body].actions) {
                std::visit(follow, action.effect);
                if (affectedBy(action).kind == ThingRef::Kind::Self)
                    found.push_back(&action);
            }
        }
        return found;
    }

    /// For a thing that goes wherever its carrier does.
    void roam(ThingId thing)
    {
        for (const PropertyId property : {Property::x, Property::y, Property::angle}) {
            if (property == Property::angle && !m_ridersTurn)
                continue;
            rows[thing].changes[property].reset();
            rows[thing].bounds[property] = {};
        }
    }

    void changeFrames(ThingId thing)
    {
        rows[thing].changes[Property::frame].reset();
        if (hasFramesOfSeveralSizes(m_story, definition(thing))) {
            rows[thing].changes[Property::width].reset();
            rows[thing].changes[Property::height].reset();
        }
    }

    void apply(const action::Create &create)
    {
        const ThingId row = rowOf(create.prototype);
        rows[row].mayAppear |= !create.carried || definition(row).kind != ThingKind::Item;
        set(row, Property::x, create.x);
        set(row, Property::y, create.y);
        set(row, Property::angle, create.angle);
    }

    void apply(const Action &action, ThingId thing)
    {
        using namespace action;
        Mobility &mobility = rows[thing];
        std::visit(Overloaded{[&](const SetFlag &flag) {
                                  const bool isVisible = flag.flag == Flag::Visible;
                                  mobility.mayAppear |=
                                      isVisible && flag.value != false && m_story.things.contains(thing);
                                  mobility.mayLeave |= !isVisible || flag.value != true;
                              },
                              [&](const SetProperty &property) {
                                  if (property.property == Property::take)
                                      mobility.mayLeave = true;
                                  else
                                      set(thing, property.property, property.value);
                                  if (m_story.config.realTime && property.property == Property::pose)
                                      changeFrames(thing);
                              },
                              [&](const Move &move) {
                                  set(thing, Property::x, move.x);
                                  set(thing, Property::y, move.y);
                              },
                              [&](const Attach &) { roam(thing); }, [&](const Snap &) { roam(thing); },
                              [&](const Put &put) { mobility.mayBeOffFloor |= !endsOnFloor(put); },
                              [&](const Animate &) {
                                  mobility.changes[Property::pose].reset();
                                  changeFrames(thing);
                              },
                              [&](const auto &) { mobility.mayLeave = true; }},
                   action.effect);
    }

    void set(ThingId thing, PropertyId property, const std::optional<Expression> &given)
    {
        if (given)
            set(thing, property, *given);
    }

    void set(ThingId thing, PropertyId property, const Expression &given)
    {
        const Interval bounds = boundsOf(given);
        Interval &all = rows[thing].bounds.try_emplace(property, bounds).first->second;
        all = all.united(bounds);
        const std::optional<std::vector<Value>> values = valuesOf(given);
        if (!values) {
            rows[thing].changes[property].reset();
            return;
        }
        const Value &initial = m_story.initialValue(definition(thing), property);
        for (const Value &written : *values) {
            const Value value = written.convertedTo(initial.type());
            if (value == initial)
                continue;
            auto &known = rows[thing].changes.try_emplace(property, std::in_place).first->second;
            if (known && std::ranges::count(*known, value) == 0)
                known->push_back(value);
            if (known && known->size() > mostValues)
                known.reset();
        }
    }

    const Story &m_story;
    std::map<BodyId, std::vector<const Action *>> m_actionsOnSelf;
    std::vector<ThingId> m_draggable;
    bool m_ridersTurn;
};

} // namespace

bool shapesOutline(PropertyId property)
{
    return property <= Property::angle || property == Property::frame || property == Property::picture
           || property == Property::pose;
}

bool hasChangingLayers(const Story &story)
{
    using namespace action;
    const auto isHidden = [](const Layer &layer) { return !layer.look.visible; };
    const auto restacks = [](const Action &action) {
        const auto *set = std::get_if<SetProperty>(&action.effect);
        return (set && (set->property == Property::layer || set->property == Property::z))
               || std::holds_alternative<Restack>(action.effect)
               || std::holds_alternative<SetLayer>(action.effect)
               || std::holds_alternative<Create>(action.effect);
    };
    return std::ranges::any_of(story.locations, [](const Location &it) { return !it.layers.empty(); })
           && (std::ranges::any_of(
                   story.locations,
                   [&](const Location &it) { return std::ranges::any_of(it.layers, isHidden); })
               || hasAction(story, restacks));
}

std::span<const Pose> posesOf(const Story &story, const Thing &thing)
{
    return thing.poses.empty() && thing.prototype ? story.prototypes[thing.prototype].model.poses
                                                  : thing.poses;
}

bool isAnimated(const Story &story, const Thing &thing)
{
    return std::ranges::any_of(posesOf(story, thing),
                               [](const Pose &pose) { return pose.frames.size() > 1; });
}

bool hasFramesOfSeveralSizes(const Story &story, const Thing &thing)
{
    std::optional<Size> size;
    for (const Pose &pose : posesOf(story, thing)) {
        for (const Pose::Frame &frame : pose.frames) {
            if (std::exchange(size, frame.size).value_or(frame.size) != frame.size)
                return true;
        }
    }
    return false;
}

Table<Mobility, Thing> surveyMobility(const Story &story)
{
    return MobilityAnalysis(story).rows;
}

} // namespace latchkey
