#pragma once

#include <QCoreApplication>

namespace latchkey::construct2 {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::construct2)
};

} // namespace latchkey::construct2
