#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

// A story has no lists. So an Array or a Dictionary becomes an unseen character whose state `cells` is one
// text, and functions of a sheet read and change that. A cell is ␞, its key, ␟ and its value, with a quote
// mark before a text. An array's keys are "x,y,z", and a cell that is absent holds 0.

namespace latchkey::construct2 {

/// What Construct's "Load from JSON" would leave in a collection.
struct CollectionContent
{
    std::array<int, 3> size{}; ///< Of an array.
    QString cells;
};

/// Nothing if \a json is not an array's or a dictionary's, as \a plugin asks.
[[nodiscard]] std::optional<CollectionContent> readCollection(const QString &plugin, const QString &json);

/// A `character` for each collection that the sheets use. Call it after writeSheets().
[[nodiscard]] Nodes writeCollections(const Conversion &conversion);

/// The functions that the sheets call, and blocks that reset the non-global collections whenever a location
/// is entered.
[[nodiscard]] Nodes collectionRules(const Conversion &conversion);

/// The names of the collection's own functions that \a pattern calls.
[[nodiscard]] std::set<QString> functionsCalledBy(QStringView pattern);

} // namespace latchkey::construct2
