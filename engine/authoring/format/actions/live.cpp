#include "format/actions/actions.h"

#include "format/tr.h"

namespace latchkey::elements {

using format::Tr;
using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

/// The constant \a name from the node's text or, if that is empty, the expression in its attribute `named`.
std::optional<Expression> nameOrNamed(BodyCompiler &in, const Node &node, const std::string &name)
{
    const Written &named = node.attribute(u"named");
    if (name.empty() && named.isBlank())
        in.unit().diagnostics.error(node.nameSpan, Tr::tr("'%1' is empty").arg(node.name));
    return name.empty() ? in.expression(named) : Expression::of(name);
}

Effect gotoLater(BodyCompiler &in, const Node &node)
{
    constexpr double furthest = 1e6;
    const Written &named = node.attribute(u"named");
    GotoLater action{
        in.resolver().location(node.text), in.expression(named),
        static_cast<int>(std::clamp(node.attribute(u"offset").number().value_or(0), -furthest, furthest))};
    if ((!action.location && !node.text.isBlank()) || (!action.name && !named.isBlank()))
        return std::nullopt;
    return action;
}

Effect callFunction(BodyCompiler &in, const Node &node)
{
    std::optional<Expression> name = nameOrNamed(in, node, node.text.collapsed().toStdString());
    std::vector<Expression> arguments;
    bool complete = name.has_value();
    for (const Node &child : node.children) {
        if (child.tag != Tag::Argument)
            continue;
        std::optional<Expression> argument = in.expression(child.text);
        complete &= argument.has_value();
        arguments.push_back(std::move(argument).value_or(Expression()));
    }
    return complete ? Effect(CallFunction{std::move(*name), std::move(arguments)}) : std::nullopt;
}

Effect animate(BodyCompiler &in, const Node &node)
{
    const ThingRef thing = in.subject(node);
    std::optional<Expression> pose = in.expression(node.attribute(u"pose"));
    if (!thing || !pose)
        return std::nullopt;
    return Animate{thing, std::move(*pose), node.attribute(u"keepFrame").flag().value_or(false)};
}

Effect startSound(BodyCompiler &in, const Node &node)
{
    std::optional<Expression> file = nameOrNamed(in, node, in.unit().file(ValueKind::Sound, node.text));
    if (!file)
        return std::nullopt;
    const bool loops = node.attribute(u"loop").flag().value_or(false);
    const double seconds = std::max(node.attribute(u"seconds").number().value_or(0), 0.0);
    in.story().usesTime |= !loops && seconds > 0;
    return StartSound{std::move(*file),
                      in.expression(node.attribute(u"channel")).value_or(Expression::of(std::string())),
                      in.number(node.attribute(u"volume")).value_or(Expression::of(1.0)),
                      loops ? std::numeric_limits<double>::infinity() : seconds};
}

Effect scroll(BodyCompiler &in, const Node &node)
{
    return given(in.unit().requireRealTime({node.name, node.nameSpan}),
                 Scroll{in.number(node.attribute(u"x")), in.number(node.attribute(u"y"))});
}

template <bool Loads>
Effect useCheckpoint(BodyCompiler &in, const Node &node)
{
    const std::optional<Expression> slot = in.expression(node.text);
    return given(slot || node.text.isBlank(),
                 UseCheckpoint{slot.value_or(Expression::of(std::string())), Loads});
}

} // namespace

Elements liveActions()
{
    return {
        {.name = "gotoLater"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Moves the player to a location when the next turn begins."),
         .text = {V::Location},
         .attributes = {{"named"_L1, {V::Expression}}, {"offset"_L1, {V::Number}}},
         .compile = gotoLater},
        {.tag = Tag::CallFunction,
         .name = "callFunction"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Runs the blocks that the verb 'function' triggers under a name."),
         .text = {V::Plain},
         .attributes = {{"named"_L1, {V::Expression}}},
         .children = {Tag::Argument},
         .compile = callFunction},
        {.tag = Tag::Argument,
         .name = "argument"_L1,
         .roles = part,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "A value for a function."),
         .text = needs(V::Expression)},
        {.name = "return"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Sets the value that the running function gives."),
         .text = needs(V::Expression),
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const std::optional<Expression> value = in.expression(node.text);
             return given(value, Return{value.value_or(Expression())});
         }},
        {.name = "reset"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Gives all global variables, or all groups, their first values."),
         .text = needsOneOf({"variables"_L1, "groups"_L1}),
         .compile = [](BodyCompiler &, const Node &node) -> Effect {
             const std::optional<int> word = parseWord(node.text, specOf(node.tag).text);
             return given(word, Reset{static_cast<Reset::Part>(word.value_or(0))});
         }},
        {.name = "animate"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Starts a pose, unless it is playing."),
         .text = needs(V::Thing),
         .attributes = {{"pose"_L1, needs(V::Expression)}, {"keepFrame"_L1, {V::Flag}}},
         .compile = animate},
        {.name = "restack"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Puts a thing in front of the others of its layer, or behind them."),
         .text = needs(V::Thing),
         .attributes = {{"to"_L1, oneOf({"front"_L1, "back"_L1})}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef thing = in.subject(node);
             return given(thing, Restack{thing, Compilation::word(node, u"to").value_or(0) == 0});
         }},
        {.tag = Tag::SetLayer,
         .name = "setLayer"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Shows, hides or fades a layer of the current location."),
         .text = needs(V::Expression),
         .attributes = {{"visible"_L1, {V::Expression}}, {"opacity"_L1, {V::Expression}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             std::optional<Expression> layer = in.expression(node.text);
             if (!layer)
                 return std::nullopt;
             return SetLayer{std::move(*layer), in.number(node.attribute(u"visible")),
                             in.number(node.attribute(u"opacity"))};
         }},
        {.tag = Tag::StartSound,
         .name = "startSound"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Plays a sound on a channel, once or in a loop."),
         .text = {V::Sound},
         .attributes = {{"named"_L1, {V::Expression}},
                        {"channel"_L1, {V::Expression}},
                        {"volume"_L1, {V::Expression}},
                        {"loop"_L1, {V::Flag}},
                        {"seconds"_L1, {V::Number}}},
         .compile = startSound},
        {.name = "scroll"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Shifts the things of the location, so that a point lies at the top left corner."),
         .attributes = {{"x"_L1, {V::Expression}}, {"y"_L1, {V::Expression}}},
         .compile = scroll},
        {.name = "saveGame"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Saves the game in a slot of the story's own."),
         .text = {V::Expression},
         .compile = useCheckpoint<false>},
        {.name = "loadGame"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Loads the game that 'saveGame' has put in a slot, if it has."),
         .text = {V::Expression},
         .compile = useCheckpoint<true>},
        {.name = "stopSound"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Stops the sounds of a channel, or of all."),
         .text = {V::Expression},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const std::optional<Expression> channel = in.expression(node.text);
             return given(channel || node.text.isBlank(), StopSound{channel});
         }},
        {.name = "setVolume"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Sets the volume of a channel, or of the whole game."),
         .text = needs(V::Expression),
         .attributes = {{"channel"_L1, {V::Expression}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             std::optional<Expression> volume = in.number(node.text);
             if (!volume)
                 return std::nullopt;
             return SetVolume{in.expression(node.attribute(u"channel")), std::move(*volume)};
         }},
    };
}

} // namespace latchkey::elements
