#include "verify/rules/deriver.h"

#include <algorithm>

namespace latchkey::proving {

void Deriver::walk(const action::Walk &action, const Flow &flow)
{
    const ThingId walker = walkerOf(action.walker, flow.context);
    if (action.walker && !walker)
        return;
    const Selection targets = select(action.target, flow.context);
    Reads reads = targets.reads;
    reads.add(readsOf(action.x, flow.context));
    reads.add(readsOf(action.y, flow.context));
    for (const Subject target : targets.subjects) {
        reads.add(readsOfStand(target));
        reads.facts.insert(reads.facts.end(), {flagFact(target, Flag::Taken), fact(Fact::Kind::Hero)});
    }
    const ThingId target = targets.subjects.size() == 1 ? targets.subjects.front().thing : ThingId{};
    asPlayerOrOther(
        walker, flow.guard, [&](GuardId guard) { walkPlayer(action, target, guard, reads); },
        [&](GuardId guard) { displace(walker, guard, reads, action.target || (action.x && action.y)); });
}

void Deriver::put(const action::Put &action, const Flow &flow)
{
    const ThingId walker = walkerOf(action.walker, flow.context);
    if (action.walker && !walker)
        return;
    const auto putPlayer = [&](GuardId guard) {
        const PossiblePatches origins = playerAt(guard);
        const bool travels = origins && std::ranges::none_of(*origins, [&](PatchId origin) {
                                 return m_patches[origin].location == action.location;
                             });
        const GuardId elsewhere = travels ? guard : underOpaque(guard, {{Fact::location}}, true);
        fire({Verb::leaveLocation}, elsewhere, {});
        arrive(action.location, action.entrance, guard);
        runEntryEvents(action.location, travels ? guard : underOpaque(guard, {{Fact::location}}, true));
    };
    asPlayerOrOther(walker, flow.guard, putPlayer, [&](GuardId guard) {
        displace(walker, guard, {});
        if (!roams(walker))
            write(guard, fact(Fact::Kind::Home, walker.value), static_cast<double>(action.location.value));
    });
}

void Deriver::follow(const action::Follow &action, const Flow &flow)
{
    const ThingId leader = walkerOf(action.leader, flow.context);
    const auto lead = [&](ThingId walker, GuardId guard) {
        write(guard, fact(Fact::Kind::Leader, walker.value),
              factValueOf(leader == walker ? ThingId{} : leader));
    };
    if (const ThingId walker = walkerOf(action.walker, flow.context))
        lead(walker, flow.guard);
    for (const ThingId hero : action.walker ? std::vector<ThingId>() : m_heroes)
        lead(hero, underOpaque(flow.guard, {{fact(Fact::Kind::Hero)}}, true));
}

void Deriver::setHero(const action::SetHero &action, const Flow &flow)
{
    const ThingId next = walkerOf(action.hero, flow.context);
    if (!next || m_heroes.size() < 2)
        return;
    const FactId hero = fact(Fact::Kind::Hero);
    const GuardId guard = underOpaque(flow.guard, {{hero}}, true);
    write(guard, hero, factValueOf(next));
    for (const ThingId each : m_heroes)
        write(guard, standFact(each), {}, readsOfHome(each));
    carryPlayer(guard, std::nullopt, readsOfHome(next));
    for (const Subject item : m_items) {
        const FactId carried = flagFact(item, Flag::Carried);
        singleOut(item);
        if (item.made) {
            write(guard, carried, {}, {{carried}});
            continue;
        }
        const FactId holder = fact(Fact::Kind::Holder, item.thing.value);
        const GuardId stowed = underFact(guard, carried, true);
        write(stowed, carried, Value::truth(false));
        write(stowed, holder, {}, {{hero}});
        writeFlag(underOpaque(underFact(guard, holder, true), {{holder}}), item, Flag::Carried, true);
    }
}

void Deriver::give(const action::Give &action, const Flow &flow)
{
    const ThingId receiver = walkerOf(action.receiver, flow.context);
    const auto handOver = [&](GuardId guard) {
        forFirstCarried(action.item, {guard, flow.context}, [&](Subject item, GuardId carried) {
            writeFlag(carried, item, Flag::Carried, false);
            singleOut(item);
            if (item.thing)
                write(carried, fact(Fact::Kind::Holder, item.thing.value), factValueOf(receiver));
        });
    };
    if (receiver)
        asPlayerOrOther(receiver, flow.guard, [](GuardId) {}, handOver);
}

/// An action sets the `x` or the `y` of a walker who is adrift.
void Deriver::slide(ThingId walker, GuardId guard, const Reads &reads, bool setsBoth)
{
    const auto anywhere = [&](PatchId from) {
        if (!setsBoth)
            notePixel();
        const std::vector<PatchId> &patches = m_patches.of(m_patches[from].location);
        return std::set(patches.begin(), patches.end());
    };
    asPlayerOrOther(
        walker, guard, [&](GuardId own) { shiftPlayer(own, reads, anywhere); },
        [&](GuardId own) { displace(walker, own, reads, setsBoth); });
}

/// A walker other than the current hero gets to another point. Unless the action \a setsBoth coordinates, it
/// keeps one.
void Deriver::displace(ThingId walker, GuardId guard, Reads reads, bool setsBoth)
{
    reads.add(readsOfStand({walker}));
    bool mayBeOnAPatch = roams(walker) && !m_patches.divided().empty();
    for (const LocationId home : roams(walker) ? std::set{LocationId{}} : m_travels[walker].homes) {
        reads.add(readsOfFloors(home));
        mayBeOnAPatch |= home && m_patches.of(home).size() > 1;
    }
    if (!isAdrift({walker})) {
        for (const PropertyId coordinate : {Property::x, Property::y})
            write(guard, propertyFact({walker}, coordinate), {}, reads);
        return;
    }
    if (!setsBoth && mayBeOnAPatch)
        notePixel();
    write(guard, standFact(walker), {}, std::move(reads));
}

/// An absent \a walker is the current hero.
void Deriver::asPlayerOrOther(ThingId walker, GuardId guard, const std::function<void(GuardId)> &asPlayer,
                              const std::function<void(GuardId)> &asOther)
{
    const bool isHero = walker ? std::ranges::count(m_heroes, walker) > 0 : !m_heroes.empty();
    if (isHero && (!walker || m_heroes.size() == 1)) {
        asPlayer(guard);
    } else if (isHero) {
        asPlayer(underOpaque(guard, {{fact(Fact::Kind::Hero)}}, true));
        asOther(underOpaque(guard, {{fact(Fact::Kind::Hero)}}, true));
    } else if (walker) {
        asOther(guard);
    }
}

void Deriver::addFollowers()
{
    for (const auto &[walker, travels] : m_travels) {
        if (travels.leaders.empty() || m_heroes == std::vector{walker})
            continue;
        m_place = m_story.things[walker].place;
        Reads reads;
        for (const ThingId leader : travels.leaders)
            reads.add(readsOfStand({leader}));
        displace(walker, underFact(Guard::root, fact(Fact::Kind::Leader, walker.value), true),
                 std::move(reads));
    }
}

/// Absent if \a walker is, or means no walker.
ThingId Deriver::walkerOf(const ThingRef &walker, const Context &context)
{
    const std::vector<Subject> subjects = matching(walker, context);
    return !subjects.empty() && m_travels.contains(subjects.front().thing) ? subjects.front().thing
                                                                           : ThingId{};
}

FactId Deriver::standFact(ThingId walker)
{
    return fact(m_travels[walker].leaders.empty() ? Fact::Kind::Stand : Fact::Kind::Escort, walker.value);
}

/// What tells the location of \a thing, if it is a walker.
Reads Deriver::readsOfHome(ThingId thing)
{
    if (!m_travels.contains(thing))
        return {};
    if (m_heroes == std::vector{thing})
        return {{Fact::location}};
    if (std::ranges::count(m_heroes, thing) > 0)
        return {{standFact(thing), Fact::location, fact(Fact::Kind::Hero)}};
    return {{roams(thing) ? standFact(thing) : fact(Fact::Kind::Home, thing.value)}};
}

/// What tells where \a subject stands, as exactly as that can matter.
Reads Deriver::readsOfStand(Subject subject)
{
    Reads reads = readsOfHome(subject.thing);
    if (isAdrift(subject)) {
        reads.facts.push_back(standFact(subject.thing));
    } else if (definition(subject).walker) {
        reads.add({{propertyFact(subject, Property::x), propertyFact(subject, Property::y)}});
    } else {
        const Looks &looks = m_rules.fairness.hits.looks();
        for (const PropertyId property : looks.mobility(specimenOf(subject)).changes | std::views::keys)
            reads.facts.push_back(propertyFact(subject, property));
    }
    return reads;
}

/// The flags of the switched floors and obstacles. An absent \a location means all.
Reads Deriver::readsOfFloors(LocationId location)
{
    Reads reads;
    const auto add = [&](LocationId each) {
        for (const ThingId shape : m_story.locations[each].shapes) {
            if (m_story.things[shape].isSwitched && m_story.things[shape].kind != ThingKind::Zone)
                reads.facts.push_back(flagFact({shape}, Flag::Active));
        }
    };
    if (location)
        add(location);
    else
        std::ranges::for_each(m_story.locations.ids(), add);
    return reads;
}

bool Deriver::isAdrift(Subject subject) const
{
    const std::optional<Walker> &walker = definition(subject).walker;
    return walker && walker->isAdrift;
}

/// Whether \a walker may get to any location.
bool Deriver::roams(ThingId walker) const
{
    return !m_travels.at(walker).leaders.empty() || std::ranges::count(m_heroes, walker) > 0;
}

} // namespace latchkey::proving
