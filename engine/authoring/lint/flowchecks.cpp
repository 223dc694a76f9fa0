#include "lint/checks.h"

#include "format/tree/suggester.h"
#include "lint/flow.h"
#include "lint/tr.h"
#include "model/lettercase.h"
#include "model/storytriggers.h"

#include <QSet>

#include <algorithm>

namespace latchkey::linting {

namespace {

/// How the story's actions refer to its locations, including actions that can never run.
struct LocationLinks
{
    LocationLinks(const Story &story, const ReachableParts &reach);

    RowSet<Location> entered; ///< An action elsewhere leads into it.
    RowSet<Location> left;    ///< One of its unreachable events leads out of it.
    /// An action elsewhere gives one of its items, calls one of its events or sets one of its flags.
    RowSet<Location> usedElsewhere;
    bool leadAnywhere = false; ///< A destination is computed in play.
};

LocationLinks::LocationLinks(const Story &story, const ReachableParts &reach)
    : entered(story.locations)
    , left(story.locations)
    , usedElsewhere(story.locations)
{
    for (const BodyId id : story.bodies.ids()) {
        const Body &body = story.bodies[id];
        const auto use = [&](LocationId other) {
            usedElsewhere.insert(other != body.location ? other : LocationId{});
        };
        const auto useThing = [&](ThingId thing) {
            use(thing ? story.things[thing].location : LocationId{});
        };
        for (const Action &action : body.actions) {
            useThing(givenBy(action).thing);
            if (const auto *set = std::get_if<action::SetFlag>(&action.effect))
                useThing(set->thing.thing);
            if (const auto *call = std::get_if<action::Call>(&action.effect))
                use(story.bodies[call->event].location);
            if (const auto *later = std::get_if<action::GotoLater>(&action.effect))
                leadAnywhere |= later->name || later->offset != 0;
            if (const LocationId destination = destinationOf(story, action);
                destination && destination != body.location) {
                entered.insert(destination);
                left.insert(reach.has(id) ? LocationId{} : body.location);
            }
        }
    }
}

void checkLocations(const LoadedStory &loaded, Diagnostics &diagnostics)
{
    const Story &story = loaded.story;
    const ReachableParts reach(story, {story.config.start});
    const LocationLinks links(story, reach);
    if (links.leadAnywhere)
        return;
    // One mistyped exit would otherwise be reported again for every location behind it.
    const bool mayLackExits = hasErrors(loaded.diagnostics);
    for (const Declared<LocationId> &location : loaded.names.locations) {
        // The classic format needs a location even for items that only ever appear in the inventory, so
        // authors keep them in one that is never entered.
        const bool isStoreroom =
            links.usedElsewhere.contains(location.id) && !links.left.contains(location.id);
        if (reach.has(location.id) || isStoreroom || location.name.isEmpty())
            continue;
        if (!links.entered.contains(location.id)) {
            diagnostics.warning(location.span,
                                Tr::tr("nothing leads to the location '%1'").arg(excerpt(location.name)));
        } else if (!mayLackExits) {
            diagnostics.warning(location.span,
                                Tr::tr("nothing that the player can reach leads to the location '%1'")
                                    .arg(excerpt(location.name)));
        }
    }
}

void checkBodies(const LoadedStory &loaded, Diagnostics &diagnostics)
{
    const Story &story = loaded.story;
    const auto everywhere = story.locations.ids();
    const ReachableParts reach(story, {everywhere.begin(), everywhere.end()});
    const auto checkEvents = [&](const Names::Members &members) {
        for (const Declared<BodyId> &event : members.events) {
            if (!reach.has(event.id))
                diagnostics.warning(event.span,
                                    Tr::tr("nothing runs the event '%1'").arg(excerpt(event.name)));
        }
    };
    checkEvents(loaded.names.everywhere);
    std::ranges::for_each(loaded.names.members, checkEvents);
    for (const Declared<SheetId> &sheet : loaded.names.sheets) {
        if (!reach.has(story.sheets[sheet.id].body) && !sheet.name.isEmpty())
            diagnostics.warning(sheet.span,
                                Tr::tr("no location uses the sheet '%1'").arg(excerpt(sheet.name)));
    }
}

void checkFunctions(const LoadedStory &loaded, Diagnostics &diagnostics)
{
    QSet<QString> names;
    for (const auto &[on, body] : triggersOf(loaded.story)) {
        if (on->verb == Verb::function)
            names += QString::fromStdString(on->name);
    }
    // A trigger without a name answers every call.
    if (names.contains(QString()))
        return;
    const Suggester suggester(names.values());
    for (const Body &body : loaded.story.bodies) {
        for (const Action &action : body.actions) {
            const auto *call = std::get_if<action::CallFunction>(&action.effect);
            if (!call || call->name.op != Operator::Constant)
                continue;
            const std::string called = call->name.constant.toText();
            const QString name = QString::fromStdString(called);
            if (!names.contains(QString::fromStdString(lowerCase(called)))) {
                diagnostics.warning(
                    loaded.document.sources.nameAt(action.place),
                    suggester.amend(Tr::tr("no trigger answers the function '%1'").arg(excerpt(name)), name));
            }
        }
    }
}

bool onlyTalks(const Body &body)
{
    return std::ranges::all_of(body.actions, [](const Action &action) {
        return std::holds_alternative<action::Print>(action.effect);
    });
}

void checkMenus(const LoadedStory &loaded, Diagnostics &diagnostics)
{
    const Story &story = loaded.story;
    if (story.menus.empty())
        return;
    const RowSet<Body> ending = bodiesThatCanEnd(story);
    const bool aRuleCanEnd = std::ranges::any_of(story.bodies.ids(), [&](BodyId body) {
        return ending.contains(body)
               && (story.bodies[body].inSheet || story.bodies[body].kind == Body::Kind::Method);
    });
    const auto mayLeadOut = [&](const Choice &choice) {
        return choice.then != Choice::Then::Stay || ending.contains(choice.body)
               || (aRuleCanEnd && !onlyTalks(story.bodies[choice.body]));
    };
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            const auto *offer = std::get_if<action::OfferChoices>(&action.effect);
            if (offer && std::ranges::any_of(story.menus[offer->menu].choices, &Choice::isAlwaysOffered)
                && std::ranges::none_of(story.menus[offer->menu].choices, mayLeadOut)) {
                diagnostics.warning(
                    loaded.document.sources.nameAt(action.place),
                    Tr::tr("these choices have no way out; give one of them 'then' with 'back' or 'end'"));
            }
        }
    }
}

} // namespace

void checkFlow(const LoadedStory &story, Diagnostics &diagnostics)
{
    if (story.isPlayable())
        checkLocations(story, diagnostics);
    checkBodies(story, diagnostics);
    checkFunctions(story, diagnostics);
    checkMenus(story, diagnostics);
}

} // namespace latchkey::linting
