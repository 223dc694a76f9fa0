#include "play/interpreter.h"

#include "model/lettercase.h"

namespace latchkey {

void Interpreter::perform(const action::CallFunction &action)
{
    const std::string name = m_evaluator.evaluate(action.name).toText();
    std::vector<Value> arguments;
    arguments.reserve(action.arguments.size());
    for (const Expression &argument : action.arguments)
        arguments.push_back(m_evaluator.evaluate(argument));
    call(name, std::move(arguments));
}

void Interpreter::perform(const action::Return &action)
{
    m_returning = m_evaluator.evaluate(action.value);
}

void Interpreter::call(const std::string &name, std::vector<Value> arguments)
{
    spend();
    const Rebind given(m_scope.arguments, std::move(arguments));
    const Rebind result(m_returning, Value());
    fire({.verb = Verb::function, .name = lowerCase(name)});
    m_scope.returned = m_returning;
}

} // namespace latchkey
