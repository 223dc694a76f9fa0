#pragma once

#include <QCoreApplication>

namespace latchkey::cli {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::cli)
};

} // namespace latchkey::cli
