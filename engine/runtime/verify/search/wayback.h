#pragma once

#include "verify/search/region.h"
#include "verify/space/relaxedreachability.h"

namespace latchkey::proving {

/// Whether the player can come back fairly and take \a exit of \a layer after anything that \a rest allows.
/// The test is conservative: false only means that this could not be shown.
[[nodiscard]] bool staysReachable(const ConeOfInfluence &cone, const RelaxedReachability &rest,
                                  const Region &region, const Region::Layer &layer, Region::SpotId exit);

} // namespace latchkey::proving
