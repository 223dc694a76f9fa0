#pragma once

#include <QCoreApplication>

namespace latchkey::media {

struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(latchkey::media)
};

} // namespace latchkey::media
