#pragma once

#include "model/expression.h"

#include <QString>

#include <span>

namespace latchkey {

/// A function that expressions can call.
struct FunctionSpec
{
    QStringView name;
    Operator op = Operator::Constant;
    Type result = Type::Number;
    /// A letter for each argument: `n` a number, `a` anything, `c` a collection, `q` a name in quotes. After
    /// `?` they are optional, and `+` repeats the last.
    std::string_view arguments;
    Measure measure = Measure::Left;

    [[nodiscard]] bool takesAName() const { return arguments.starts_with('q'); }
    /// If so, the call must be followed by a dot and the name of a state.
    [[nodiscard]] bool givesAThing() const { return op == Operator::Property || op == Operator::Instance; }
};

[[nodiscard]] std::span<const FunctionSpec> functionTable();
/// In any letter case. Null if there is none.
[[nodiscard]] const FunctionSpec *findFunction(QStringView name);

} // namespace latchkey
