#pragma once

#include <QCoreApplication>

namespace latchkey::console {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::console)
};

} // namespace latchkey::console
