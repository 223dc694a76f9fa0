#pragma once

#include <QCoreApplication>

namespace latchkey::scenario {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::scenario)
};

} // namespace latchkey::scenario
