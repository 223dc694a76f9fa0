#include "media/refusal.h"

#include "media/tr.h"

namespace latchkey::media {

void refuseAsDamaged()
{
    throw Refusal{Tr::tr("It is damaged or cut off.")};
}

QString partlyDamagedWarning()
{
    return Tr::tr("Parts of the file are damaged or cut off, and are not drawn.");
}

} // namespace latchkey::media
