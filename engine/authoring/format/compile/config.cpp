#include "format/compile/config.h"

#include "format/compile/compilation.h"
#include "format/compile/theme.h"
#include "format/tr.h"
#include "format/translation/defaultreplies.h"
#include "play/world.h"

namespace latchkey {

using format::Tr;

namespace {

LocationId startLocation(Compilation &unit, const Node &config, ThingId hero)
{
    if (unit.story.locations.empty()) {
        unit.diagnostics.error(unit.document.root.nameSpan, Tr::tr("the story has no location"));
        return {};
    }
    const Written &start = config.childText(Tag::StartLocation);
    if (!start.isBlank())
        return unit.resolver.location(start);
    const LocationId heroStart =
        hero ? unit.story.things[hero].walker.value_or(Walker()).start : LocationId{};
    return heroStart ? heroStart : LocationId{0};
}

ThingId firstHero(Compilation &unit, const Node &config)
{
    const Written &name = config.childText(Tag::Hero);
    const ThingRef named = unit.resolver.walker(name);
    if (named && !named.thing)
        unit.diagnostics.error(name.span, Tr::tr("'%1' is not a character").arg(excerpt(name.value)));
    return named.thing;
}

/// Gives the walkers what only the config tells.
void placeWalkers(Story &story)
{
    for (const ThingId id : story.walkers) {
        if (std::optional<Walker> &walker = story.things[id].walker) {
            walker->isHero = walker->isAdrift = id == story.config.hero;
            if (!walker->start)
                walker->start = story.config.start;
        }
    }
}

std::optional<Size> view(Compilation &unit, const Node &config)
{
    const auto side = [&](Tag tag) {
        const std::optional<double> length = config.childText(tag).number();
        if (length && *length < 1)
            unit.diagnostics.error(config.childText(tag).span,
                                   Tr::tr("'%1' must be at least 1").arg(specOf(tag).name));
        return length >= 1 ? length.value_or(1) : std::numeric_limits<double>::infinity();
    };
    const Size size{side(Tag::ViewWidth), side(Tag::ViewHeight)};
    return std::isfinite(size.width) || std::isfinite(size.height) ? std::optional(size) : std::nullopt;
}

void compileErrorMessages(Compilation &unit, const Node &config)
{
    Config &compiled = unit.story.config;
    for (const DefaultReply &reply : defaultReplies(config.childText(Tag::Language).collapsed())) {
        const Node *given = config.child(reply.tag);
        if (!reply.verb && !compiled.hero && !given)
            continue;
        (reply.verb ? compiled.errors[reply.verb] : compiled.errorReach) =
            given ? unit.prose(given, {})
                  : Text{unit.translated(reply.english, {}).value_or(reply.text).toStdString()};
    }
}

void compileHeroSpeaks(Compilation &unit, const Node &node)
{
    Voices &voices = unit.story.voices;
    const auto give = [&](LineKind kind, QStringView attribute, bool usually) {
        if (node.attribute(attribute).flag().value_or(usually))
            voices.herosKinds.push_back(kind);
    };
    give(LineKind::Description, u"descriptions", true);
    give(LineKind::Reply, u"replies", true);
    give(LineKind::FalseMessage, u"falseMSG", true);
    give(LineKind::Choice, u"choices", true);
    give(LineKind::Location, u"locations", false);

    const Written &name = node.attribute(u"speaker");
    const ThingRef speaker = unit.resolver.thing(ValueKind::Thing, name, {}, {});
    if (speaker.thing && unit.story.things[speaker.thing].kind == ThingKind::Character)
        voices.standIn = speaker.thing;
    else if (speaker)
        unit.diagnostics.error(name.span, Tr::tr("'%1' is not a character").arg(excerpt(name.value)));
    else if (name.isBlank() && !unit.story.config.hero)
        unit.diagnostics.error(node.nameSpan,
                               Tr::tr("the story has no 'hero', so 'heroSpeaks' needs a 'speaker'"));
}

std::optional<Size> stage(Compilation &unit, const Node &config)
{
    const Node *given =
        config.child(Tag::StageWidth) ? config.child(Tag::StageWidth) : config.child(Tag::StageHeight);
    return given ? stageSize(unit, config.childText(Tag::StageWidth), config.childText(Tag::StageHeight),
                             given->nameSpan)
                 : std::nullopt;
}

} // namespace

std::optional<Size> stageSize(Compilation &unit, const Written &width, const Written &height, Span span)
{
    constexpr int longestSide = 16384;
    const auto isMalformed = [](const Written &side) { return !side.isBlank() && !side.number(); };
    if (isMalformed(width) || isMalformed(height))
        return std::nullopt;
    const Size size{width.number().value_or(0), height.number().value_or(0)};
    if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= longestSide)
        return size;
    unit.diagnostics.error(
        span, Tr::tr("'stageWidth' and 'stageHeight' must both lie between 1 and %1").arg(longestSide));
    return std::nullopt;
}

void compileConfig(Compilation &unit)
{
    const Node none;
    const Node *given = unit.document.root.child(Tag::Config);
    const Node &config = given ? *given : none;
    const auto plain = [&](Tag tag) { return config.childText(tag).collapsed().toStdString(); };
    const ThingId hero = firstHero(unit, config);
    unit.story.config = {
        .id = plain(Tag::Id),
        .author = plain(Tag::Author),
        .language = plain(Tag::Language),
        .stage = stage(unit, config),
        .start = startLocation(unit, config, hero),
        .hints = config.childText(Tag::Hints).flag().value_or(true),
        .realTime = config.childText(Tag::RealTime).flag().value_or(false),
        .theme = compileTheme(unit, config),
        .hero = hero,
        .view = view(unit, config),
    };
    compileErrorMessages(unit, config);
    if (const Node *heroSpeaks = config.child(Tag::HeroSpeaks))
        compileHeroSpeaks(unit, *heroSpeaks);
    placeWalkers(unit.story);
    unit.story.usesTime |= unit.story.config.realTime;
}

// A goal that does not compile is never met, like any other condition with a mistake.
void compileGoal(Compilation &unit)
{
    const Node *config = unit.document.root.child(Tag::Config);
    if (!config)
        return;
    const Written &location = config->childText(Tag::Goal);
    const Written &condition = config->childText(Tag::GoalThat);
    Config &compiled = unit.story.config;
    if (!location.isBlank() && !condition.isBlank())
        unit.diagnostics.error(config->child(Tag::GoalThat)->nameSpan,
                               Tr::tr("a story has either 'goal' or 'goalThat', not both"));
    if (!location.isBlank())
        compiled.goalLocation = unit.resolver.location(location);
    if (!compiled.goalLocation && !(location.isBlank() && condition.isBlank()))
        compiled.goalCondition = unit.expression(condition, {}).value_or(Expression::of(0.0));
}

void compileTitle(Compilation &unit)
{
    const Node *config = unit.document.root.child(Tag::Config);
    Story &story = unit.story;
    const auto atTheStart = [&](Tag tag) {
        const Text text = unit.prose(config ? config->child(tag) : nullptr, {});
        return text.insertions.empty() || !story.config.start
                   ? text.literal
                   : World(story, State::initial(story)).fill(text);
    };
    story.config.title = atTheStart(Tag::Title);
    story.config.theme.credits = atTheStart(Tag::Credits);
}

} // namespace latchkey
