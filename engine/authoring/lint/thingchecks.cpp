#include "lint/checks.h"

#include "lint/extents.h"
#include "lint/possibleeffects.h"
#include "lint/tr.h"
#include "model/storytriggers.h"

#include <algorithm>

namespace latchkey::linting {

namespace {

using Namesakes = std::vector<Declared<ThingId>>;

class ThingChecker
{
public:
    ThingChecker(const LoadedStory &loaded, const PictureSizes &pictures, Diagnostics &diagnostics);

    void check();

    std::set<ThingId> offStage;

private:
    /// How the story's text refers to a thing.
    struct Mention
    {
        Span asCarried; ///< The first that asks for it in the inventory, if any.
    };

    void findReplacedItems();
    void surveyDrags();
    [[nodiscard]] const Mention *mentionOf(const Declared<ThingId> &thing) const;
    [[nodiscard]] bool checkGiven(const Namesakes &namesakes);
    void checkShown(const Declared<ThingId> &thing);
    void checkDecor(const Declared<ThingId> &declared);
    void checkDrags(const Declared<ThingId> &declared);
    void checkControls();
    void checkOnStage(const Declared<ThingId> &declared);

    const LoadedStory &m_loaded;
    const Story &m_story;
    Extents m_extents;
    Diagnostics &m_diagnostics;
    PossibleEffects m_effects;
    QHash<std::pair<int, int>, Mention> m_mentions; ///< By where the thing's id is defined.
    std::unordered_map<ThingId, Place> m_replaced;
    bool m_hasDraggables = false;
    bool m_hasDropTargets = false;
};

ThingChecker::ThingChecker(const LoadedStory &loaded, const PictureSizes &pictures, Diagnostics &diagnostics)
    : m_loaded(loaded)
    , m_story(loaded.story)
    , m_extents(loaded.story, pictures)
    , m_diagnostics(diagnostics)
    , m_effects(loaded.story)
{
    for (const CrossReference::Reference &reference : loaded.crossReference.references) {
        if (reference.kind < ValueKind::Hitbox || reference.kind > ValueKind::Thing)
            continue;
        Mention &mention = m_mentions[{reference.definition.file, reference.definition.begin}];
        if (reference.kind == ValueKind::CarriedItem && !mention.asCarried.isValid())
            mention.asCarried = reference.use;
    }
    findReplacedItems();
    surveyDrags();
}

void ThingChecker::surveyDrags()
{
    const auto isTarget = [](const Thing &thing) { return static_cast<bool>(thing.event(Verb::dragTo)); };
    const auto isDrop = [](const StoryTrigger &trigger) { return trigger.on->verb == Verb::dragTo; };
    m_hasDropTargets = std::ranges::any_of(m_story.things, isTarget)
                       || std::ranges::any_of(m_story.prototypes, isTarget, &Prototype::model)
                       || std::ranges::any_of(triggersOf(m_story), isDrop);
    // Any instance that is created in play might be draggable.
    m_hasDraggables = !m_story.prototypes.empty()
                      || std::ranges::any_of(m_story.things.ids(),
                                             std::bind_front(&PossibleEffects::canBeDragged, &m_effects));
}

void ThingChecker::findReplacedItems()
{
    for (const Body &body : m_story.bodies) {
        for (const Action &action : body.actions) {
            if (const auto *replace = std::get_if<action::ReplaceInInventory>(&action.effect))
                m_replaced.try_emplace(replace->oldItem.thing, action.place);
        }
    }
}

void ThingChecker::check()
{
    checkControls();
    for (const Namesakes &namesakes : m_loaded.names.namesakes) {
        const bool isGiven = checkGiven(namesakes);
        for (const Declared<ThingId> &thing : namesakes) {
            // In real time, the pointer and other things touch an instance whether it is seen or not.
            if (m_story.config.realTime && m_story.things[thing.id].prototype)
                continue;
            if (isGiven)
                checkShown(thing);
            checkDecor(thing);
            checkDrags(thing);
            // In real time, what lies beside the stage can still be run into.
            if (!m_story.config.realTime)
                checkOnStage(thing);
        }
    }
}

const ThingChecker::Mention *ThingChecker::mentionOf(const Declared<ThingId> &thing) const
{
    const auto found = m_mentions.constFind({thing.span.file, thing.span.begin});
    return found == m_mentions.cend() ? nullptr : &*found;
}

/// Warns of items that an action or a condition needs, if the player can get no item of that id. Returns
/// false if it has warned.
bool ThingChecker::checkGiven(const Namesakes &namesakes)
{
    const auto canBeUsed = [this](const auto &item) {
        return m_effects.canBeCarried(item.id) || m_effects.canBeDragged(item.id);
    };
    if (std::ranges::any_of(namesakes, canBeUsed))
        return true;
    bool isSatisfied = true;
    for (const Declared<ThingId> &item : namesakes) {
        const Mention *mention = mentionOf(item);
        Place need = m_loaded.document.sources.place(mention ? mention->asCarried : Span{});
        if (const auto replaced = m_replaced.find(item.id); need.line == 0 && replaced != m_replaced.end())
            need = replaced->second;
        if (need.line == 0)
            continue;
        isSatisfied = false;
        const QString line = QString::number(need.line);
        const auto file = static_cast<int>(need.file);
        m_diagnostics.warning(
            item.span, file == item.span.file
                           ? Tr::tr("nothing gives the player the item '%1', which line %2 needs")
                                 .arg(excerpt(item.name), line)
                           : Tr::tr("nothing gives the player the item '%1', which line %2 of %3 needs")
                                 .arg(excerpt(item.name), line, m_loaded.document.sources[file].path()));
    }
    return isSatisfied;
}

// An invisible thing is fine if anything names it, since it may hold a flag or speak. So is an instance,
// which may only be counted.
void ThingChecker::checkShown(const Declared<ThingId> &thing)
{
    if (m_effects.canBeInScene(thing.id) || m_effects.canBeGiven(thing.id) || mentionOf(thing)
        || m_story.things[thing.id].prototype)
        return;
    const QString message = m_story.things[thing.id].kind == ThingKind::Item
                                ? Tr::tr("the item '%1' is invisible, and nothing shows or gives it")
                                : Tr::tr("'%1' is invisible, and nothing shows it");
    m_diagnostics.warning(thing.span, message.arg(excerpt(thing.name)));
}

void ThingChecker::checkDecor(const Declared<ThingId> &declared)
{
    const Thing &thing = m_story.things[declared.id];
    if (thing.kind == ThingKind::Decor
        && (!thing.events.empty() || m_story.initialValue(thing, Property::take).isTrue()))
        m_diagnostics.warning(
            declared.span,
            Tr::tr("'%1' is decor, so the player can neither use nor take it").arg(excerpt(declared.name)));
}

void ThingChecker::checkDrags(const Declared<ThingId> &declared)
{
    const Thing &thing = m_story.things[declared.id];
    const bool isDraggable = m_story.initialValue(thing, Property::draggable).isTrue();
    if (isDraggable && thing.kind == ThingKind::Label && !m_story.config.realTime)
        m_diagnostics.warning(declared.span,
                              Tr::tr("a label can be dragged only in a story with 'realTime'"));
    else if (isDraggable && !m_hasDropTargets)
        m_diagnostics.warning(
            declared.span,
            Tr::tr("'%1' can be dragged, but nothing has an 'eventDragTo'").arg(excerpt(declared.name)));
    if (!m_hasDraggables && thing.event(Verb::dragTo))
        m_diagnostics.warning(
            declared.span,
            Tr::tr("'%1' has an 'eventDragTo', but no item is 'draggable'").arg(excerpt(declared.name)));
}

// An instance that takes its control from its prototype is reported there, once for all.
void ThingChecker::checkControls()
{
    if (m_story.config.realTime)
        return;
    const auto isControl = [](const Thing &thing) { return thing.style.control != Control::None; };
    const auto warn = [this](Span span) {
        m_diagnostics.warning(span,
                              Tr::tr("a label's 'control' can be clicked only in a story with 'realTime'"));
    };
    for (const Declared<PrototypeId> &prototype : m_loaded.names.prototypes) {
        if (isControl(m_story.prototypes[prototype.id].model))
            warn(prototype.span);
    }
    for (const Namesakes &namesakes : m_loaded.names.namesakes) {
        for (const Declared<ThingId> &declared : namesakes) {
            const Thing &thing = m_story.things[declared.id];
            if (isControl(thing)
                && !(thing.prototype && isControl(m_story.prototypes[thing.prototype].model)))
                warn(declared.span);
        }
    }
}

void ThingChecker::checkOnStage(const Declared<ThingId> &declared)
{
    const Thing &thing = m_story.things[declared.id];
    const std::optional<QRectF> outline = m_extents.outlineOf(thing);
    if (!outline)
        return;
    const QSizeF stage = m_extents.stageOf(thing.location);
    const auto misses = [](double from, double to, double length) {
        return from >= length || (from < 0 && to <= 0);
    };
    if (!misses(outline->left(), outline->right(), stage.width())
        && !misses(outline->top(), outline->bottom(), stage.height()))
        return;

    // Authors park what only holds a flag, or only ever comes by an action, beside the stage.
    const bool canBeTaken = m_story.initialValue(thing, Property::take).isTrue();
    const bool holdsAFlag = thing.kind == ThingKind::Hitbox && thing.events.empty() && mentionOf(declared);
    const bool comesByAction = m_effects.canBeGiven(declared.id) && (canBeTaken || thing.events.empty());
    if (holdsAFlag || comesByAction || !m_effects.canBeInScene(declared.id) || m_effects.canMove(declared.id))
        return;
    offStage.insert(declared.id);
    const QString id = excerpt(declared.name);
    QString message = stage == Extents::unknownSize
                          ? Tr::tr("'%1' lies outside the stage").arg(id)
                          : Tr::tr("'%1' lies outside the stage, which is %2 by %3")
                                .arg(id, QString::number(stage.width()), QString::number(stage.height()));
    const Location *home = thing.location ? &m_story.locations[thing.location] : nullptr;
    // No size helps what lies left of the stage or above it.
    const bool liesBeyond = outline->left() >= stage.width() || outline->top() >= stage.height();
    if (liesBeyond && home && !home->stage
        && home->scenery[static_cast<std::size_t>(Scenery::Background)].empty())
        message =
            Tr::tr("%1; give the location a background, or 'stageWidth' and 'stageHeight'").arg(message);
    m_diagnostics.warning(declared.span, message);
}

} // namespace

std::set<ThingId> checkThings(const LoadedStory &story, const PictureSizes &pictures,
                              Diagnostics &diagnostics)
{
    ThingChecker checker(story, pictures, diagnostics);
    checker.check();
    return std::move(checker.offStage);
}

} // namespace latchkey::linting
