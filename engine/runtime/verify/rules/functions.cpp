#include "verify/rules/deriver.h"

#include "model/lettercase.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

using Visit = std::function<void(const Expression &)>;

/// Calls \a visit with each outermost expression among the fields of \a part.
template <typename Part>
void forEachExpression(const Part &part, const Visit &visit)
{
    if constexpr (std::is_same_v<Part, Expression>) {
        visit(part);
    } else if constexpr (isInstanceOf<Part, std::variant>) {
        std::visit([&](const auto &held) { forEachExpression(held, visit); }, part);
    } else if constexpr (std::is_same_v<Part, std::optional<Expression>>) {
        if (part)
            visit(*part);
    } else if constexpr (OneOf<Part, std::vector<Expression>, std::vector<Text::Insertion>>) {
        for (const auto &each : part)
            forEachExpression(each, visit);
    } else if constexpr (Record<Part>) {
        part.withFields([&](const auto &...fields) { (forEachExpression(fields, visit), ...); });
    }
}

bool mayCall(const Expression &expression)
{
    return expression.op == Operator::Call || std::ranges::any_of(expression.operands, mayCall);
}

} // namespace

// The rules follow only the texts that actions say. A function that another text calls may run at any time.
void Deriver::surveyCalls()
{
    const auto check = [this](const Text &text, Place place) {
        if (m_triggers.contains(Verb::function)
            && std::ranges::any_of(text.insertions, mayCall, &Text::Insertion::value))
            noteBeyondProof(place, "call");
    };
    for (const Thing &thing : m_story.things)
        check(thing.description, thing.place);
    for (const Prototype &prototype : m_story.prototypes)
        check(prototype.model.description, prototype.model.place);
    for (const Reply &reply : m_story.replies)
        check(reply.text, {});
    for (const auto &[verb, error] : m_story.config.errors)
        check(error, {});
    for (const TextTable &table : m_story.textTables) {
        for (const auto &[key, row] : table.rows)
            check(row, {});
    }
}

void Deriver::addCallsIn(const Action &action, const Flow &flow)
{
    if (m_triggers.contains(Verb::function) && !std::holds_alternative<action::Require>(action.effect))
        forEachExpression(action.effect, [&](const Expression &it) { addCallsIn(it, flow); });
}

void Deriver::addCallsIn(const Condition &condition, const Flow &flow)
{
    if (m_triggers.contains(Verb::function))
        forEachExpression(condition, [&](const Expression &it) { addCallsIn(it, flow); });
}

// Whether a `call()` runs, and how often, may depend on the rest of its expression and on what is picked.
void Deriver::addCallsIn(const Expression &expression, const Flow &flow)
{
    if (!mayCall(expression))
        return;
    Reads reads = readsOf(expression, flow.context);
    for (const PrototypeId prototype : m_story.prototypes.ids())
        reads.add(select(ThingRef::picked(prototype), {}).reads);
    const Flow inner{underOpaque(flow.guard, std::move(reads), true), flow.context};
    for (std::vector<const Expression *> open{&expression}; !open.empty();) {
        const Expression &next = *open.back();
        open.pop_back();
        if (next.op == Operator::Call)
            call(next.operands.front(), std::span(next.operands).subspan(1), inner);
        for (const Expression &operand : next.operands)
            open.push_back(&operand);
    }
}

void Deriver::call(const Expression &name, std::span<const Expression> arguments, const Flow &flow)
{
    Reads reads = readsOf(name, flow.context);
    for (const Expression &argument : arguments)
        reads.add(readsOf(argument, flow.context));
    const GuardId guard = reads.facts.empty() ? flow.guard : underOpaque(flow.guard, std::move(reads), true);
    Stimulus stimulus{Verb::function};
    if (name.op == Operator::Constant)
        stimulus.name = lowerCase(name.constant.toText());
    fire(stimulus, stimulus.name ? guard : underOpaque(guard, {}), {});
    write(guard, fact(Fact::Kind::Returned));
}

} // namespace latchkey::proving
