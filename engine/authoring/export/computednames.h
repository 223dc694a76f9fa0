#pragma once

#include "format/tree/vocabulary.h"
#include "model/story.h"

#include <QRegularExpression>
#include <QStringList>

namespace latchkey {

/// The names that an action may compute for a picture or a sound. This is an over-approximation: it includes
/// every name that play can compute, and perhaps others.
struct ComputedName
{
    ValueKind kind = ValueKind::Picture;
    Place place;
    QStringList spelledOut; ///< Those that stand whole in the action itself.
    QStringList derived;    ///< Those that are put together from variables, states and tables.
    /// For those with parts that only play can tell. They match a foldedName() of a path.
    QList<QRegularExpression> patterns;
};

[[nodiscard]] std::vector<ComputedName> computedNames(const Story &story);

} // namespace latchkey
