#include "media/refusal.h"

#include "media/tr.h"

namespace latchkey::media {

void refuseAsDamaged()
{
    throw Refusal{Tr::tr("It is damaged or cut off.")};
}

} // namespace latchkey::media
