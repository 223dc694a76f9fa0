#pragma once

#include <QCoreApplication>

namespace latchkey::linting {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::linting)
};

} // namespace latchkey::linting
