#pragma once

#include <QCoreApplication>

namespace latchkey::reports {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::reports)
};

} // namespace latchkey::reports
