#include "format/actions/actions.h"

#include "format/compile/thingcompiler.h"
#include "format/tr.h"

#include <algorithm>

namespace latchkey::elements {

using format::Tr;
using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

Effect endGame(BodyCompiler &in, const Node &node)
{
    Text text = in.prose(node);
    Ending ending{in.key(node, "endGame"), in.unit().place(node), text, node.attribute(u"lost").flag()};
    for (const Action &earlier : in.story().bodies[in.body()].actions) {
        if (const auto *print = std::get_if<Print>(&earlier.effect); print && text.empty())
            ending.lastWords = print->text;
    }
    return EndGame{std::move(text), in.story().endings.add(std::move(ending))};
}

Effect set(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"variable");
    const std::optional<Expression> target = in.resolver().value(name, in.site());
    const auto computes = [](QChar character) { return QStringView(u"'\"&(").contains(character); };
    Site site = in.site();
    if (target && target->type == Type::Text && std::ranges::none_of(node.text.value, computes))
        site.bareText = &node.text;
    std::optional<Expression> value = in.unit().expression(node.text, site);
    if (!target || !value)
        return std::nullopt;
    const QString quoted = excerpt(name.value);

    if (target->op == Operator::Flag && target->flag <= Flag::Open) {
        if (value->op != Operator::Constant)
            in.unit().diagnostics.error(node.text.span,
                                        Tr::tr("the flag '%1' can only be set to 1 or 0").arg(quoted));
        return given(value->op == Operator::Constant,
                     SetFlag{target->thing, target->flag, value->constant.isTrue()});
    }
    if (!in.canBeSet(*target, name))
        return std::nullopt;
    if (target->type == Type::Number && value->type == Type::Text)
        in.unit().diagnostics.error(
            node.text.span,
            Tr::tr("'%1' holds a number, but %2 is a text").arg(quoted, excerpt(node.text.value)));

    if (target->property == Property::picture || target->property == Property::icon) {
        if (value->op == Operator::Constant)
            std::ignore = in.unit().file(ValueKind::Picture,
                                         {QString::fromStdString(value->constant.toText()), node.text.span});
    } else if (target->type != Type::Collection) {
        in.unit().addToGlossary(*value, node.text.span);
    }
    if (target->variable)
        return SetVariable{target->variable, std::move(*value)};
    return SetProperty{target->thing, target->property, std::move(*value)};
}

template <Scenery Part>
Effect setScenery(BodyCompiler &in, const Node &node)
{
    const Written &where = node.attribute(u"location");
    const LocationId location = where.isBlank() ? in.site().location : in.resolver().location(where);
    return given(location || where.isBlank(),
                 SetScenery{location, Part, in.unit().file(specOf(node.tag).text.kind, node.text)});
}

Effect setText(BodyCompiler &in, const Node &node)
{
    const Written &name = node.attribute(u"label");
    const ThingRef label =
        in.resolver().thing(ValueKind::Thing, name, node.attribute(u"location"), in.site());
    if (label.thing && in.story().things[label.thing].kind != ThingKind::Label)
        in.unit().diagnostics.error(name.span, Tr::tr("'%1' is not a label").arg(excerpt(name.value)));
    return given(label, SetText{label, in.prose(node)});
}

Effect setPose(BodyCompiler &in, const Node &node)
{
    const ThingRef thing = in.subject(node);
    const Written &pose = node.attribute(u"pose");
    if (const Thing *definition = in.resolver().definitionOf(thing, in.site()))
        checkPose(in.unit(), *definition, pose);
    return given(thing, SetProperty{thing, Property::pose, Expression::of(pose.collapsed().toStdString())});
}

Effect create(BodyCompiler &in, const Node &node)
{
    const PrototypeId prototype = in.resolver().prototype(node.text);
    if (prototype && !in.story().prototypes[prototype].members.empty()) {
        in.unit().diagnostics.error(
            node.text.span,
            Tr::tr("the family '%1' has no instances of its own").arg(excerpt(node.text.value)));
        return std::nullopt;
    }
    const Written &each = node.attribute(u"for");
    const ThingRef source = in.resolver().thing(ValueKind::Thing, each, {}, in.site());
    return given(prototype && (source || each.isBlank()),
                 Create{prototype, in.number(node.attribute(u"x")), in.number(node.attribute(u"y")),
                        node.attribute(u"carried").flag().value_or(false),
                        in.number(node.attribute(u"angle")), in.expression(node.attribute(u"layer")),
                        source});
}

Effect call(BodyCompiler &in, const Node &node)
{
    const Written &where = node.attribute(u"location");
    const LocationId location = where.isBlank() ? in.site().location : in.resolver().location(where);
    const BodyId event = location || where.isBlank() ? in.resolver().event(node.text, location) : BodyId{};
    return given(event, Call{event});
}

Effect wait(BodyCompiler &in, const Node &node)
{
    std::optional<Expression> duration = in.number(node.text);
    if (!duration)
        return std::nullopt;
    in.story().usesTime = true;
    const auto next = static_cast<std::uint32_t>(in.story().bodies[in.body()].actions.size() + 1);
    return Wait{in.story().marks.add({in.key(node, "wait"), in.body(), next}), std::move(*duration)};
}

} // namespace

Elements generalActions()
{
    const Attributes located{{"location"_L1, {V::Location}}};
    return {
        {.tag = Tag::EndGame,
         .name = "endGame"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Shows a last message and ends the game, as a win or as a loss."),
         .text = {V::Prose},
         .attributes = {{"lost"_L1, {V::Flag}}},
         .compile = endGame},
        {.name = "clue"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary",
             "Tells proofs and hints what the player must have learnt to get here other than by luck."),
         .text = needs(V::Expression),
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             return Clue{in.expression(node.text).value_or(Expression::of(0.0))};
         }},
        {.tag = Tag::Set,
         .name = "set"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Gives a variable, or a thing's state, the value of an expression."),
         .text = needs(V::Expression),
         .attributes = {{"variable"_L1, needs(V::Variable)}},
         .compile = set},
        {.name = "setGroupActive"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Sets or inverts whether a group is active."),
         .text = needs(V::Group),
         .attributes = {{"newValue"_L1, {V::Flag}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const GroupId group = in.resolver().group(node.text);
             return given(group, SetGroupActive{group, node.attribute(u"newValue").flag()});
         }},
        {.name = "setText"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Changes a label's text."),
         .text = {V::Prose},
         .attributes = {{"label"_L1, needs(V::Thing)}, {"location"_L1, {V::Location}}},
         .compile = setText},
        {.tag = Tag::SetPicture,
         .name = "setPicture"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Changes a thing's picture."),
         .text = needs(V::Thing),
         .attributes = {{"picture"_L1, needs(V::Picture)}, {"location"_L1, {V::Location}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef thing = in.subject(node);
             const std::string picture = in.unit().file(ValueKind::Picture, node.attribute(u"picture"));
             return given(thing, SetProperty{thing, Property::picture, Expression::of(picture)});
         }},
        {.name = "setPose"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Changes a thing's pose; without one, it shows its picture again."),
         .text = needs(V::Thing),
         .attributes = {{"pose"_L1, {V::Pose}}, {"location"_L1, {V::Location}}},
         .compile = setPose},
        {.name = "setBackground"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Changes a location's background."),
         .text = {V::Picture},
         .attributes = located,
         .compile = setScenery<Scenery::Background>},
        {.name = "setMusic"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Changes a location's music, or stops it."),
         .text = {V::Sound},
         .attributes = located,
         .compile = setScenery<Scenery::Music>},
        {.name = "setAmbience"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Changes a location's ambience, or stops it."),
         .text = {V::Sound},
         .attributes = located,
         .compile = setScenery<Scenery::Ambience>},
        {.name = "move"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Moves a thing, at once or over some seconds."),
         .text = needs(V::Thing),
         .attributes = {{"x"_L1, {V::Expression}},
                        {"y"_L1, {V::Expression}},
                        {"seconds"_L1, {V::Number}},
                        {"ease"_L1, oneOf({"linear"_L1, "in"_L1, "out"_L1, "inOut"_L1})},
                        {"location"_L1, {V::Location}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef thing = in.subject(node);
             const int easing = Compilation::word(node, u"ease").value_or(static_cast<int>(Easing::InOut));
             return given(thing, Move{thing, in.number(node.attribute(u"x")), in.number(node.attribute(u"y")),
                                      seconds(node.attribute(u"seconds"), 0), static_cast<Easing>(easing)});
         }},
        {.tag = Tag::Create,
         .name = "create"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Makes an instance of a prototype, in the scene or the inventory."),
         .text = needs(V::Prototype),
         .attributes = {{"x"_L1, {V::Expression}},
                        {"y"_L1, {V::Expression}},
                        {"carried"_L1, {V::Flag}},
                        {"angle"_L1, {V::Expression}},
                        {"layer"_L1, {V::Expression}},
                        {"for"_L1, {V::Thing}}},
         .compile = create},
        {.name = "destroy"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Takes a thing out of scene and inventory for good."),
         .text = needs(V::Thing),
         .attributes = located,
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef thing = in.subject(node);
             return given(thing, Destroy{thing});
         }},
        {.tag = Tag::Call,
         .name = "call"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Runs another event as if its actions stood here."),
         .text = needs(V::Event),
         .attributes = located,
         .compile = call},
        {.name = "stopLoop"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Makes this turn of the loop its last."),
         .compile = [](BodyCompiler &, const Node &) -> Effect { return StopLoop{}; }},
        {.tag = Tag::Wait,
         .name = "wait"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Puts off the actions after it by so many seconds."),
         .text = needs(V::Expression),
         .compile = wait},
    };
}

} // namespace latchkey::elements
