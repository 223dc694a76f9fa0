#include "format/tree/elements/rows.h"

namespace latchkey::elements {

using namespace Qt::StringLiterals;

AttributeSpec facing()
{
    std::vector<QLatin1StringView> words;
    words.reserve(directionNames.size());
    for (const std::string_view name : directionNames)
        words.emplace_back(name.data(), std::ssize(name));
    return {"facing"_L1, oneOf(std::move(words))};
}

Elements ground()
{
    const Attributes shape{
        {"id"_L1, needs(V::Id)}, {"points"_L1, needs(V::Points)}, {"active"_L1, {V::Flag}}};
    return {
        {Tag::Floors,
         "floors"_L1,
         container,
         QT_TRANSLATE_NOOP("Vocabulary", "A location's floors, obstacles and zones."),
         {},
         {},
         {Tag::Floor, Tag::Obstacle, Tag::Zone}},
        {Tag::Floor,
         "floor"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary", "A polygon that characters can walk on."),
         {},
         shape},
        {Tag::Obstacle,
         "obstacle"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary", "A polygon that characters walk round."),
         {},
         shape},
        {Tag::Zone,
         "zone"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary", "A polygon whose event runs when the hero steps into it."),
         {},
         shape + Attributes{{"eventEnter"_L1, {V::Event}}},
         {Tag::Name}},
        {Tag::Entrances,
         "entrances"_L1,
         container,
         QT_TRANSLATE_NOOP("Vocabulary", "A location's entrances."),
         {},
         {},
         {Tag::Entrance}},
        {Tag::Entrance,
         "entrance"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary",
                           "Where the hero arrives. Give it the id of the location that it leads in from."),
         {},
         {{"id"_L1, needs(V::Id)}, {"x"_L1, {V::Number}}, {"y"_L1, {V::Number}}, facing()}},
    };
}

} // namespace latchkey::elements
