#include "verify/rules/deriver.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// A key that is equal for structurally equal expressions.
std::string structuralKey(const Expression &expression)
{
    std::string key = "(";
    for (const std::uint32_t part :
         {static_cast<std::uint32_t>(expression.op), static_cast<std::uint32_t>(expression.type),
          static_cast<std::uint32_t>(expression.flag), static_cast<std::uint32_t>(expression.measure),
          expression.variable.value, expression.property.value, expression.table.value,
          static_cast<std::uint32_t>(expression.thing.kind), expression.thing.thing.value,
          expression.thing.symbol.value, expression.thing.prototype.value})
        key += std::to_string(part + 1) + ',';
    const std::string constant = expression.constant.toText();
    key += std::to_string(constant.size()) + (expression.constant.isText() ? '"' : '#') + constant;
    for (const Expression &operand : expression.operands)
        key += structuralKey(operand);
    return key + ')';
}

bool readsSelf(const Expression &expression)
{
    return expression.thing.kind == ThingRef::Kind::Self || expression.op == Operator::Lookup
           || std::ranges::any_of(expression.operands, readsSelf);
}

} // namespace

GuardId Deriver::under(GuardId parent, const Expression &expression, bool wanted, const Context &context)
{
    const auto isNumber = [](const Expression &operand) { return operand.type == Type::Number; };
    if (expression.op == Operator::Constant)
        return expression.constant.isTrue() == wanted ? parent : GuardId{};
    if (expression.op == Operator::Not)
        return under(parent, expression.operands.front(), !wanted, context);
    if (expression.op == (wanted ? Operator::And : Operator::Or)
        && std::ranges::all_of(expression.operands, isNumber)) {
        for (const Expression &operand : expression.operands)
            parent = under(parent, operand, wanted, context);
        return parent;
    }
    if (expression.op == Operator::Has)
        return underCarried(parent, expression.thing, wanted, context);
    if (expression.op == Operator::Flag && expression.thing.kind == ThingRef::Kind::Fixed)
        return underFlag(parent, matching(expression.thing, context).front(), expression.flag, wanted);

    Reads reads = readsOf(expression, context);
    if (reads.needsBindings) {
        const GuardId guard = underOpaque(parent, std::move(reads));
        if (guard)
            m_rules.tests[m_rules.guards[guard].test].self = context.self.thing;
        return guard;
    }
    std::string key = structuralKey(expression) + (wanted ? '+' : '-');
    if (readsSelf(expression))
        key += std::to_string(context.self.thing.value);
    Test test{
        .kind = Test::Kind::Holds, .wanted = wanted, .reads = std::move(reads), .self = context.self.thing};
    test.expression = &expression;
    return under(parent, key, std::move(test));
}

GuardId Deriver::underCarried(GuardId parent, const ThingRef &items, bool wanted, const Context &context)
{
    const std::vector<Subject> candidates = matchingItems(items, context);
    if (!wanted) {
        for (const Subject item : candidates)
            parent = underFlag(parent, item, Flag::Carried, false);
        return parent;
    }
    if (candidates.empty())
        return {};
    if (candidates.size() == 1 && candidates.front().made)
        parent = underFact(parent, flagFact(candidates.front(), Flag::Carried), true, Test::Kind::Exists);
    if (candidates.size() == 1)
        return underFlag(parent, candidates.front(), Flag::Carried, true);

    Test test{.kind = Test::Kind::CarriesAny};
    std::string key = "any";
    for (const Subject item : candidates) {
        test.reads.facts.push_back(flagFact(item, Flag::Carried));
        key += std::to_string(test.reads.facts.back().value) + ',';
    }
    return under(parent, key, std::move(test));
}

Reads Deriver::readsOf(const Expression &expression, const Context &context)
{
    Reads reads{.expressions = {&expression}};
    if (m_isPeeking)
        m_remarks.peeks.insert(&expression);
    collect(expression, context, reads);
    return reads;
}

Reads Deriver::readsOf(const std::optional<Expression> &expression, const Context &context)
{
    return expression ? readsOf(*expression, context) : Reads();
}

Reads Deriver::readsOf(const Text &text, const Context &context)
{
    Reads reads;
    for (const Text::Insertion &insertion : text.insertions)
        reads.add(readsOf(insertion.value, context));
    return reads;
}

void Deriver::collect(const Expression &expression, const Context &context, Reads &reads)
{
    using enum Operator;
    spend();
    for (const Expression &operand : expression.operands)
        collect(operand, context, reads);
    const ThingRef::Kind reference = expression.thing.kind;
    reads.needsBindings |=
        reference == ThingRef::Kind::Used || (reference == ThingRef::Kind::Self && context.self.made);

    switch (expression.op) {
    case Variable:
        collectVariable(expression.variable, reads);
        break;
    case Property:
    case Flag:
    case Measure:
    case Instance:
    case Instances:
    case Picked:
        collectThings(expression, context, reads);
        break;
    case Has:
    case Count:
        for (const Subject item : matching(expression.thing, context))
            reads.facts.push_back(flagFact(item, latchkey::Flag::Carried));
        break;
    case Location:
    case LocationName:
    case Layer:
        reads.facts.push_back(Fact::location);
        break;
    case Hero:
        reads.facts.push_back(fact(Fact::Kind::Hero));
        break;
    case Home:
        for (const Subject subject : select(expression.thing, context).subjects)
            reads.add(readsOfHome(subject.thing));
        break;
    case Carrier: {
        const Selection selection = select(expression.thing, context);
        reads.add(selection.reads);
        reads.needsBindings |= reference == ThingRef::Kind::Picked;
        for (const Subject subject : selection.subjects)
            reads.facts.push_back(subject.made ? flagFact(subject, expression.flag)
                                               : fact(Fact::Kind::Carrier, subject.thing.value));
        break;
    }
    case Time:
        reads.add({.facts = {Fact::time, Fact::clock}, .needsBindings = true});
        break;
    case Random:
    case Choose:
        reads.add({.facts = {Fact::chance}, .needsBindings = true});
        break;
    // A function runs below a guard that reads its arguments.
    case Argument:
    case Arguments:
    case LoopIndex:
        reads.needsBindings = true;
        break;
    case Lookup:
        if (m_openTables.insert(expression.table).second) {
            for (const auto &[key, row] : m_story.textTables[expression.table].rows)
                reads.add(readsOf(row, context));
            m_openTables.erase(expression.table);
        }
        break;
    case LayerVisible:
    case LayerOpacity:
        reads.add(readsOfLayers(expression.op == LayerOpacity ? 1 : 0));
        break;
    case PointerX:
    case PointerY:
        if (m_story.config.realTime)
            reads.facts.push_back(
                untracked(Doubt::Cause::Pointer, expression.op == PointerX ? "pointerX" : "pointerY"));
        reads.needsBindings = true;
        break;
    case Playing:
        reads.add({.facts = {untracked(Doubt::Cause::Ticks, "playing")}, .needsBindings = true});
        break;
    case Returned:
    case Call:
        reads.add({.facts = {fact(Fact::Kind::Returned)}, .needsBindings = true});
        break;
        // clang-format off
    case Constant: case Conditional: case Or: case And: case Not: case Equal: case NotEqual: case Less:
    case LessOrEqual: case Greater: case GreaterOrEqual: case Add: case Subtract: case Multiply: case Divide:
    case Remainder: case Power: case Negate: case Min: case Max: case Clamp: case Abs: case Floor: case Ceil:
    case Round: case Sqrt: case Int: case Float: case Str: case Len: case Mid: case Trim: case TokenAt:
    case TokenCount: case Find: case Replace: case Lower: case Upper: case Pad: case Sin: case Cos:
    case Bearing: case Ln: case Cell: case Size: case KeyAt: case Contains: case IndexOf: case LastIndexOf:
    case ScrollX: case ScrollY: // These stay 0, unless the story is beyond a proof.
        // clang-format on
        break;
    }
}

void Deriver::collectVariable(VariableId id, Reads &reads)
{
    const FactId variable = fact(Fact::Kind::Variable, id.value);
    const bool isLocal = m_story.variables[id].scope == Variable::Scope::Local;
    reads.facts.push_back(variable);
    reads.needsBindings |= isLocal;
    if (m_story.variables[id].persistent)
        reads.facts.push_back(untracked(Doubt::Cause::Persistence, m_story.variables[id].id));
    if (std::ranges::count(m_assigned, id) > 0 || (isLocal && m_waits.empty()))
        return;
    m_remarks.liveOnEntry.insert(variable);
    // A local variable is reset after each step, unless a wait is pending.
    for (const MarkId wait : isLocal ? m_waits : std::vector<MarkId>())
        reads.add({{Fact::clock, fact(Fact::Kind::Pending, wait.value)}});
}

/// For an operator that reads the things that its reference means.
void Deriver::collectThings(const Expression &expression, const Context &context, Reads &reads)
{
    using enum Operator;
    const bool readsAll = expression.op == Instance || expression.op == Instances;
    const Selection selection = select(expression.thing, readsAll ? Context{} : context);
    reads.add(selection.reads);
    reads.needsBindings |= expression.thing.kind == ThingRef::Kind::Picked;
    for (const Subject subject : selection.subjects) {
        if (expression.op == Flag || subject.made)
            reads.facts.push_back(flagFact(subject, expression.flag));
        if (expression.op == Measure) {
            reads.add(readsOfOutline(subject));
            reads.facts.push_back(propertyFact(subject, latchkey::Property::fps));
        }
        if (const PrototypeId kind = subject.made ? subject.made : definition(subject).prototype;
            expression.op == Measure && expression.measure == latchkey::Measure::Index && kind)
            reads.add(select(ThingRef::picked(kind), {}).reads);
        if (expression.op != Property && expression.op != Instance)
            continue;
        reads.facts.push_back(propertyFact(subject, expression.property));
        if (expression.property <= latchkey::Property::y && isAdrift(subject))
            notePixel();
        // A key keeps only the order of the things that were restacked, and not their numbers.
        if (expression.property == latchkey::Property::z && m_restacks)
            reads.facts.push_back(untracked(Doubt::Cause::BeyondProof, "z"));
    }
}

Deriver::Selection Deriver::select(const ThingRef &things, const Context &context)
{
    if (things.kind == ThingRef::Kind::Named)
        return {};
    const auto picked = context.picks.find(things.prototype);
    const bool isOpen = things.kind == ThingRef::Kind::Picked && picked == context.picks.end();
    Selection selection{things.kind == ThingRef::Kind::Picked && !isOpen ? std::vector{picked->second}
                                                                         : matching(things, context)};
    if (isOpen)
        selection.reads.facts.push_back(Fact::location);
    for (const Subject subject : selection.subjects) {
        if (isOpen || subject.made)
            selection.reads.add(readsOfPresence(subject));
        // Picks go by the order of the story's file.
        if (isOpen)
            singleOut(subject);
    }
    return selection;
}

std::vector<Subject> Deriver::matching(const ThingRef &things, const Context &context)
{
    std::vector<Subject> subjects;
    switch (things.kind) {
    case ThingRef::Kind::None:
        break;
    case ThingRef::Kind::Fixed:
        subjects.push_back({things.thing});
        break;
    case ThingRef::Kind::Named:
        subjects = m_named[things.symbol];
        break;
    case ThingRef::Kind::Picked:
        for (const ThingId instance : m_story.prototypes[things.prototype].instances)
            subjects.push_back({instance});
        if (m_creatable.contains(things.prototype))
            subjects.push_back({.made = things.prototype});
        for (const PrototypeId member : m_story.prototypes[things.prototype].members)
            std::ranges::copy(matching(ThingRef::picked(member), context), std::back_inserter(subjects));
        break;
    case ThingRef::Kind::Self:
        subjects.push_back(context.self);
        break;
    case ThingRef::Kind::Used:
        m_usedWasRead = true;
        subjects.push_back(context.used);
        break;
    }
    std::erase(subjects, Subject{});
    spend(subjects.size() / 4);
    if (!isBound(things))
        m_remarks.mentions.insert(subjects);
    return subjects;
}

std::vector<Subject> Deriver::matchingItems(const ThingRef &things, const Context &context)
{
    std::vector<Subject> items = matching(things, context);
    std::erase_if(items, [this](Subject subject) { return definition(subject).kind != ThingKind::Item; });
    return items;
}

Deriver::Match Deriver::matches(const ThingRef &things, Subject subject, const Context &context)
{
    if (std::ranges::count(matching(things, context), subject) == 0)
        return Match::No;
    return subject.made && isBound(things) ? Match::Maybe : Match::Yes;
}

ThingId Deriver::specimenOf(Subject subject) const
{
    return subject.made ? m_rules.fairness.hits.looks().specimenOf(subject.made) : subject.thing;
}

const Thing &Deriver::definition(Subject subject) const
{
    return subject.made ? m_story.prototypes[subject.made].model : m_story.things[subject.thing];
}

} // namespace latchkey::proving
