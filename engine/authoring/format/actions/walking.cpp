#include "format/actions/actions.h"

#include "format/compile/walking.h"
#include "format/tr.h"

namespace latchkey::elements {

using format::Tr;
using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

/// Nothing if the name dangles. An absent reference stands for the current hero.
std::optional<ThingRef> characterOf(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"character");
    if (name.isBlank() && !in.story().config.hero) {
        in.unit().diagnostics.error(
            node.nameSpan, Tr::tr("'%1' needs a 'character', since the story has no hero").arg(node.name));
        return std::nullopt;
    }
    const ThingRef walker = in.resolver().walker(name);
    return walker || name.isBlank() ? std::optional(walker) : std::nullopt;
}

/// Nothing if the name dangles.
std::optional<ThingRef> targetOf(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"to");
    const ThingRef target = in.resolver().thing(ValueKind::Thing, name, {}, in.site());
    return target || name.isBlank() ? std::optional(target) : std::nullopt;
}

/// Reports \a node unless it has exactly one of the attribute \a name and a point.
bool hasOneGoal(BodyCompiler &in, const Node &node, QStringView name, bool mayHaveNone = false)
{
    const bool isNamed = !node.attribute(name).isBlank();
    const bool hasPoint = !node.attribute(u"x").isBlank() || !node.attribute(u"y").isBlank();
    if (isNamed != hasPoint || (mayHaveNone && !isNamed))
        return true;
    in.unit().diagnostics.error(node.nameSpan,
                                Tr::tr("'%1' takes either '%2', or 'x' and 'y'").arg(node.name, name));
    return false;
}

bool hasHero(BodyCompiler &in, const Node &node)
{
    if (!in.story().config.hero)
        in.unit().diagnostics.error(node.nameSpan,
                                    Tr::tr("'%1' needs a 'hero' in the story's config").arg(node.name));
    return static_cast<bool>(in.story().config.hero);
}

Effect walk(BodyCompiler &in, const Node &node)
{
    const std::optional<ThingRef> walker = characterOf(in, node);
    const std::optional<ThingRef> target = targetOf(in, node);
    if (!hasOneGoal(in, node, u"to") || !walker || !target)
        return std::nullopt;
    return Walk{*walker, *target, in.number(node.attribute(u"x")), in.number(node.attribute(u"y")),
                node.attribute(u"wait").flag().value_or(true)};
}

Effect turn(BodyCompiler &in, const Node &node)
{
    const std::optional<ThingRef> walker = characterOf(in, node);
    const std::optional<ThingRef> target = targetOf(in, node);
    if (node.attribute(u"to").isBlank() == node.attribute(u"facing").isBlank()) {
        in.unit().diagnostics.error(node.nameSpan,
                                    Tr::tr("'%1' takes either 'to' or 'facing'").arg(node.name));
        return std::nullopt;
    }
    return walker && target ? Effect(Turn{*walker, *target, facingOf(node).value_or(Direction::Down)})
                            : std::nullopt;
}

Effect put(BodyCompiler &in, const Node &node)
{
    const std::optional<ThingRef> walker = characterOf(in, node);
    const LocationId location = in.resolver().location(node.attribute(u"location"));
    if (!hasOneGoal(in, node, u"entrance", true) || !walker || !location)
        return std::nullopt;
    const std::optional<Point> point = pointOf(in.unit(), node, u"x", u"y");
    return Put{*walker, location,
               point ? Entrance{.at = *point, .place = in.unit().place(node)}
                     : in.resolver().entrance(node.attribute(u"entrance"), location)};
}

Effect follow(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"leader");
    const std::optional<ThingRef> walker = characterOf(in, node);
    const ThingRef leader = in.resolver().walker(name);
    return walker && (leader || name.isBlank()) ? Effect(Follow{*walker, leader}) : std::nullopt;
}

Effect moveCamera(BodyCompiler &in, const Node &node)
{
    const std::optional<ThingRef> target = targetOf(in, node);
    if (!hasOneGoal(in, node, u"to", true) || !target)
        return std::nullopt;
    return MoveCamera{*target, node.attribute(u"x").number(), node.attribute(u"y").number(),
                      seconds(node.attribute(u"seconds"), 1)};
}

} // namespace

Elements walkingActions()
{
    const AttributeSpec character{"character"_L1, {V::Walker}};
    const AttributeSpec to{"to"_L1, {V::Thing}};
    return {
        {.name = "walk"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Walks the hero or another character to a point or a thing."),
         .attributes =
             {character, to, {"x"_L1, {V::Expression}}, {"y"_L1, {V::Expression}}, {"wait"_L1, {V::Flag}}},
         .compile = walk},
        {.name = "turn"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Turns the hero or another character to a direction or a thing."),
         .attributes = {character, to, facing()},
         .compile = turn},
        {.tag = Tag::Put,
         .name = "put"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Puts the hero or another character into a location."),
         .attributes = {character,
                        {"location"_L1, needs(V::Location)},
                        {"entrance"_L1, {V::Entrance}},
                        {"x"_L1, {V::Number}},
                        {"y"_L1, {V::Number}}},
         .compile = put},
        {.name = "follow"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Makes a character follow another; without a leader, it stops."),
         .attributes = {character, {"leader"_L1, {V::Walker}}},
         .compile = follow},
        {.name = "setHero"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Lets the player move another character."),
         .text = needs(V::Walker),
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef hero = in.resolver().walker(node.text);
             return given(hasHero(in, node) && hero, SetHero{hero});
         }},
        {.name = "give"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Hands a carried item to another hero."),
         .attributes = {{"item"_L1, needs(V::CarriedItem)}, {"to"_L1, needs(V::Walker)}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef item =
                 in.resolver().match(ValueKind::CarriedItem, node.attribute(u"item"), in.site());
             const ThingRef receiver = in.resolver().walker(node.attribute(u"to"));
             return given(hasHero(in, node) && item && receiver, Give{item, receiver});
         }},
        {.name = "camera"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Moves the camera to a point or a thing; without either, back to the hero."),
         .attributes = {to, {"x"_L1, {V::Number}}, {"y"_L1, {V::Number}}, {"seconds"_L1, {V::Number}}},
         .compile = moveCamera},
    };
}

} // namespace latchkey::elements
