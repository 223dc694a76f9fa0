#pragma once

#include <QCoreApplication>

namespace latchkey::files {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::files)
};

} // namespace latchkey::files
