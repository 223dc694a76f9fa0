#include "play/world.h"

#include "play/evaluator.h"

#include <algorithm>

namespace latchkey {

namespace {

template <typename Read>
auto withScratchEvaluator(const World &world, ThingId self, Read read)
{
    Scope scope(world, {.self = self});
    std::uint64_t random = world.state().random;
    Evaluator evaluator(scope, random);
    auto result = read(evaluator);
    if (scope.overrun)
        result = {};
    return result;
}

} // namespace

const State::Created *World::created(ThingId thing) const
{
    return m_story.things.contains(thing) ? nullptr : &m_state.created[thing.value - m_story.things.size()];
}

const Thing &World::definition(ThingId thing) const
{
    static const Thing gone;
    const State::Created *made = created(thing);
    if (!made)
        return m_story.things[thing];
    return made->prototype ? m_story.prototypes[made->prototype].model : gone;
}

std::string World::id(ThingId thing) const
{
    const std::string &written = definition(thing).id;
    return created(thing) ? written + '#' + std::to_string(thing.value - m_story.things.size() + 1) : written;
}

PrototypeId World::prototype(ThingId thing) const
{
    const State::Created *made = created(thing);
    return made ? made->prototype : m_story.things[thing].prototype;
}

LocationId World::home(ThingId thing) const
{
    if (isWalker(thing))
        return whereabouts(thing).location;
    if (m_state.followers.contains(thing))
        return {};
    const State::Created *made = created(thing);
    return made ? made->location : m_story.things[thing].location;
}

const Value &World::property(ThingId thing, PropertyId property) const
{
    const auto changed = m_state.properties.find({thing, property});
    return changed != m_state.properties.end() ? changed->second
                                               : m_story.initialValue(definition(thing), property);
}

BodyId World::eventFor(ThingId thing, VerbId verb) const
{
    return m_story.eventFor(definition(thing), verb);
}

bool World::canBeTaken(ThingId thing) const
{
    return definition(thing).kind == ThingKind::Item && property(thing, Property::take).isTrue();
}

bool World::canBeDragged(ThingId thing) const
{
    return m_story.allowsDragging(definition(thing).kind) && property(thing, Property::draggable).isTrue()
           && isShown(thing);
}

Attachment World::attachment(ThingId thing) const
{
    const auto changed = m_state.attachments.find(thing);
    return changed != m_state.attachments.end() ? changed->second : definition(thing).attachment;
}

// A thing has one carrier, so the only circle that the search can meet leads back to its start.
std::vector<ThingId> World::ridersOf(ThingId carrier, bool turning) const
{
    std::vector<ThingId> riders;
    for (std::size_t next = 0; next <= riders.size(); ++next) {
        const ThingId holder = next == 0 ? carrier : riders[next - 1];
        const auto rides = [&](ThingId rider, Attachment attached) {
            return attached.carrier == holder && rider != carrier && (!turning || attached.turns || next > 0);
        };
        for (const auto &[rider, attached] : m_state.attachments) {
            if (rides(rider, attached))
                riders.push_back(rider);
        }
        for (const ThingId rider : m_story.riders) {
            if (rides(rider, m_story.things[rider].attachment) && !m_state.attachments.contains(rider))
                riders.push_back(rider);
        }
    }
    return riders;
}

ThingId World::holderOf(ThingId item) const
{
    const auto found = std::ranges::find(m_state.stowed, item, &State::Stowed::item);
    return found == m_state.stowed.end() ? ThingId{} : found->holder;
}

State::Whereabouts World::whereabouts(ThingId walker) const
{
    if (const auto changed = m_state.walkers.find(walker); changed != m_state.walkers.end())
        return changed->second;
    const Thing &written = m_story.things[walker];
    return {written.walker ? written.walker->start : LocationId{}, written.facing.value_or(Direction::Down)};
}

ThingId World::leaderOf(ThingId walker) const
{
    return walker == hero() ? ThingId{} : whereabouts(walker).leader;
}

bool World::isLost() const
{
    return m_state.ending && m_story.endings[m_state.ending].lost == true;
}

bool World::isHere(ThingId thing) const
{
    const LocationId location = home(thing);
    return !has(thing, Flag::Taken) && !has(thing, Flag::Removed)
           && (!location || location == m_state.location);
}

bool World::isShown(ThingId thing) const
{
    const auto isOnStage = [this](ThingId one) { return isHere(one) && (one != hero() || canWalk()); };
    if (!has(thing, Flag::Visible) || !isOnStage(thing) || !layerLookOf(thing).visible)
        return false;
    // What a walker carries about leaves the stage with it.
    const ThingId carrier = m_story.walkers.empty() ? ThingId{} : attachment(thing).carrier;
    return !isWalker(carrier) || isOnStage(carrier);
}

bool World::isInScene(ThingId thing) const
{
    return isTangible(definition(thing).kind) ? isShown(thing) : canBeDragged(thing);
}

std::vector<ThingId> World::thingsHere() const
{
    std::vector<ThingId> things = m_story.locations[m_state.location].things;
    for (const ThingId thing : m_state.followers) {
        if (m_story.things.contains(thing) && m_story.things[thing].location != m_state.location)
            things.push_back(thing);
    }
    for (std::size_t row = 0; row < m_state.created.size(); ++row) {
        if (m_state.created[row].prototype)
            things.push_back(ThingId::at(m_story.things.size() + row));
    }
    things.insert(things.end(), m_story.characters.begin(), m_story.characters.end());
    std::erase_if(things, [this](ThingId thing) { return !isHere(thing); });
    return things;
}

std::vector<ThingId> World::drawn() const
{
    std::vector<ThingId> things = thingsHere();
    std::erase_if(things, [this](ThingId thing) { return !isShown(thing); });
    stack(things, m_state.location);
    return things;
}

std::vector<ThingId> World::scene() const
{
    std::vector<ThingId> things = drawn();
    std::erase_if(things, [this](ThingId thing) {
        return !isTangible(definition(thing).kind) && !canBeDragged(thing);
    });
    return things;
}

std::vector<ThingId> World::labels() const
{
    std::vector<ThingId> things = drawn();
    std::erase_if(things, [this](ThingId thing) {
        return definition(thing).kind != ThingKind::Label || definition(thing).style.control != Control::None;
    });
    return things;
}

std::vector<ThingId> World::presentInstances(PrototypeId prototype) const
{
    std::vector<ThingId> things = m_story.prototypes[prototype].instances;
    for (std::size_t row = 0; row < m_state.created.size(); ++row) {
        if (m_state.created[row].prototype == prototype)
            things.push_back(ThingId::at(m_story.things.size() + row));
    }
    std::erase_if(things, [this](ThingId thing) { return !has(thing, Flag::Carried) && !isHere(thing); });
    for (const PrototypeId member : m_story.prototypes[prototype].members)
        std::ranges::copy(presentInstances(member), std::back_inserter(things));
    return things;
}

std::vector<std::vector<ThingId>> World::stacks(const std::vector<ThingId> &things) const
{
    std::vector<std::vector<ThingId>> stacks;
    std::map<std::pair<PrototypeId, std::vector<std::string>>, std::size_t> stackOf;
    for (const ThingId thing : things) {
        std::size_t position = stacks.size();
        if (const PrototypeId kind = prototype(thing); kind && m_story.prototypes[kind].equal) {
            std::vector<std::string> states;
            for (const PropertyId state : *m_story.prototypes[kind].equal)
                states.push_back(property(thing, state).toText());
            position = stackOf.try_emplace({kind, std::move(states)}, position).first->second;
        }
        stacks.resize(std::max(stacks.size(), position + 1));
        stacks[position].push_back(thing);
    }
    return stacks;
}

std::string World::name(ThingId thing) const
{
    const Text &written = definition(thing).name;
    const bool renamed = m_state.properties.contains({thing, Property::name});
    const std::string shown = written.empty() || renamed
                                  ? translated(property(thing, Property::name).toText())
                                  : fill(written, thing);
    return shown.empty() ? id(thing) : shown;
}

std::string World::name(LocationId location) const
{
    const Location &place = m_story.locations[location];
    return place.name.empty() ? place.id : fill(place.name);
}

const Text &World::descriptionText(ThingId thing) const
{
    const Text &own = definition(thing).description;
    const PrototypeId kind = prototype(thing);
    return own.empty() && kind ? m_story.prototypes[kind].model.description : own;
}

std::string World::labelText(ThingId label) const
{
    const auto set = m_state.properties.find({label, Property::text});
    return set != m_state.properties.end() ? translated(set->second.toShownText())
                                           : fill(descriptionText(label), label);
}

const std::string &World::scenery(LocationId location, Scenery part) const
{
    const auto changed = m_state.scenery.find({location, part});
    const std::string &own = changed != m_state.scenery.end()
                                 ? changed->second
                                 : m_story.locations[location].scenery[static_cast<std::size_t>(part)];
    const State::Sound *started = own.empty() ? loop(part) : nullptr;
    return started ? started->file : own;
}

std::string World::translated(const std::string &text) const
{
    const auto entry = m_story.glossary.find(text);
    return entry == m_story.glossary.end() ? text : entry->second;
}

std::string World::fill(const Text &text, ThingId self) const
{
    return withScratchEvaluator(*this, self, [&](Evaluator &evaluator) { return evaluator.fill(text); });
}

Value World::evaluate(const Expression &expression, ThingId self) const
{
    return withScratchEvaluator(*this, self,
                                [&](Evaluator &evaluator) { return evaluator.evaluate(expression); });
}

} // namespace latchkey
