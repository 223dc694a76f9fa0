#include "format/compile/walking.h"

#include "floor/polygons.h"
#include "floor/walkarea.h"
#include "format/tr.h"
#include "model/controlflow.h"
#include "model/overloaded.h"
#include "model/storytriggers.h"

#include <cmath>

namespace latchkey {

using format::Tr;

namespace {

/// The limit for all shapes of a location together.
constexpr std::size_t mostCorners = 5000;
constexpr std::size_t mostCornersIfSelfCrossing = 100;

bool isFirstHero(const Compilation &unit, const Node &character)
{
    return !character.id().isBlank()
           && unit.document.setting(Tag::Hero).collapsed() == character.id().collapsed();
}

double positive(Compilation &unit, const Node &node, QStringView name, double usual)
{
    const Written &written = node.attribute(name);
    if (written.number().value_or(usual) > 0)
        return written.number().value_or(usual);
    unit.diagnostics.error(written.span, Tr::tr("'%1' must be greater than 0").arg(name));
    return usual;
}

/// Notes what \a action may do to walkers and shapes. `self` may mean any of \a selves.
void survey(Story &story, const Action &action, std::span<const ThingId> selves)
{
    const auto mark = [&](const ThingRef &ref, bool Walker::*trait) {
        for (const ThingId thing :
             ref.thing ? std::span(&ref.thing, 1) : (ref ? selves : std::span<const ThingId>())) {
            if (std::optional<Walker> &walker = story.things[thing].walker)
                (*walker).*trait = true;
        }
    };
    std::visit(Overloaded{
                   [&](const action::SetHero &set) {
                       mark(set.hero, &Walker::isHero);
                       mark(set.hero, &Walker::isAdrift);
                   },
                   [&](const action::Follow &follow) { mark(follow.walker, &Walker::isAdrift); },
                   [&](const action::Walk &walk) {
                       if (walk.target && (!walk.target.thing || story.things[walk.target.thing].walker))
                           mark(walk.walker, &Walker::isAdrift);
                   },
                   [&](const action::SetFlag &set) {
                       if (set.flag == Flag::Active && set.thing.thing
                           && isShape(story.things[set.thing.thing].kind))
                           story.things[set.thing.thing].isSwitched = true;
                   },
                   [](const auto &) {},
               },
               action.effect);
}

/// Surveys all that \a walk reaches.
void survey(Story &story, FlowWalk &walk, std::span<const ThingId> selves)
{
    walk.run([&](const Action &action, bool /*isGuarded*/) {
        survey(story, action, selves);
        return true;
    });
}

/// The walkers that \a on may bind to `self`.
std::vector<ThingId> walkersAimedAt(const Story &story, const condition::On &on)
{
    std::vector<ThingId> walkers;
    std::ranges::copy_if(story.walkers, std::back_inserter(walkers), [&](ThingId walker) {
        return on.target.symbol ? story.things[walker].symbol == on.target.symbol
                                : !on.target.thing || on.target.thing == walker;
    });
    return walkers;
}

} // namespace

std::optional<Direction> facingOf(const Node &node)
{
    const std::optional<int> word = Compilation::word(node, u"facing");
    return word ? std::optional(static_cast<Direction>(*word)) : std::nullopt;
}

std::optional<Point> pointOf(Compilation &unit, const Node &node, QStringView x, QStringView y)
{
    const Written &across = node.attribute(x);
    const Written &down = node.attribute(y);
    if (across.isBlank() != down.isBlank())
        unit.diagnostics.error((across.isBlank() ? down : across).span,
                               Tr::tr("'%1' and '%2' go together").arg(x, y));
    const std::optional<double> left = across.number();
    const std::optional<double> top = down.number();
    return left && top ? std::optional(Point{*left, *top}) : std::nullopt;
}

void readWalking(Compilation &unit, const Node &node, Thing &thing)
{
    if (thing.kind == ThingKind::Label)
        return;
    thing.standPoint = pointOf(unit, node, u"standX", u"standY");
    thing.facing = facingOf(node);
    if (node.tag == Tag::WorldItem)
        thing.baseline = node.attribute(u"baseline").number();
    const Written &location = node.attribute(u"location");
    if (thing.kind != ThingKind::Character || (location.isBlank() && !isFirstHero(unit, node)))
        return;
    // One without a location gets the start location, once that is known.
    const Walker usual;
    thing.walker = {.start = unit.resolver.location(location),
                    .speed = positive(unit, node, u"speed", usual.speed),
                    .wander = std::max(node.attribute(u"wander").number().value_or(0), 0.0)};
    thing.follows = false;
    thing.origin = {node.attribute(u"originX").number().value_or(0.5),
                    node.attribute(u"originY").number().value_or(1)};
}

void roundCorners(Compilation &unit, const Node &node, Polygon &corners)
{
    for (Point &corner : corners)
        corner = {std::round(corner.x), std::round(corner.y)};
    if (std::ranges::any_of(corners, [](Point corner) {
            return std::max(std::abs(corner.x), std::abs(corner.y)) > WalkArea::furthest;
        })) {
        unit.diagnostics.error(
            node.attribute(u"points").span,
            Tr::tr("a corner lies further out than the limit of %1 pixels").arg(WalkArea::furthest));
        corners.clear();
    }
    const std::optional<Point> crossing =
        corners.size() <= mostCorners ? selfCrossing(corners) : std::nullopt;
    if (crossing) {
        unit.diagnostics.error(node.attribute(u"points").span, Tr::tr("the polygon crosses itself near %1,%2")
                                                                   .arg(std::lround(crossing->x))
                                                                   .arg(std::lround(crossing->y)));
        // A small polygon is kept, so that the editor can show it for mending. Making a floor of a large one
        // would take minutes.
        if (corners.size() > mostCornersIfSelfCrossing)
            corners.clear();
    }
}

void readEntrancesAndPerspective(Compilation &unit, const Node &node, LocationId id)
{
    Location &location = unit.story.locations[id];
    for (const Node *entrance : node.inside(Tag::Entrances)) {
        unit.declare(unit.names.members[id].entrances, entrance->id(),
                     Index<Entrance>::at(location.entrances.size()));
        location.entrances.push_back(
            {entrance->id().collapsed().toStdString(),
             {entrance->attribute(u"x").number().value_or(0), entrance->attribute(u"y").number().value_or(0)},
             facingOf(*entrance),
             unit.place(*entrance)});
    }
    const Point lines = pointOf(unit, node, u"farY", u"nearY").value_or(Point());
    const double nearScale = positive(unit, node, u"nearScale", 1);
    const double farScale = positive(unit, node, u"farScale", 1);
    const bool hasLines = lines.x != lines.y;
    if (const Written &far = node.attribute(u"farScale");
        !hasLines && !far.isBlank() && farScale != nearScale)
        unit.diagnostics.error(far.span, Tr::tr("'farScale' needs a 'farY' and a 'nearY' that differ"));
    location.perspective = {lines.x, hasLines ? farScale : nearScale, lines.y, nearScale};

    std::size_t corners = 0;
    for (const ThingId shape : location.shapes)
        corners += unit.story.things[shape].polygon.size();
    if (corners > mostCorners) {
        unit.diagnostics.error(
            node.nameSpan,
            Tr::tr("the floors, obstacles and zones of a location have more corners than the limit of %1")
                .arg(mostCorners));
        for (const ThingId shape : location.shapes)
            unit.story.things[shape].polygon.clear();
    }
}

void surveyWalkers(Compilation &unit)
{
    Story &story = unit.story;
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions)
            survey(story, action, {});
    }
    for (const ThingId &walker : story.walkers) {
        FlowWalk walk(story);
        walk.add(story.things[walker]);
        survey(story, walk, std::span(&walker, 1));
    }
    if (!story.walkers.empty()) {
        for (const auto &[on, body] : triggersOf(story)) {
            FlowWalk walk(story);
            walk.add(body);
            survey(story, walk, walkersAimedAt(story, *on));
        }
    }
    for (const auto &[thing, use] : unit.positionReads) {
        if (const Thing &read = story.things[thing]; read.walker && read.walker->isHero)
            unit.diagnostics.error(use,
                                   Tr::tr("an expression cannot read where the hero '%1' stands; use a zone")
                                       .arg(excerpt(QString::fromStdString(read.id))));
    }
}

} // namespace latchkey
