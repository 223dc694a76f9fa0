#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Compiles one event, method or sheet, with all that is nested in it.
///
/// Blocks and dialogues are in bodycompiler.cpp, and conditions in conditions.cpp. An action is compiled by
/// its row in format/actions.
class BodyCompiler
{
public:
    BodyCompiler(Compilation &compilation, Site site);

    void compile(const Node &node, BodyId body);
    void compileSheet(const Node &node, SheetId sheet);

    // The rest is for the rows of actions.
    [[nodiscard]] Compilation &unit() const { return m_unit; }
    [[nodiscard]] Story &story() const { return m_story; }
    [[nodiscard]] Resolver &resolver() const { return m_resolver; }
    [[nodiscard]] const Site &site() const { return m_site; }
    /// The body that the action will be appended to.
    [[nodiscard]] BodyId body() const { return m_body; }

    /// The thing that the node's text and `location` name.
    [[nodiscard]] ThingRef subject(const Node &node);
    [[nodiscard]] ThingRef carriable(const Written &name, const Written &location);
    [[nodiscard]] std::optional<Expression> expression(const Written &written);
    [[nodiscard]] std::optional<Expression> number(const Written &written);
    /// The variable or property that \a name is, if it can be set.
    [[nodiscard]] std::optional<Expression> settable(const Written &name);
    /// Whether \a target, which \a name resolved to, can be assigned to. If not, it reports an error at
    /// \a name.
    [[nodiscard]] bool canBeSet(const Expression &target, const Written &name);
    [[nodiscard]] Text prose(const Node &node) { return m_unit.prose(&node, m_site); }
    [[nodiscard]] std::string key(const Node &node, std::string_view kind, const QString &id = {});

    [[nodiscard]] BodyId nestedBody(Body::Kind kind, const Node &node);
    void appendAll(const Node &parent, BodyId body);
    [[nodiscard]] Effect choices(const Node &node);

private:
    using Test = decltype(Condition::test);

    void append(const Node &node, BodyId body);
    [[nodiscard]] Effect effect(const Node &node);
    [[nodiscard]] Effect block(const Node &node);
    void compileBlockBody(const Node &node, BodyId body);
    [[nodiscard]] MarkId mark(const Node &node, std::string_view kind, const QString &id = {});

    [[nodiscard]] std::vector<Condition> conditions(const Node &block);
    [[nodiscard]] Condition condition(const Node &node);
    [[nodiscard]] Test test(const Node &node);
    [[nodiscard]] Test hasFlag(const Node &node, Flag flag, bool value);
    [[nodiscard]] Test trigger(const Node &node);
    [[nodiscard]] Test pickingTest(const Node &node);

    Compilation &m_unit;
    Story &m_story;
    Resolver &m_resolver;
    Site m_site;
    BodyId m_outermost;
    BodyId m_body;
    SheetId m_sheet;
    BlockId m_block;
};

} // namespace latchkey
