#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Compiles one event, method or sheet, with all that is nested in it.
///
/// Its parts lie in bodycompiler.cpp (blocks and dialogues), conditions.cpp, actions.cpp and liveactions.cpp.
class BodyCompiler
{
public:
    BodyCompiler(Compilation &compilation, Site site);

    void compile(const Node &node, BodyId body);
    void compileSheet(const Node &node, SheetId sheet);

private:
    using Effect = std::optional<decltype(Action::effect)>;
    using Test = decltype(Condition::test);

    void append(const Node &node, BodyId body);
    void appendAll(const Node &parent, BodyId body);
    [[nodiscard]] BodyId nestedBody(Body::Kind kind, const Node &node);
    [[nodiscard]] Effect block(const Node &node);
    void compileBlockBody(const Node &node, BodyId body);
    [[nodiscard]] Effect choices(const Node &node);
    [[nodiscard]] std::string key(const Node &node, std::string_view kind, const QString &id = {});
    [[nodiscard]] MarkId mark(const Node &node, std::string_view kind, const QString &id = {});

    [[nodiscard]] std::vector<Condition> conditions(const Node &block);
    [[nodiscard]] Condition condition(const Node &node);
    [[nodiscard]] Test test(const Node &node);
    [[nodiscard]] Test hasFlag(const Node &node, Flag flag, bool value);
    [[nodiscard]] Test trigger(const Node &node);
    [[nodiscard]] Test pickingTest(const Node &node);

    [[nodiscard]] Effect effect(const Node &node, BodyId body);
    [[nodiscard]] Effect classicEffect(const Node &node);
    [[nodiscard]] Effect stageEffect(const Node &node);
    [[nodiscard]] Effect liveEffect(const Node &node);
    [[nodiscard]] Effect create(const Node &node);
    [[nodiscard]] Effect gotoLater(const Node &node);
    [[nodiscard]] Effect callFunction(const Node &node);
    [[nodiscard]] Effect animate(const Node &node);
    [[nodiscard]] Effect startSound(const Node &node);
    [[nodiscard]] std::optional<Expression> nameOrNamed(const Node &node, const std::string &name);
    [[nodiscard]] Effect endGame(const Node &node, BodyId body);
    [[nodiscard]] Effect setFlag(const Node &node, Flag flag, std::optional<bool> value);
    [[nodiscard]] Effect set(const Node &node);
    [[nodiscard]] Effect setScenery(const Node &node, Scenery part);
    [[nodiscard]] Effect setText(const Node &node);
    [[nodiscard]] Effect setPose(const Node &node);
    [[nodiscard]] Effect call(const Node &node);
    [[nodiscard]] Effect wait(const Node &node, BodyId body);

    /// The thing that the node's text and `location` name.
    [[nodiscard]] ThingRef subject(const Node &node);
    [[nodiscard]] ThingRef carriable(const Written &name, const Written &location);
    [[nodiscard]] std::optional<Expression> expression(const Written &written);
    [[nodiscard]] std::optional<Expression> number(const Written &written);

    Compilation &m_unit;
    Story &m_story;
    Resolver &m_resolver;
    Site m_site;
    BodyId m_outermost;
    SheetId m_sheet;
    BlockId m_block;
};

} // namespace latchkey
