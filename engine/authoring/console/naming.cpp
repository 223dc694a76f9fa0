#include "console/naming.h"

#include "console/tr.h"
#include "format/tree/diagnostic.h"
#include "media/files/names.h"

#include <algorithm>

namespace latchkey {

using console::Tr;

namespace {

enum class Fit : std::uint8_t { None, Beginning, Whole };

/// The carried things in their order, then the scene from the top.
std::vector<ThingId> inReach(const World &world)
{
    std::vector<ThingId> things = world.state().inventory;
    const std::vector<ThingId> scene = world.scene();
    things.insert(things.end(), scene.rbegin(), scene.rend());
    return things;
}

ThingId exactly(const World &world, const std::vector<ThingId> &things, const std::string &name)
{
    const auto byId = std::ranges::find(things, name, [&](ThingId thing) { return world.id(thing); });
    if (byId != things.end() || name.find('/') == std::string::npos)
        return byId != things.end() ? *byId : ThingId{};
    const auto found = std::ranges::find_if(
        things, [&](ThingId thing) { return std::ranges::count(spellingsOf(world, thing), name) > 0; });
    return found != things.end() ? *found : ThingId{};
}

/// Maps every spelling to the thing that exactly() finds for it.
std::unordered_map<std::string, ThingId> meanings(const World &world, const std::vector<ThingId> &things)
{
    std::unordered_map<std::string, ThingId> meanings;
    for (const ThingId thing : things)
        meanings.try_emplace(world.id(thing), thing);
    for (const ThingId thing : things) {
        for (const std::string &spelling : spellingsOf(world, thing))
            meanings.try_emplace(spelling, thing);
    }
    return meanings;
}

Fit fitOf(const World &world, ThingId thing, const QStringList &parts)
{
    const PrototypeId prototype = world.prototype(thing);
    if (!prototype)
        return Fit::None;
    Fit best = Fit::None;
    for (const std::vector<PropertyId> &states : world.story().prototypes[prototype].identify) {
        Fit fit = std::ssize(states) == parts.size() ? Fit::Whole : Fit::None;
        for (qsizetype index = 0; index < parts.size() && fit != Fit::None; ++index) {
            const std::string written = world.property(thing, states[index]).toShownText();
            const auto fitTo = [&](const std::string &value) {
                const QString folded = foldedName(QString::fromStdString(value));
                return folded == parts[index]
                           ? Fit::Whole
                           : (folded.startsWith(parts[index]) ? Fit::Beginning : Fit::None);
            };
            fit = std::min(fit, std::max(fitTo(written), fitTo(world.translated(written))));
        }
        best = std::max(best, fit);
    }
    return best;
}

std::vector<ThingId> bestFits(const World &world, const std::vector<ThingId> &things, const QString &name)
{
    const QStringList parts = foldedName(name).split(u'.');
    std::vector<ThingId> fitting;
    if (parts.contains(QString()))
        return fitting;
    Fit best = Fit::Beginning;
    for (const ThingId thing : things) {
        const Fit fit = fitOf(world, thing, parts);
        if (fit > best)
            fitting.clear();
        if (fit >= best)
            fitting.push_back(thing);
        best = std::max(best, fit);
    }
    return fitting;
}

} // namespace

QStringList unicodeForms(const QString &name)
{
    QStringList forms{name, name.normalized(QString::NormalizationForm_C),
                      name.normalized(QString::NormalizationForm_D)};
    forms.removeDuplicates();
    return forms;
}

std::array<std::string, 3> spellingsOf(const World &world, ThingId thing)
{
    const std::string id = world.id(thing);
    const LocationId home = world.home(thing);
    if (!home || world.isWalker(thing))
        return {id, "character/" + id, "character/" + id};
    const std::string location = world.story().locations[home].id + '/';
    return {id, location + id,
            location + (world.definition(thing).kind == ThingKind::Hitbox ? "hitbox/" : "item/") + id};
}

Result<ThingId> findThing(const World &world, const QString &name, Preference preference, ThingId inHand)
{
    const std::vector<ThingId> things = inReach(world);
    for (const QString &form : unicodeForms(name)) {
        if (const ThingId thing = exactly(world, things, form.toStdString()))
            return thing;
    }

    std::vector<ThingId> fitting = bestFits(world, things, name);
    if (fitting.size() > 1)
        std::erase(fitting, inHand);
    const auto isUnlikely = [&](ThingId thing) {
        return world.has(thing, Flag::Carried) != (preference == Preference::Carried);
    };
    if (preference != Preference::None && !std::ranges::all_of(fitting, isUnlikely))
        std::erase_if(fitting, isUnlikely);
    const std::vector<std::vector<ThingId>> stacks = world.stacks(fitting);
    if (stacks.empty())
        return failure(Tr::tr("There is no '%1' within reach.").arg(excerpt(name)));
    if (stacks.size() == 1)
        return stacks.front().front();

    QStringList candidates;
    for (const ThingId thing : fitting)
        candidates += QString::fromStdString(world.id(thing) + " (" + world.name(thing) + ')');
    return failure(Tr::tr("'%1' could mean: %2.").arg(excerpt(name), candidates.join(u", ")));
}

bool answersTo(const World &world, ThingId thing, const QString &name)
{
    const std::string wanted = name.toStdString();
    const PrototypeId prototype = world.prototype(thing);
    return std::ranges::count(spellingsOf(world, thing), wanted) > 0
           || (prototype && world.story().prototypes[prototype].model.id == wanted);
}

QString nameThing(const World &world, ThingId thing)
{
    return ThingNamer(world).name(thing);
}

ThingNamer::ThingNamer(const World &world)
    : m_world(world)
    , m_meanings(meanings(world, inReach(world)))
{}

QString ThingNamer::name(ThingId thing) const
{
    const std::array<std::string, 3> candidates = spellingsOf(m_world, thing);
    const auto *found = std::ranges::find_if(candidates, [&](const std::string &name) {
        const auto meant = m_meanings.find(name);
        return meant != m_meanings.end() && meant->second == thing;
    });
    return QString::fromStdString(found != candidates.end() ? *found : candidates.front());
}

} // namespace latchkey
