#include "verify/hits/hitmap.h"

#include <algorithm>

namespace latchkey {

namespace {

constexpr std::size_t mostKeptHits = 100'000;

bool mayRestack(const Story &story)
{
    return story.config.realTime
           || std::ranges::any_of(story.things,
                                  [](const Thing &it) { return it.follows && it.kind != ThingKind::Label; })
           || std::ranges::any_of(story.prototypes, [](const Prototype &it) { return it.model.follows; })
           || hasChangingLayers(story);
}

bool isOverCreated(const Thing &thing)
{
    return thing.kind == ThingKind::Character || thing.baseline;
}

bool isOnShow(const World &world, ThingId thing)
{
    return world.has(thing, Flag::Visible) && !world.has(thing, Flag::Taken)
           && !world.has(thing, Flag::Removed);
}

/// A point of \a pixels, if possible one that is also free on a stage with placeholders.
Point pointIn(const Mask &pixels, const std::vector<Looks::LookPtr> &covers)
{
    Mask clear =
        pixels
        & Mask({0, 0, static_cast<int>(usualStageSize.width), static_cast<int>(usualStageSize.height)});
    for (const Looks::LookPtr &cover : covers) {
        if (cover->extent.isPlaceholder)
            clear = clear - Mask(cover->extent.box);
    }
    return (clear.isEmpty() ? pixels : clear).innerPoint();
}

} // namespace

HitMap::HitMap(const Story &story, std::shared_ptr<Silhouettes> silhouettes)
    : m_story(story)
    , m_isRestacked(mayRestack(story))
    , m_initial(State::initial(story))
    , m_looks(story, std::move(silhouettes))
{
    for (const PrototypeId prototype : story.prototypes.ids())
        m_created.push_back(m_looks.specimenOf(prototype));
}

const proving::Patches &HitMap::patches() const
{
    return m_patches ? *m_patches : m_patches.emplace(m_story);
}

/// Whether \a specimen keeps its place against the other things. If \a location is absent: whether it may.
bool HitMap::isStationary(ThingId specimen, LocationId location) const
{
    const Thing &thing = m_looks.definition(specimen);
    return isTangible(thing.kind) && !thing.walker
           && (!location || !m_story.things.contains(specimen)
               || World(m_story, m_initial).parallaxOf(specimen, location) == 1);
}

std::vector<ThingId> HitMap::stackedAbove(ThingId specimen, LocationId location) const
{
    const bool isPlaced = m_story.things.contains(specimen);
    // A thing that changes its layer may change its parallax.
    const LocationId fixedIn = m_isRestacked ? LocationId{} : location;
    if (specimen && !isStationary(specimen, fixedIn))
        return {};
    std::vector<ThingId> stack = location ? m_story.locations[location].things : std::vector<ThingId>();
    const auto isVisitor = [&](ThingId other) {
        const Thing &thing = m_story.things[other];
        return thing.location && thing.location != location && (thing.follows || !location);
    };
    if (m_isRestacked)
        std::ranges::copy_if(m_story.things.ids(), std::back_inserter(stack), isVisitor);
    stack.insert(stack.end(), m_story.characters.begin(), m_story.characters.end());
    if (location)
        World(m_story, m_initial).stack(stack, location);
    else if (specimen && !isPlaced && !m_isRestacked)
        std::ranges::copy_if(m_story.things.ids(), std::back_inserter(stack),
                             [this](ThingId other) { return m_story.things[other].baseline.has_value(); });
    // Created instances are stacked in the order of their creation, so any of them may cover any other.
    stack.insert(
        std::ranges::find_if(stack, [this](ThingId other) { return isOverCreated(m_story.things[other]); }),
        m_created.begin(), m_created.end());
    if (isPlaced && !m_isRestacked)
        stack.erase(stack.begin(), std::ranges::find(stack, specimen) + 1);
    std::erase_if(stack, [&](ThingId other) {
        return (isPlaced && other == specimen) || !m_looks.mobility(other).mayAppear
               || !isStationary(other, fixedIn);
    });
    return stack;
}

const HitMap::Exposure &HitMap::exposureOf(ThingId specimen) const
{
    const auto [entry, isNew] = m_exposures.try_emplace(specimen);
    if (isNew)
        entry->second = specimen ? expose(specimen) : exposeGround();
    return entry->second;
}

HitMap::Exposure HitMap::expose(ThingId specimen) const
{
    if (m_looks.definition(specimen).walker)
        return exposeWalker(specimen);
    const Looks::Range &range = m_looks.rangeOf(specimen);
    if (range.looks.empty() && !range.morphs)
        return {.isAlwaysHit = true};
    const LocationId home = fixedLocationOf(m_looks.definition(specimen));
    const Looks::Stages &stages = m_looks.stagesOf(home);
    Exposure exposure{.readsBackground = stages.smallest != stages.largest,
                      .covers = stackedAbove(specimen, home)};
    std::erase_if(exposure.covers,
                  [&](ThingId cover) { return !m_looks.rangeOf(cover).reach.intersects(range.reach); });
    exposure.isAlwaysHit =
        !range.roams && !range.morphs && std::ranges::all_of(range.looks, [&](const Looks::LookPtr &look) {
            return alwaysShows(m_looks.silhouetteOf(*look).recurring & Mask(stages.smallest),
                               exposure.covers);
        });
    return exposure;
}

// This assumes that the floors lie on the stage, and that a walker who is adrift stays on them.
HitMap::Exposure HitMap::exposeWalker(ThingId walker) const
{
    const Mobility &mobility = m_looks.mobility(walker);
    const bool mayLeaveStage = mobility.mayBeOffFloor || mobility.changes.contains(Property::x)
                               || mobility.changes.contains(Property::y);
    return {.isAlwaysHit = hitWalker(m_initial, walker).verdict == Hit::Verdict::Yes
                           && (!mayLeaveStage || World(m_story, m_initial).walker(walker).isAdrift)};
}

Hit HitMap::hitWalker(const State &state, ThingId walker) const
{
    const World world(m_story, state);
    const Looks::LookPtr look = m_looks.lookOf(world.walker(walker).isAdrift ? m_initial : state, walker);
    const PixelBox stage = m_looks.stageOf(state, world.home(walker));
    if (look->extent.isPlaceholder || look->extent.box.intersects(stage)
        || (world.walker(walker).isAdrift && !look->extent.box.isEmpty()))
        return {.stage = stage};
    return {.verdict = whyUnseen(*look, stage), .stage = stage};
}

HitMap::Exposure HitMap::exposeGround() const
{
    Exposure exposure{.isAlwaysHit = true};
    for (const LocationId location : m_story.locations.ids()) {
        const Looks::Stages &stages = m_looks.stagesOf(location);
        const std::vector<ThingId> covers = stackedAbove({}, location);
        if (alwaysShows(Mask(stages.smallest), covers))
            continue;
        exposure.isAlwaysHit = false;
        exposure.readsBackground |= stages.smallest != stages.largest;
        exposure.covers.insert(exposure.covers.end(), covers.begin(), covers.end());
    }
    return exposure;
}

/// Whether one of \a pixels stays free, whichever of \a covers appear, in whichever looks.
bool HitMap::alwaysShows(const Mask &pixels, const std::vector<ThingId> &covers) const
{
    // Boxes settle most cases without drawing any cover.
    Mask free = pixels;
    for (auto cover = covers.begin(); cover != covers.end() && !free.isEmpty(); ++cover)
        free = free - Mask(m_looks.rangeOf(*cover).reach);
    if (!free.isEmpty())
        return true;

    // A thing that roams may be anywhere, but it hides no more pixels at a time than its box holds.
    free = pixels;
    std::int64_t roamingArea = 0;
    for (auto cover = covers.begin(); cover != covers.end() && !free.isEmpty(); ++cover) {
        const Looks::Range &range = m_looks.rangeOf(*cover);
        if (range.morphs || (range.roams && !m_story.things.contains(*cover))) {
            free = free - Mask(range.reach);
            continue;
        }
        std::int64_t largest = 0;
        for (const Looks::LookPtr &look : range.looks) {
            const PixelBox &box = look->extent.box;
            if (range.roams)
                largest =
                    std::max(largest, PixelBox{box.left, box.top, box.right + 1, box.bottom + 1}.area());
            else
                free = free - m_looks.silhouetteOf(*look).recurring;
        }
        roamingArea += largest;
    }
    return free.area() > roamingArea;
}

std::vector<ThingId> HitMap::presentCovers(const State &state, ThingId thing, LocationId location) const
{
    const World world(m_story, state);
    if (!thing || m_isRestacked) {
        std::optional<State> shown;
        if (thing && !world.isInScene(thing)) {
            shown.emplace(state).location = location;
            shown->flags[thing] = {Flag::Visible};
        }
        std::vector<ThingId> scene = World(m_story, shown ? *shown : state).scene();
        // On a hidden layer it is in no scene, and nothing counts as lying over it.
        if (const auto own = std::ranges::find(scene, thing); thing)
            scene.erase(scene.begin(), own == scene.end() ? own : own + 1);
        std::erase_if(
            scene, [&](ThingId cover) { return !isStationary(m_looks.specimenOf(state, cover), location); });
        return scene;
    }
    std::vector<ThingId> covers;
    for (const ThingId cover : exposureOf(m_looks.specimenOf(state, thing)).covers) {
        if (m_story.things.contains(cover) && isStationary(cover, location)
            && (!m_story.things[cover].baseline || m_story.things[cover].location == location))
            covers.push_back(cover);
    }
    const bool isPlaced = m_story.things.contains(thing);
    const bool isOnTop = isPlaced && isOverCreated(m_story.things[thing]);
    for (std::size_t row = 0; row < state.created.size() && !isOnTop; ++row) {
        const ThingId made = ThingId::at(m_story.things.size() + row);
        if (state.created[row].prototype && state.created[row].location == location
            && (isPlaced || made > thing) && isTangible(world.definition(made).kind))
            covers.push_back(made);
    }
    std::erase_if(covers, [&](ThingId cover) { return !isOnShow(world, cover); });
    return covers;
}

Hit HitMap::hit(const State &state, ThingId thing) const
{
    if (World(m_story, state).isWalker(thing))
        return hitWalker(state, thing);
    const Looks::LookPtr look = thing ? m_looks.lookOf(state, thing) : nullptr;
    if (look && look->extent.isPlaceholder)
        return {};
    const LocationId home = thing ? World(m_story, state).home(thing) : LocationId{};
    const LocationId location = home ? home : state.location;
    const PixelBox stage = m_looks.stageOf(state, location);

    std::vector<Looks::LookPtr> covers;
    std::vector<std::size_t> serials{look ? look->serial + 1 : 0};
    for (const ThingId present : presentCovers(state, thing, location)) {
        Looks::LookPtr cover = m_looks.lookOf(state, present);
        if (!cover->extent.box.intersects(look ? look->extent.box : stage))
            continue;
        serials.push_back(cover->serial);
        covers.push_back(std::move(cover));
    }
    if (m_hits.size() > mostKeptHits)
        m_hits.clear();
    const auto [entry, isNew] = m_hits.try_emplace({stage, std::move(serials)});
    if (isNew)
        entry->second = judge(look.get(), covers, stage);
    m_hasBeenUnsure |= entry->second.verdict == Hit::Verdict::Unsure;
    return entry->second;
}

Hit HitMap::judge(Looks::Look *look, const std::vector<Looks::LookPtr> &covers, const PixelBox &stage) const
{
    const Mask all(stage);
    const Mask most = look ? m_looks.silhouetteOf(*look).most & all : all;
    if (most.isEmpty())
        return {.verdict = whyUnseen(*look, stage), .stage = stage};

    Hit hit{.stage = stage};
    Mask surelyFree = look ? m_looks.silhouetteOf(*look).recurring & all : all;
    Mask maybeFree = most;
    for (const Looks::LookPtr &cover : covers) {
        if (cover->extent.isPlaceholder || maybeFree.isEmpty())
            continue;
        const Silhouette &silhouette = m_looks.silhouetteOf(*cover);
        if (!(maybeFree & silhouette.most).isEmpty())
            hit.covers.push_back(cover->specimen);
        surelyFree = surelyFree - silhouette.recurring;
        maybeFree = maybeFree - silhouette.least;
    }
    if (surelyFree.isEmpty())
        hit.verdict = maybeFree.isEmpty() ? Hit::Verdict::Covered : Hit::Verdict::Unsure;
    else
        hit.point = pointIn(surelyFree, covers);
    return hit;
}

/// Why \a look, which has no pixel on the stage, cannot be hit.
Hit::Verdict HitMap::whyUnseen(const Looks::Look &look, const PixelBox &stage) const
{
    const Thing &thing = m_looks.definition(look.specimen);
    const PixelBox &box = look.extent.box;
    if (!box.isEmpty() && box.intersected(stage) != box)
        return Hit::Verdict::OffStage;
    const bool isVoice = thing.kind == ThingKind::Character && box.isEmpty();
    const bool isPicture = thing.kind != ThingKind::Hitbox && thing.polygon.empty();
    return isPicture && (isVoice || !box.isEmpty()) ? Hit::Verdict::Blank : Hit::Verdict::NoSize;
}

bool HitMap::mayCover(const State &state, ThingId cover, ThingId thing) const
{
    return isOnShow({m_story, state}, cover)
           && m_looks.lookOf(state, cover)->extent.box.intersects(m_looks.lookOf(state, thing)->extent.box);
}

std::optional<Hit> HitMap::permanentMiss(ThingId thing) const
{
    if (m_isRestacked || m_story.things[thing].walker)
        return std::nullopt;
    const Looks::Range &range = m_looks.rangeOf(thing);
    if (range.mayBePlaceholder || range.roams || range.morphs)
        return std::nullopt;
    const LocationId home = m_story.things[thing].location;
    Hit miss{.verdict = Hit::Verdict::Covered, .stage = m_looks.stagesOf(home).largest};
    Mask free;
    for (const Looks::LookPtr &look : range.looks)
        free = free | m_looks.silhouetteOf(*look).most;
    if (free.isEmpty())
        miss.verdict = whyUnseen(*range.looks.front(), miss.stage);

    const std::vector<ThingId> above = stackedAbove(thing, home);
    for (auto cover = above.begin(); cover != above.end() && !free.isEmpty(); ++cover) {
        if (!m_story.things.contains(*cover) || !m_story.things[*cover].flags.has(Flag::Visible)
            || m_looks.mobility(*cover).mayLeave)
            continue;
        const Looks::Range &covering = m_looks.rangeOf(*cover);
        if (covering.mayBePlaceholder || covering.roams || covering.morphs
            || !covering.reach.intersects(range.reach))
            continue;
        Mask hidden = free;
        for (const Looks::LookPtr &look : covering.looks)
            hidden = hidden & m_looks.silhouetteOf(*look).least;
        if (!hidden.isEmpty())
            miss.covers.push_back(*cover);
        free = free - hidden;
    }
    return free.isEmpty() ? std::optional(miss) : std::nullopt;
}

} // namespace latchkey
