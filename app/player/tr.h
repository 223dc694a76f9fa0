#pragma once

#include <QCoreApplication>

namespace latchkey::player {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::player)
};

} // namespace latchkey::player
