#pragma once

#include <QCoreApplication>

namespace latchkey::pack {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::pack)
};

} // namespace latchkey::pack
