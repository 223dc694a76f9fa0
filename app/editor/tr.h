#pragma once

#include <QCoreApplication>

namespace latchkey::editor {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::editor)
};

} // namespace latchkey::editor
