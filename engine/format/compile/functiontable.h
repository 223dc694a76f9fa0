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
    /// A letter for each argument: `n` a number, `a` anything, `q` a name in quotes. After `?` they are
    /// optional, and `+` repeats the last.
    std::string_view arguments;
    Measure measure = Measure::Left;
};

[[nodiscard]] std::span<const FunctionSpec> functionTable();

} // namespace latchkey
