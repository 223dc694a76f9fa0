#include "verify/rules/deriver.h"

#include "model/overloaded.h"
#include "play/rebind.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// The actions that change nothing that a condition can read. A StopLoop is accounted for by its loop.
template <typename Action>
concept Unreadable = OneOf<Action, action::Print, action::PlaySound, action::StopLoop, action::Pause,
                           action::ShowPicture, action::Fade, action::StartSound, action::StopSound,
                           action::SetVolume, action::Turn, action::MoveCamera>;

} // namespace

void Deriver::perform(const Action &action, Flow &flow)
{
    using namespace action;
    const GuardId guard = flow.guard;
    const Context &context = flow.context;
    addCallsIn(action, flow);
    std::visit(
        Overloaded{
            [](const Unreadable auto &) {},
            [&](const GotoLater &later) { planTravel(later, flow); },
            [&](const CallFunction &function) { call(function.name, function.arguments, flow); },
            [&](const Return &result) {
                write(guard, fact(Fact::Kind::Returned), {}, readsOf(result.value, context));
            },
            [&](const Reset &all) { reset(all, guard); },
            [&](const Animate &pose) { animate(pose, flow); },
            [&](const Restack &order) {
                forEach(order.thing, flow,
                        [this](Subject subject, GuardId picked) { restack(subject, picked); });
            },
            [&](const SetLayer &set) { setLayer(set, flow); },
            [&](const Walk &go) { walk(go, flow); },
            [&](const Put &place) { put(place, flow); },
            [&](const Follow &join) { follow(join, flow); },
            [&](const SetHero &set) { setHero(set, flow); },
            [&](const Give &hand) { give(hand, flow); },
            [&](const EditCells &edit) { editCells(edit, flow); },
            [&](const Attach &join) { attach(join, flow); },
            [&](const Snap &) { snap(flow); },
            [&](const Scroll &) { noteBeyondProof(m_place, "scroll"); },
            [&](const UseCheckpoint &use) {
                if (use.loads)
                    noteBeyondProof(m_place, "loadGame");
            },
            [&](const Require &require) {
                flow.guard = under(require.condition, flow);
                flow.mayStop |= flow.guard != guard;
            },
            [&](const Goto &go) {
                fire({Verb::leaveLocation}, guard, {});
                enter(go.location, go.entrance, guard);
            },
            [&](const EndGame &end) {
                const Goal &goal = m_rules.goal;
                write(guard, goal.isWonBy(end.ending)
                                 ? Fact::won
                                 : (goal.isLostBy(m_story, end.ending) ? Fact::lost : Fact::ended));
                if (!m_waits.empty())
                    write(guard, Fact::clock);
                flow.guard = {};
            },
            [&](const Clue &clue) { flow.guard = underClue(guard, clue.known, context); },
            [&](const SetScenery &set) {
                if (set.part != Scenery::Background || m_story.config.stage)
                    return;
                const FactId backgrounds = fact(Fact::Kind::Backgrounds);
                write(guard, backgrounds, {},
                      {set.location ? std::vector{backgrounds} : std::vector{backgrounds, Fact::location}});
            },
            [&](const AddToInventory &add) {
                forEach(add.item, flow, [this](Subject item, GuardId picked) { pickUp(item, picked); });
            },
            [&](const DropFromInventory &drop) {
                forFirstCarried(drop.item, flow,
                                [this](Subject item, GuardId carried) { discard(item, carried); });
            },
            [&](const ReplaceInInventory &swap) { replace(swap, flow); },
            [&](const SetFlag &set) { setFlag(set, flow); },
            [&](const SetVariable &set) { setVariable(set, flow); },
            [&](const ResetVariable &local) {
                write(guard, fact(Fact::Kind::Variable, local.variable.value),
                      m_story.variables[local.variable].initial);
                m_assigned.push_back(local.variable);
            },
            [&](const SetProperty &set) {
                forEach(set.thing, flow, [&](Subject subject, GuardId picked) {
                    if (set.property <= Property::y && isAdrift(subject))
                        slide(subject.thing, picked, readsOf(set.value, context), false);
                    else if (m_story.config.realTime
                             && (set.property == Property::frame || set.property == Property::pose))
                        showFrame(subject, underOpaque(picked, readsOf(set.value, context), true));
                    else
                        setProperty(subject, set.property, set.value, picked, context);
                });
            },
            [&](const SetText &set) {
                forEach(set.label, flow, [&](Subject label, GuardId picked) {
                    write(picked, propertyFact(label, Property::text), {}, readsOf(set.text, context));
                });
            },
            [&](const SetGroupActive &set) {
                const FactId group = fact(Fact::Kind::Group, set.group.value);
                if (set.value)
                    write(guard, group, Value::truth(*set.value));
                else
                    write(guard, group, {}, {{group}});
            },
            [&](const action::Move &shift) { move(shift, flow); },
            [&](const Create &make) { create(make, flow); },
            [&](const Destroy &end) {
                forEach(end.thing, flow,
                        [this](Subject subject, GuardId picked) { destroy(subject, picked); });
            },
            [&](const RunBlock &block) { runBlock(m_story.blocks[block.block], flow); },
            [&](const Call &call) { run(call.event, flow); },
            [&](const Cutscene &cutscene) { run(cutscene.body, flow); },
            [&](const Include &include) {
                runAs(m_story.sheets[include.sheet].body, underOpaque(guard, {}, true), {});
            },
            [&](const Wait &wait) {
                write(guard, fact(Fact::Kind::Pending, wait.mark.value), {}, readsOf(wait.seconds, context));
                m_resumptions.emplace(wait.mark, context.self, context.used);
                m_remarks.durations[wait.mark] = constantNumberOf(wait.seconds);
                singleOut(context.self);
                singleOut(context.used);
                flow.suspended = true;
            },
            [&](const OfferChoices &offer) {
                write(guard, Fact::menus, static_cast<double>(offer.menu.value));
                m_menus.emplace(offer.menu, context.self);
                singleOut(context.self);
                if (context.self.made)
                    m_menus.emplace(offer.menu, Subject{});
            },
        },
        action.effect);
}

void Deriver::forEach(const ThingRef &things, const Flow &flow,
                      const std::function<void(Subject, GuardId)> &change)
{
    const Selection selection = select(things, flow.context);
    const GuardId guard =
        selection.reads.facts.empty() ? flow.guard : underOpaque(flow.guard, selection.reads, true);
    for (const Subject subject : selection.subjects)
        change(subject, guard);
}

void Deriver::forFirstCarried(const ThingRef &items, const Flow &flow,
                              const std::function<void(Subject, GuardId)> &change)
{
    std::vector<Subject> candidates = matchingItems(items, flow.context);
    GuardId guard = flow.guard;
    if (candidates.size() > 1 || std::ranges::any_of(candidates, [](Subject item) { return !item.thing; })) {
        Reads reads{{fact(Fact::Kind::Order)}};
        for (const Subject item : candidates)
            reads.facts.push_back(flagFact(item, Flag::Carried));
        guard = underOpaque(guard, std::move(reads), true);
        std::ranges::sort(candidates);
        if (guard)
            m_remarks.firstPicks.emplace_back(candidates, m_rules.guards[guard].test);
    }
    for (const Subject item : candidates)
        change(item, underFlag(guard, item, Flag::Carried, true));
}

void Deriver::enter(LocationId location, const std::optional<Entrance> &entrance, GuardId guard)
{
    arrive(location, entrance, guard);
    runEntryEvents(location, guard);
}

void Deriver::runEntryEvents(LocationId location, GuardId guard)
{
    const std::size_t firstGuard = m_rules.guards.size();
    const std::size_t firstRule = m_rules.rules.size();
    if (m_story.locations[location].fresh)
        remake(location, guard);
    for (const ThingId thing : m_story.locations[location].things) {
        if (m_story.things[thing].follows)
            write(guard, fact(Fact::Kind::Follows, thing.value), Value::truth(true));
    }
    if (const BodyId event = m_story.locations[location].enterEvent)
        runAs(event, guard, {});
    const bool mayLeave =
        std::ranges::count(m_rules.rules | std::views::drop(firstRule), Fact::location, &Rule::fact) > 0;
    fire({Verb::enter}, mayLeave ? underOpaque(guard, readSince(firstGuard)) : guard, location);
}

void Deriver::planTravel(const action::GotoLater &action, const Flow &flow)
{
    const FactId destination = fact(Fact::Kind::Destination);
    Reads reads = readsOf(action.name, flow.context);
    reads.facts.push_back(destination);
    if (!action.location || action.name) {
        reads.facts.push_back(Fact::location);
        write(flow.guard, destination, {}, std::move(reads));
        m_destinations.insert(m_story.locations.ids().begin(), m_story.locations.ids().end());
    } else if (const LocationId to{action.location.value + action.offset}; m_story.locations.contains(to)) {
        write(flow.guard, destination, to.value + 1.0, std::move(reads));
        m_destinations.insert(to);
    }
}

/// What the end of a turn does if a `gotoLater` has asked for \a location. It may do so several times.
void Deriver::travel(LocationId location, GuardId guard)
{
    const FactId destination = fact(Fact::Kind::Destination);
    m_place = m_story.locations[location].place;
    m_actions = 0;
    guard = underOpaque(underValue(guard, destination, location.value + 1.0), {}, true);
    fire({Verb::leaveLocation}, guard, {});
    write(guard, destination, 0.0);
    if (!m_waits.empty())
        write(guard, Fact::clock);
    enter(location, {}, guard);
}

void Deriver::reset(const action::Reset &action, GuardId guard)
{
    if (action.part == action::Reset::Part::Groups) {
        for (const GroupId id : m_story.groups.ids())
            write(guard, fact(Fact::Kind::Group, id.value), Value::truth(m_story.groups[id].active));
        return;
    }
    for (const VariableId id : m_story.variables.ids()) {
        if (m_story.variables[id].scope == Variable::Scope::Global && !m_story.variables[id].persistent)
            write(guard, fact(Fact::Kind::Variable, id.value), m_story.variables[id].initial);
    }
}

void Deriver::pickUp(Subject item, GuardId guard)
{
    if (definition(item).kind != ThingKind::Item)
        return;
    guard = underFlag(underFlag(guard, item, Flag::Carried, false), item, Flag::Removed, false);
    writeFlag(guard, item, Flag::Carried, true);
    writeFlag(guard, item, Flag::Taken, true);
}

void Deriver::replace(const action::ReplaceInInventory &action, const Flow &flow)
{
    forFirstCarried(action.oldItem, flow, [&](Subject oldItem, GuardId carried) {
        forEach(action.newItem, {carried, flow.context}, [&](Subject newItem, GuardId guard) {
            if ((oldItem == newItem && oldItem.thing) || definition(newItem).kind != ThingKind::Item)
                return;
            m_remarks.replacements.emplace_back(oldItem, newItem);
            singleOut(oldItem);
            singleOut(newItem);
            guard = underFlag(guard, newItem, Flag::Removed, false);
            pickUp(newItem, guard);
            discard(oldItem, guard);
        });
    });
}

void Deriver::setFlag(const action::SetFlag &action, const Flow &flow)
{
    forEach(action.thing, flow, [&](Subject subject, GuardId guard) {
        const FactId flag = flagFact(subject, action.flag);
        singleOut(subject);
        if (action.flag == Flag::Removed && hasDestroyHandler(subject))
            announce(Verb::destroy, subject, underOpaque(guard, {{flag, flagFact(subject, Flag::Carried)}}));
        if (action.value)
            writeFlag(guard, subject, action.flag, *action.value);
        else
            write(guard, flag, {}, {{flag}});
        if (action.flag == Flag::Active && definition(subject).isSwitched)
            landHeroes(subject.thing, guard);
    });
}

void Deriver::setVariable(const action::SetVariable &action, const Flow &flow)
{
    std::optional<Value> value;
    if (action.value.op == Operator::Constant)
        value = action.value.constant.convertedTo(m_story.variables[action.variable].initial.type());
    write(flow.guard, fact(Fact::Kind::Variable, action.variable.value), value,
          readsOf(action.value, flow.context));
    m_assigned.push_back(action.variable);
    if (m_isTooLarge)
        return;
    lastRule().formula = &action.value;
    lastRule().self = flow.context.self.thing;
}

// A name or text is never treated as a constant write. Once set, it replaces the story's own text, so setting
// it is a change even if the value equals the initial one.
void Deriver::setProperty(Subject subject, PropertyId property, const Expression &value, GuardId guard,
                          const Context &context)
{
    std::optional<Value> constant;
    Reads reads = readsOf(value, context);
    if (subject.made)
        reads.facts.push_back(flagFact(subject, Flag::Removed));
    else if (value.op == Operator::Constant && property != Property::name && property != Property::text)
        constant = value.constant.convertedTo(m_story.initialValue(definition(subject), property).type());
    write(guard, propertyFact(subject, property), constant, std::move(reads));
    if (!guard || m_isTooLarge || subject.made)
        return;
    lastRule().formula = &value;
    lastRule().self = context.self.thing;
}

void Deriver::editCells(const action::EditCells &action, const Flow &flow)
{
    Reads reads = readsOf(action.target, flow.context);
    reads.add(readsOf(action.value, flow.context));
    for (const Expression &position : action.at)
        reads.add(readsOf(position, flow.context));
    overwrite(action.target, reads, flow);
}

/// Writes a value that no formula gives into the variable or property \a target.
void Deriver::overwrite(const Expression &target, const Reads &reads, const Flow &flow)
{
    if (target.variable) {
        write(flow.guard, fact(Fact::Kind::Variable, target.variable.value), {}, reads);
        return;
    }
    forEach(target.thing, flow, [&](Subject subject, GuardId guard) {
        Reads all = reads;
        if (subject.made)
            all.facts.push_back(flagFact(subject, Flag::Removed));
        write(guard, propertyFact(subject, target.property), {}, std::move(all));
    });
}

void Deriver::move(const action::Move &action, const Flow &flow)
{
    forEach(action.thing, flow, [&](Subject subject, GuardId guard) {
        Reads reads;
        for (const auto &[property, value] : {std::pair(Property::x, &action.x), {Property::y, &action.y}}) {
            if (*value && isAdrift(subject))
                reads.add(readsOf(**value, flow.context));
            else if (*value)
                setProperty(subject, property, **value, guard, flow.context);
        }
        if (isAdrift(subject))
            slide(subject.thing, guard, reads, action.x && action.y);
    });
}

// Creating reads all created instances, because they decide which row the new one gets, and so its order
// among picked instances.
void Deriver::create(const action::Create &action, Flow &flow)
{
    const Rebind iterations(m_iterations, m_iterations);
    const GuardId guard =
        action.source ? underPicks(flow.guard, {&action.source, 1}, {}, flow.context) : flow.guard;
    m_iterations *= action.source ? static_cast<double>(m_subjects.size()) : 1;
    const Subject made{.made = action.prototype};
    Reads reads;
    for (const PrototypeId prototype : m_creatable)
        reads.facts.push_back(fact(Fact::Kind::Made, prototype.value));
    const Thing &model = definition(made);
    if (!action.carried || model.kind != ThingKind::Item || model.flags.has(Flag::Removed))
        reads.facts.push_back(Fact::location);
    write(guard, flagFact(made, Flag::Visible), {}, std::move(reads));
    if (m_isTooLarge)
        return;
    lastRule().creates = true;
    for (const auto &[property, given] : {std::pair{Property::x, &action.x},
                                          {Property::y, &action.y},
                                          {Property::angle, &action.angle},
                                          {Property::layer, &action.layer}}) {
        if (*given)
            setProperty(made, property, **given, guard, flow.context);
    }
    if (action.layer)
        write(guard, propertyFact(made, Property::layer), {}, {{Fact::location}});
    if (m_story.config.realTime)
        restack(made, guard);
    if (action.source)
        flow.context.picks.erase(action.prototype);
    else
        flow.context.picks[action.prototype] = made;
    announce(Verb::create, made, guard);
}

void Deriver::destroy(Subject subject, GuardId guard)
{
    guard = underOpaque(guard, {{flagFact(subject, Flag::Removed), flagFact(subject, Flag::Carried)}});
    announce(Verb::destroy, subject, guard);
    writeFlag(guard, subject, Flag::Carried, false);
    writeFlag(guard, subject, Flag::Removed, true);
}

void Deriver::discard(Subject item, GuardId guard)
{
    if (hasDestroyHandler(item))
        announce(Verb::destroy, item, underFlag(guard, item, Flag::Removed, true));
    writeFlag(guard, item, Flag::Carried, false);
}

/// Whether anything may run when a classic action takes \a subject away for good.
bool Deriver::hasDestroyHandler(Subject subject) const
{
    const Thing &thing = definition(subject);
    return thing.prototype && (m_story.eventFor(thing, Verb::destroy) || m_triggers.contains(Verb::destroy));
}

} // namespace latchkey::proving
