#include "verify/rules/deriver.h"

#include "play/rebind.h"

#include <algorithm>

namespace latchkey::proving {

void Deriver::derive()
{
    survey();
    surveyStage();
    surveyTriggers();
    surveyWalkers();
    surveyCalls();
    addWalks();
    for (const Subject target : m_subjects) {
        if (isTangible(definition(target).kind))
            addCommandsOn(target);
    }
    if (m_triggers.contains(Verb::click))
        addCommand({.verb = Verb::click});

    std::set<std::pair<Subject, Subject>> pairs;
    for (const Subject target : m_subjects) {
        if (m_isTooLarge)
            return;
        for (const Subject item : itemsWorthUsingWith(target))
            pairs.emplace(target, item);
    }
    addTriggeredPairs(pairs);
    for (const auto &[target, item] : pairs) {
        if (definition(item).kind == ThingKind::Item && isTangible(definition(target).kind)
            && (item != target || item.made))
            addCommand({Verb::useWith, target, item});
    }

    addDrags();
    addKeys();

    addSheets(Guard::root);
    addGoal();
    addFollowers();
    addTicks();
    // The opening's rules are added last. It is also walked here, and its rules discarded, to find the menus
    // and waits that it leaves behind, since those are part of play.
    const std::size_t beforeOpening = m_rules.rules.size();
    addOpening();
    m_rules.rules.resize(beforeOpening);
    addDeferred();
    addRiders(0);
    if (m_isTooLarge)
        return;
    findSymmetries(m_rules, m_remarks);
    // Whether a command runs away, and so is refused, may depend on any condition.
    if (m_runaway) {
        m_place = *m_runaway;
        addStrays();
        write(Guard::root, Fact::runaway, {}, readSince(1));
    }
    if (m_rules.beyondProof) {
        m_place = m_rules.beyondProof->place;
        Reads everything = readSince(1);
        everything.facts.push_back(Fact::clock);
        everything.add(readsOfFloors());
        write(Guard::root, Fact::beyond, {}, std::move(everything));
    }
    m_remarks.firstOpeningRule = m_rules.rules.size();
    addOpening();
    addRiders(m_remarks.firstOpeningRule);
}

void Deriver::addCommandsOn(Subject target)
{
    for (const VerbId verb : m_story.verbs.ids()) {
        const bool mayTake = verb == Verb::take && definition(target).kind == ThingKind::Item
                             && (m_changingProperties.contains(Property::take)
                                 || m_story.initialValue(definition(target), Property::take).isTrue());
        const bool mayAct =
            mayTake || m_triggers.contains(verb) || m_story.eventFor(definition(target), verb);
        if (Verb::isPlayers(verb) && mayAct && verb != Verb::useWith)
            addCommand({verb, target});
    }
}

// Walks the event with no item. If that writes nothing, only the items that the event asks for can have an
// effect.
std::set<Subject> Deriver::itemsWorthUsingWith(Subject target)
{
    const BodyId event = m_story.eventFor(definition(target), Verb::useWith);
    if (!event)
        return {};
    const std::size_t rules = m_rules.rules.size();
    m_itemsAskedFor.clear();
    m_usedWasRead = false;
    m_actions = 0;
    runAs(event, Guard::root, {.self = target});
    const bool takesAny = m_usedWasRead || m_rules.rules.size() > rules;
    m_rules.rules.resize(rules);
    return takesAny ? std::set(m_items.begin(), m_items.end()) : m_itemsAskedFor;
}

// Without a trigger, `use I with T` that falls to I's event is the same as `use T with I`.
void Deriver::addTriggeredPairs(std::set<std::pair<Subject, Subject>> &pairs)
{
    const auto triggers = m_triggers.find(Verb::useWith);
    if (triggers == m_triggers.end())
        return;
    const auto candidates = [this](const ThingRef &things, const std::vector<Subject> &all) {
        return things && !isBound(things) ? matching(things, {}) : all;
    };
    for (const auto &[sheet, block] : triggers->second) {
        for (const Condition &condition : m_story.blocks[block].conditions) {
            const auto *on = std::get_if<condition::On>(&condition.test);
            if (!on || on->verb != Verb::useWith)
                continue;
            for (const Subject target : candidates(on->target, m_subjects)) {
                for (const Subject item : candidates(on->item, m_items)) {
                    spend();
                    if (m_isTooLarge)
                        return;
                    pairs.insert({{target, item}, {item, target}});
                }
            }
        }
    }
}

void Deriver::addCommand(const Stimulus &stimulus)
{
    if (m_isTooLarge)
        return;
    for (const Station &station : stationsOf(stimulus))
        addCommand(stimulus, false, station);
    if (stimulus.target && definition(stimulus.target).kind == ThingKind::Item
        && stimulus.verb != Verb::dragTo)
        addCommand(stimulus, true, {});
}

void Deriver::addCommand(const Stimulus &stimulus, bool carried, const Station &station)
{
    const Move move{.verb = stimulus.verb,
                    .target = stimulus.target,
                    .item = stimulus.item,
                    .targetIsCarried = carried,
                    .location = station.location,
                    .patch = station.patch};
    addMove(move, [&] {
        const GuardId reached = underStation(underReach(move), move, station);
        const GuardId guard = carried ? reached : underHit(reached, move.target);
        if (move.verb != Verb::click
            || (move.target && m_story.eventFor(definition(move.target), move.verb))) {
            dispatch(stimulus, carried, guard);
            return;
        }
        // A click that nothing handles is a `take` or a `look`, which are moves of their own.
        const std::size_t firstGuard = m_rules.guards.size();
        const std::size_t firstRule = m_rules.rules.size();
        if (fire(stimulus, guard, move.location) && move.target) {
            Reads reads = readSince(firstGuard);
            reads.facts.push_back(propertyFact(move.target, Property::take));
            for (const VerbId verb : {Verb::take, Verb::look})
                dispatch({verb, move.target}, carried, underOpaque(guard, reads));
        }
        // A click on the bare ground first walks to wherever it fell.
        if (!move.target && m_rules.rules.size() > firstRule && !m_patches.divided().empty())
            notePixel();
    });
}

void Deriver::addMove(Move move, const std::function<void()> &addRules)
{
    m_place = move.target ? definition(move.target).place : Place{};
    m_move = m_rules.moves.add(std::move(move));
    m_actions = 0;
    m_displacements.clear();
    addRules();
    m_move = {};
}

// Moves share their first guard, so that RelaxedReachability can skip a whole location with one test.
GuardId Deriver::underLocationOf(const Move &move)
{
    GuardId &shared = m_underLocation[move.location];
    shared = shared ? shared : underLocations(Guard::root, {move.location});
    const bool isDivided = m_patches.of(move.location).size() > 1;
    return move.patch && isDivided ? underPatches(shared, {move.patch}) : shared;
}

GuardId Deriver::underReach(const Move &move)
{
    GuardId guard = Guard::root;
    if (move.target.made) {
        guard = underFact(guard, flagFact(move.target, Flag::Carried), true, Test::Kind::Exists);
        guard = underOpaque(guard, {{Fact::location}}, true);
        if (!move.targetIsCarried)
            guard = underShown(guard, move.target, {});
    } else if (move.targetIsCarried) {
        GuardId &shared = m_underCarrying[move.target];
        guard = shared = shared ? shared : underFlag(guard, move.target, Flag::Carried, true);
    } else if (move.target) {
        if (move.location)
            guard = underLocationOf(move);
        else if (definition(move.target).follows && definition(move.target).location)
            guard = underFact(guard, fact(Fact::Kind::Follows, move.target.thing.value), true);
        guard = underInScene(guard, move.target, move.location);
    }
    if (move.verb == Verb::dragTo)
        return underLifted(guard, move);
    if (move.item.made)
        guard = underFact(guard, flagFact(move.item, Flag::Carried), true, Test::Kind::Exists);
    return move.item ? underFlag(guard, move.item, Flag::Carried, true) : guard;
}

/// Tests that \a subject is in the scene, given that it lies in the player's location. That is \a location,
/// if it is known.
GuardId Deriver::underInScene(GuardId parent, Subject subject, LocationId location)
{
    GuardId guard = underShown(parent, subject, location);
    guard = underFlag(guard, subject, Flag::Visible, true);
    guard = underFlag(guard, subject, Flag::Removed, false);
    return definition(subject).kind == ThingKind::Item ? underFlag(guard, subject, Flag::Taken, false)
                                                       : guard;
}

void Deriver::dispatch(const Stimulus &stimulus, bool carried, GuardId guard)
{
    if (stimulus.verb == Verb::take && carried)
        return;
    Context context{stimulus.target, stimulus.item};
    BodyId event = m_story.eventFor(definition(stimulus.target), stimulus.verb);
    if (!event && stimulus.verb == Verb::useWith && carried) {
        std::swap(context.self, context.used);
        event = m_story.eventFor(definition(stimulus.item), stimulus.verb);
    }
    if (event) {
        const GuardId atItsEnd = runAs(event, guard, context).guard;
        if (stimulus.verb == Verb::take)
            take(stimulus.target, underFlag(atItsEnd, stimulus.target, Flag::Taken, false));
    }
    const std::size_t first = m_rules.guards.size();
    const bool mayTrigger = fire(stimulus, guard, m_rules.moves[m_move].location);
    if (!event && stimulus.verb == Verb::take)
        take(stimulus.target, mayTrigger ? underOpaque(guard, readSince(first)) : guard);
}

void Deriver::take(Subject item, GuardId guard)
{
    if (m_changingProperties.contains(Property::take))
        pickUp(item, underOpaque(guard, {{propertyFact(item, Property::take)}}));
    else if (m_story.initialValue(definition(item), Property::take).isTrue())
        pickUp(item, guard);
}

void Deriver::addChoices(MenuId menu, Subject self)
{
    const std::vector<Choice> &choices = m_story.menus[menu].choices;
    Reads offers;
    for (const Choice &choice : choices) {
        addMove({.target = self, .menu = menu, .choice = &choice}, [&] {
            m_place = m_story.bodies[choice.body].place;
            GuardId guard = underMenu(menu);
            const std::size_t first = m_rules.guards.size();
            const FactId chosen = choice.once ? fact(Fact::Kind::Chosen, choice.once.value) : FactId{};
            if (chosen)
                guard = underFact(guard, chosen, false);
            if (const Rebind peeking(m_isPeeking, true); choice.condition)
                guard = under(guard, *choice.condition, true, {.self = self});
            offers.add(readSince(first));
            if (chosen)
                write(guard, chosen, 1.0);
            if (choice.then != Choice::Then::Stay)
                write(guard, Fact::menus);
            runAs(choice.body, guard, {.self = self});
        });
    }
    // A menu with nothing to offer closes by itself.
    if (std::ranges::all_of(choices, [](const Choice &choice) { return choice.once || choice.condition; })) {
        m_rules.selfClosing.insert(menu);
        write(underMenu(menu), Fact::menus, {}, offers);
    }
}

void Deriver::addSheets(GuardId guard)
{
    std::map<SheetId, std::vector<LocationId>> users;
    for (const LocationId location : m_story.locations.ids()) {
        if (const SheetId sheet = m_story.locations[location].sheet)
            users[sheet].push_back(location);
    }
    for (const auto &[sheet, locations] : users) {
        m_actions = 0;
        runAs(m_story.sheets[sheet].body, underLocations(guard, locations), {});
    }
}

void Deriver::addGoal()
{
    const Goal &goal = m_rules.goal;
    const Rebind peeking(m_isPeeking, true);
    m_place = {};
    if (goal.kind == Goal::Kind::Locations)
        write(underLocations(Guard::root, goal.locations), Fact::won);
    else if (goal.kind == Goal::Kind::Condition)
        write(under(Guard::root, goal.condition, true, {}), Fact::won);
}

// Adds the rules of menus, resumed waits and `gotoLater`s up to a fixed point, since each may lead to more of
// any kind.
void Deriver::addDeferred()
{
    const auto addNew = [](const auto &all, auto &done, auto add) {
        const std::size_t before = done.size();
        for (const auto &each : all) {
            if (done.insert(each).second)
                add(each);
        }
        return done.size() > before;
    };
    decltype(m_menus) menus;
    decltype(m_resumptions) resumptions;
    decltype(m_destinations) destinations;
    for (bool grew = true; grew;) {
        grew = addNew(m_menus, menus, [this](const auto &open) {
            const auto &[menu, self] = open;
            if (m_story.menus[menu].question)
                addAnswers(menu, self);
            else
                addChoices(menu, self);
        });
        grew |= addNew(m_resumptions, resumptions, [this](const auto &resumption) {
            const auto &[mark, self, used] = resumption;
            addResumption(mark, self, used);
        });
        grew |= addNew(m_destinations, destinations, [this](LocationId to) { travel(to, Guard::root); });
    }
    // Every turn resets the `once` and `every` conditions that it did not reach.
    for (const MarkId mark : m_onces)
        write(Guard::root, fact(Fact::Kind::Reached, mark.value));
}

void Deriver::addResumption(MarkId id, Subject self, Subject used)
{
    const Rebind resumed(m_resumed, id);
    const Mark &mark = m_story.marks[id];
    m_place = m_story.bodies[mark.body].actions[mark.position - 1].place;
    m_actions = 0;
    const GuardId pending =
        underFact(Guard::root, fact(Fact::Kind::Pending, id.value), true, Test::Kind::Exists);
    runAs(mark.body, underOpaque(pending, {{Fact::clock}}, true), {self, used}, mark.position);
}

void Deriver::addOpening()
{
    const GuardId guard = under(Guard::root, "never", {.kind = Test::Kind::Never});
    for (const ThingId thing : m_story.things.ids()) {
        m_actions = 0;
        if (m_story.things[thing].prototype)
            announce(Verb::create, {.thing = thing}, guard);
    }
    enter(m_story.config.start, {}, guard);
    for (const LocationId destination : std::set(m_destinations))
        travel(destination, guard);
    addSheets(guard);
}

} // namespace latchkey::proving
