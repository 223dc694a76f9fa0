#include "lint/checks.h"

#include "lint/possibleeffects.h"
#include "lint/tr.h"
#include "media/painting/storypictures.h"
#include "model/storytriggers.h"
#include "verify/hits/hitmap.h"

#include <algorithm>

namespace latchkey::linting {

namespace {

bool isAimed(VerbId verb)
{
    return Verb::isPlayers(verb) || verb == Verb::dragTo;
}

/// The things that the player is meant to aim at, as opposed to those that only hold a flag, speak or
/// decorate.
class Targets
{
public:
    explicit Targets(const Story &story)
        : m_story(story)
        , m_effects(story)
    {
        for (const auto &[on, body] : triggersOf(story)) {
            if (!isAimed(on->verb))
                continue;
            m_things.insert(on->target.thing);
            m_symbols.insert(on->target.symbol);
            m_prototypes.insert(on->target.prototype);
        }
    }

    // An item that an action gives is used from the inventory, wherever it lies until then.
    [[nodiscard]] bool contains(ThingId id) const
    {
        const Thing &thing = m_story.things[id];
        if (!isTangible(thing.kind) || m_effects.canBeGiven(id))
            return false;
        const auto isAnswered = [&](VerbId verb) { return isAimed(verb) && m_story.eventFor(thing, verb); };
        return (thing.kind != ThingKind::Character && !thing.description.empty())
               || m_effects.canBeCarried(id) || m_effects.canBeDragged(id) || m_things.contains(id)
               || (thing.symbol && m_symbols.contains(thing.symbol))
               || (thing.prototype && m_prototypes.contains(thing.prototype))
               || std::ranges::any_of(m_story.verbs.ids(), isAnswered);
    }

private:
    const Story &m_story;
    PossibleEffects m_effects;
    std::set<ThingId> m_things;
    std::set<SymbolId> m_symbols;
    std::set<PrototypeId> m_prototypes;
};

/// Whether \a id is a walker that never has a picture. A hero without events needs none.
bool isUnseenWalker(const Story &story, ThingId id, const Mobility &mobility)
{
    const Thing &thing = story.things[id];
    if (!thing.walker || (thing.walker->isHero && thing.events.empty()))
        return false;
    return posesOf(story, thing).empty() && story.initialValue(thing, Property::picture).toText().empty()
           && !mobility.changes.contains(Property::picture);
}

QString messageOf(const Story &story, const QString &id, const Hit &miss)
{
    QStringList covers;
    for (const ThingId cover : miss.covers) {
        const Thing &thing = story.things[cover];
        covers += Tr::tr("'%1' of line %2")
                      .arg(excerpt(QString::fromStdString(thing.id)), QString::number(thing.place.line));
    }
    switch (miss.verdict) {
    case Hit::Verdict::NoSize:
        return Tr::tr("the pointer can never hit '%1', which has no size").arg(id);
    case Hit::Verdict::Blank:
        return Tr::tr("the pointer can never hit '%1', which draws nothing").arg(id);
    case Hit::Verdict::OffStage:
        return Tr::tr("the pointer can never hit '%1', which lies outside the stage").arg(id);
    default:
        return Tr::tr("the pointer can never hit '%1', which lies under %2").arg(id, covers.join(u", "));
    }
}

} // namespace

void checkHits(const LoadedStory &story, const std::set<ThingId> &reported, MediaProbes &probes,
               Diagnostics &diagnostics)
{
    if (!story.isPlayable())
        return;
    if (probes.silhouettes) {
        probes.loadedPictures->setFiles(story.file.files);
    } else {
        probes.loadedPictures = std::make_shared<StoryPictures>(story.file.files);
        probes.silhouettes = std::make_shared<Silhouettes>(probes.loadedPictures);
    }
    const HitMap hits(story.story, probes.silhouettes);
    const Targets targets(story.story);
    for (const auto &namesakes : story.names.namesakes) {
        for (const Declared<ThingId> &thing : namesakes) {
            if (reported.contains(thing.id) || !hits.looks().mobility(thing.id).mayAppear
                || !targets.contains(thing.id))
                continue;
            if (isUnseenWalker(story.story, thing.id, hits.looks().mobility(thing.id)))
                diagnostics.warning(
                    thing.span,
                    Tr::tr("the pointer can never hit '%1', which has neither a picture nor a pose")
                        .arg(excerpt(thing.name)));
            else if (const std::optional<Hit> miss = hits.permanentMiss(thing.id))
                diagnostics.warning(thing.span, messageOf(story.story, excerpt(thing.name), *miss));
        }
    }
}

} // namespace latchkey::linting
