#pragma once

#include <QCoreApplication>

namespace latchkey::game {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::game)
};

} // namespace latchkey::game
