#pragma once

#include "verify/hits/mobility.h"
#include "verify/hits/silhouettes.h"

#include <memory>

namespace latchkey {

/// The ways in which a story's things can look, each drawn once and only when it is needed.
///
/// A *specimen* is one of the story's things, or stands for all instances that play creates of one prototype.
/// Specimens are numbered like the rows of surveyMobility().
class Looks
{
public:
    /// A specimen with certain values of the properties that shape its outline.
    struct Look
    {
        std::size_t serial = 0;
        ThingId specimen;
        std::map<PropertyId, Value> changes;
        Silhouettes::Extent extent;
        std::optional<Silhouette> silhouette;
    };
    using LookPtr = std::shared_ptr<Look>;

    /// All the looks of a specimen.
    struct Range
    {
        std::vector<LookPtr> looks; ///< Without placeholders.
        bool mayBePlaceholder = false;
        bool roams = false;  ///< The looks may also appear at a computed `x` or `y`.
        bool morphs = false; ///< The list is incomplete: the specimen may have any other look too.
        PixelBox stillReach; ///< Of the listed looks alone.
        PixelBox reach;      ///< A bounding box of all that the specimen may ever cover.
    };

    /// The sizes that a location's stage may have.
    struct Stages
    {
        PixelBox smallest;
        PixelBox largest;
    };

    Looks(const Story &story, std::shared_ptr<Silhouettes> silhouettes);

    [[nodiscard]] ThingId specimenOf(PrototypeId prototype) const;
    [[nodiscard]] ThingId specimenOf(const State &state, ThingId thing) const;
    [[nodiscard]] const Thing &definition(ThingId specimen) const;
    [[nodiscard]] const Mobility &mobility(ThingId specimen) const { return m_mobility[specimen]; }

    [[nodiscard]] LookPtr lookOf(const State &state, ThingId thing);
    [[nodiscard]] const Range &rangeOf(ThingId specimen);
    /// The values of the coordinate \a axis outside which \a specimen lies wholly beside the stage.
    [[nodiscard]] Interval onStage(ThingId specimen, PropertyId axis);
    [[nodiscard]] const Silhouette &silhouetteOf(Look &look);

    /// If the background picture is missing, the stage is treated as unbounded to the right and below.
    [[nodiscard]] PixelBox stageOf(const State &state, LocationId location);
    /// If \a location is absent, the result covers all locations.
    [[nodiscard]] const Stages &stagesOf(LocationId location);

private:
    [[nodiscard]] LookPtr lookOf(ThingId specimen, std::map<PropertyId, Value> changes);
    [[nodiscard]] std::optional<std::vector<Value>> everyValue(ThingId specimen, PropertyId property) const;
    [[nodiscard]] World worldWith(const Look &look);
    [[nodiscard]] PixelBox stageWith(LocationId location, const std::string &background);

    const Story &m_story;
    std::shared_ptr<Silhouettes> m_silhouettes;
    Table<Mobility, Thing> m_mobility;
    State m_specimens; ///< Has one instance of each prototype.
    /// The backgrounds that actions set. Those under an absent location may be set in any.
    std::multimap<LocationId, std::string> m_laterBackgrounds;
    std::unordered_map<std::string, LookPtr> m_looks;
    std::size_t m_serials = 0;
    Table<std::optional<Range>, Thing> m_ranges;
    std::map<LocationId, Stages> m_stages;
};

} // namespace latchkey
