#pragma once

#include <QCoreApplication>

namespace latchkey::format {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::format)
};

} // namespace latchkey::format
