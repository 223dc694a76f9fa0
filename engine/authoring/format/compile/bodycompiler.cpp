#include "format/compile/bodycompiler.h"

#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using format::Tr;

namespace {

/// The file that \a action writes into a game's state. Empty if there is none, or if it is computed.
std::string lastingFileOf(const Action &action)
{
    const auto named = [](const Expression &file) {
        return file.op == Operator::Constant ? file.constant.toText() : std::string();
    };
    if (const auto *set = std::get_if<action::SetScenery>(&action.effect))
        return set->file;
    if (const auto *start = std::get_if<action::StartSound>(&action.effect))
        return named(start->file);
    const auto *set = std::get_if<action::SetProperty>(&action.effect);
    return set && (set->property == Property::picture || set->property == Property::icon) ? named(set->value)
                                                                                          : std::string();
}

} // namespace

BodyCompiler::BodyCompiler(Compilation &compilation, Site site)
    : m_unit(compilation)
    , m_story(compilation.story)
    , m_resolver(compilation.resolver)
    , m_site(std::move(site))
{}

void BodyCompiler::compile(const Node &node, BodyId body)
{
    m_outermost = body;
    m_unit.outliner.addBody(node, body);
    appendAll(node, body);
}

void BodyCompiler::compileSheet(const Node &node, SheetId sheet)
{
    m_sheet = sheet;
    compile(node, m_story.sheets[sheet].body);
}

void BodyCompiler::appendAll(const Node &parent, BodyId body)
{
    std::vector<Action> &actions = m_story.bodies[body].actions;
    actions.reserve(actions.size() + parent.children.size());
    for (const Node &child : parent.children) {
        if (specOf(parent.tag).allows(child.tag))
            append(child, body);
    }
}

void BodyCompiler::append(const Node &node, BodyId body)
{
    m_body = body;
    Effect compiled = effect(node);
    if (!compiled)
        return;
    std::vector<Action> &actions = m_story.bodies[body].actions;
    if (const auto *run = std::get_if<action::RunBlock>(&*compiled)) {
        const std::vector<Condition> &tests = m_story.blocks[run->block].conditions;
        const auto isBlock = [](const Action &earlier) {
            return std::holds_alternative<action::RunBlock>(earlier.effect);
        };
        if (!tests.empty() && tests.front().is<condition::Else>()
            && std::ranges::none_of(std::views::reverse(actions), isBlock))
            m_unit.diagnostics.error(node.nameSpan, Tr::tr("'else' has no block before it"));
    }
    const Action &action = actions.emplace_back(Action{std::move(*compiled), m_unit.place(node)});
    if (const auto *call = std::get_if<action::Call>(&action.effect))
        m_unit.outliner.addCall(node, call->event);
    else if (std::string file = lastingFileOf(action); !file.empty())
        m_unit.outliner.addFile(node, std::move(file));
}

Effect BodyCompiler::effect(const Node &node)
{
    const ElementSpec &spec = specOf(node.tag);
    if (spec.compile)
        return spec.compile(*this, node);
    if (spec.is(ElementSpec::Condition))
        return action::Require{condition(node)};
    if (node.tag == Tag::Block || node.tag == Tag::Group)
        return block(node);
    if (const SheetId sheet = node.tag == Tag::Include ? m_resolver.sheet(node.text) : SheetId{}) {
        if (m_sheet)
            m_story.sheets[m_sheet].includes.push_back({sheet, m_block});
        return action::Include{sheet};
    }
    if (node.tag == Tag::Variable && !m_site.locals.empty()) {
        const VariableId local = m_site.locals.back()->value(node.id().collapsed().toCaseFolded()).id;
        if (local && m_story.variables[local].scope == Variable::Scope::Local)
            return action::ResetVariable{local};
    }
    return std::nullopt;
}

BodyId BodyCompiler::nestedBody(Body::Kind kind, const Node &node)
{
    const Body &outermost = m_story.bodies[m_outermost];
    return m_story.bodies.add(
        {kind, outermost.name, outermost.location, outermost.inSheet, m_unit.place(node)});
}

Effect BodyCompiler::block(const Node &node)
{
    Block block{.conditions = conditions(node),
                .any = node.attribute(u"any").flag().value_or(false),
                .parent = m_block};
    block.hasTrigger = std::ranges::any_of(block.conditions, &Condition::is<condition::On>);
    block.body = nestedBody(Body::Kind::Block, node);
    const BlockId id = m_story.blocks.add(std::move(block));
    if (m_story.blocks[id].hasTrigger)
        m_story.sheets[m_sheet].triggers.push_back(id);

    const BlockId outer = std::exchange(m_block, id);
    compileBlockBody(node, m_story.blocks[id].body);
    m_block = outer;
    return action::RunBlock{id};
}

void BodyCompiler::compileBlockBody(const Node &node, BodyId body)
{
    NameTable<VariableId> locals;
    for (const Node &child : node.children) {
        const auto next = VariableId::at(m_story.variables.size());
        if (child.tag != Tag::Variable || child.id().isBlank()
            || !m_unit.declare(locals, child.id(), next, true))
            continue;
        const bool isStatic = child.attribute(u"static").flag().value_or(false);
        const std::string prefix = key(child, "variable", child.id().collapsed()) + '/';
        std::ignore =
            m_unit.addVariable(child, isStatic ? Variable::Scope::Static : Variable::Scope::Local, prefix);
    }
    m_site.locals.push_back(&locals);

    // The actions come before the sub-events, wherever they are written; only variables can precede them.
    const Node *actions = node.tag == Tag::Block ? node.child(Tag::Do) : nullptr;
    const auto precedes = [actions](const Node &child) {
        return actions && &child < actions && child.tag == Tag::Variable;
    };
    for (const Node &child : node.children | std::views::filter(precedes))
        append(child, body);
    if (actions)
        appendAll(*actions, body);
    for (const Node &child : node.children) {
        if (!precedes(child) && specOf(Tag::Group).allows(child.tag))
            append(child, body);
    }
    m_site.locals.pop_back();
}

Effect BodyCompiler::choices(const Node &node)
{
    Menu menu{.key = key(node, "choices", node.id().collapsed())};
    NameTable<MenuId> ids;
    for (const Node &child : node.children) {
        if (child.tag != Tag::Choice)
            continue;
        m_unit.declare(ids, child.id(), {});
        const Written &text = child.attribute(u"text");
        Choice choice{.text = m_unit.prose(text, m_site),
                      .then = static_cast<Choice::Then>(Compilation::word(child, u"then").value_or(0)),
                      .body = nestedBody(Body::Kind::Choice, child)};
        if (const Written &test = child.attribute(u"if"); !test.isBlank())
            choice.condition = expression(test).value_or(Expression::of(0.0));
        if (child.attribute(u"once").flag().value_or(false))
            choice.once = mark(child, "choice", (child.id().isBlank() ? text : child.id()).collapsed());
        appendAll(child, choice.body);
        menu.choices.push_back(std::move(choice));
    }
    return action::OfferChoices{m_story.menus.add(std::move(menu))};
}

/// The key by which a save refers to \a node, such as "hall/knock/wait 2" for the second `wait` in the event
/// `knock` of the location `hall`.
std::string BodyCompiler::key(const Node &node, std::string_view kind, const QString &id)
{
    const Body &owner = m_story.bodies[m_outermost];
    std::string key = scopeOf(m_story, owner) + '/' + owner.name + '/' + std::string(kind);
    if (!id.isEmpty())
        key += ' ' + id.toStdString();
    return m_unit.outliner.addKey(node, key);
}

MarkId BodyCompiler::mark(const Node &node, std::string_view kind, const QString &id)
{
    return m_story.marks.add({key(node, kind, id)});
}

ThingRef BodyCompiler::subject(const Node &node)
{
    return m_resolver.thing(specOf(node.tag).text.kind, node.text, node.attribute(u"location"), m_site);
}

ThingRef BodyCompiler::carriable(const Written &name, const Written &location)
{
    const ThingRef item = m_resolver.thing(ValueKind::Item, name, location, m_site);
    if (!item.thing || m_story.things[item.thing].kind == ThingKind::Item)
        return item;
    m_unit.diagnostics.error(name.span, Tr::tr("'%1' is not an item").arg(excerpt(name.value)));
    return {};
}

std::optional<Expression> BodyCompiler::expression(const Written &written)
{
    return m_unit.expression(written, m_site);
}

std::optional<Expression> BodyCompiler::settable(const Written &name)
{
    std::optional<Expression> target = m_resolver.value(name, m_site);
    return target && canBeSet(*target, name) ? std::move(target) : std::nullopt;
}

bool BodyCompiler::canBeSet(const Expression &target, const Written &name)
{
    if (target.property || (target.variable && !m_story.variables[target.variable].constant))
        return true;
    m_unit.diagnostics.error(name.span,
                             Tr::tr("'%1' is constant, and cannot be set").arg(excerpt(name.value)));
    return false;
}

std::optional<Expression> BodyCompiler::number(const Written &written)
{
    std::optional<Expression> parsed = expression(written);
    if (!parsed || parsed->type != Type::Text)
        return parsed;
    m_unit.diagnostics.error(written.span,
                             Tr::tr("a number is needed, but %1 is a text").arg(excerpt(written.value)));
    return std::nullopt;
}

} // namespace latchkey
