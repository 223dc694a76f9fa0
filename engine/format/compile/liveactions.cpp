#include "format/compile/bodycompiler.h"

#include "format/tr.h"
#include "format/tree/shape.h"

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace action;

BodyCompiler::Effect BodyCompiler::liveEffect(const Node &node)
{
    switch (node.tag) {
    case Tag::GotoLater:
        return gotoLater(node);
    case Tag::CallFunction:
        return callFunction(node);
    case Tag::Animate:
        return animate(node);
    case Tag::StartSound:
        return startSound(node);
    case Tag::Return:
        if (std::optional<Expression> value = expression(node.text))
            return Return{std::move(*value)};
        break;
    case Tag::Reset:
        if (const std::optional<int> part = parseWord(node.text, specOf(Tag::Reset).text))
            return Reset{static_cast<Reset::Part>(*part)};
        break;
    case Tag::Restack:
        if (const ThingRef thing = subject(node))
            return Restack{thing, Compilation::word(node, u"to").value_or(0) == 0};
        break;
    case Tag::SetLayer:
        if (std::optional<Expression> layer = expression(node.text))
            return SetLayer{std::move(*layer), number(node.attribute(u"visible")),
                            number(node.attribute(u"opacity"))};
        break;
    case Tag::StopSound:
        if (std::optional<Expression> channel = expression(node.text); channel || node.text.isBlank())
            return StopSound{std::move(channel)};
        break;
    case Tag::SetVolume:
        if (std::optional<Expression> volume = number(node.text))
            return SetVolume{expression(node.attribute(u"channel")), std::move(*volume)};
        break;
    default:
        break;
    }
    return std::nullopt;
}

BodyCompiler::Effect BodyCompiler::gotoLater(const Node &node)
{
    constexpr double furthest = 1e6;
    const Written &named = node.attribute(u"named");
    GotoLater action{
        m_resolver.location(node.text), expression(named),
        static_cast<int>(std::clamp(node.attribute(u"offset").number().value_or(0), -furthest, furthest))};
    if ((!action.location && !node.text.isBlank()) || (!action.name && !named.isBlank()))
        return std::nullopt;
    return action;
}

BodyCompiler::Effect BodyCompiler::callFunction(const Node &node)
{
    std::optional<Expression> name = nameOrNamed(node, node.text.collapsed().toStdString());
    std::vector<Expression> arguments;
    bool complete = name.has_value();
    for (const Node &child : node.children) {
        if (child.tag != Tag::Argument)
            continue;
        std::optional<Expression> argument = expression(child.text);
        complete &= argument.has_value();
        arguments.push_back(std::move(argument).value_or(Expression()));
    }
    return complete ? Effect(CallFunction{std::move(*name), std::move(arguments)}) : std::nullopt;
}

BodyCompiler::Effect BodyCompiler::animate(const Node &node)
{
    const ThingRef thing = subject(node);
    std::optional<Expression> pose = expression(node.attribute(u"pose"));
    if (!thing || !pose)
        return std::nullopt;
    return Animate{thing, std::move(*pose), node.attribute(u"keepFrame").flag().value_or(false)};
}

BodyCompiler::Effect BodyCompiler::startSound(const Node &node)
{
    std::optional<Expression> file = nameOrNamed(node, m_unit.file(ValueKind::Sound, node.text));
    if (!file)
        return std::nullopt;
    const bool loops = node.attribute(u"loop").flag().value_or(false);
    const double seconds = std::max(node.attribute(u"seconds").number().value_or(0), 0.0);
    m_story.usesTime |= !loops && seconds > 0;
    return StartSound{std::move(*file),
                      expression(node.attribute(u"channel")).value_or(Expression::of(std::string())),
                      number(node.attribute(u"volume")).value_or(Expression::of(1.0)),
                      loops ? std::numeric_limits<double>::infinity() : seconds};
}

/// \a name is what the node's text says; without one, its `named` computes it.
std::optional<Expression> BodyCompiler::nameOrNamed(const Node &node, const std::string &name)
{
    const Written &named = node.attribute(u"named");
    if (name.empty() && named.isBlank())
        m_unit.diagnostics.error(node.nameSpan, Tr::tr("'%1' is empty").arg(node.name));
    return name.empty() ? expression(named) : Expression::of(name);
}

} // namespace latchkey
