#pragma once

#include "verify/floors/patches.h"
#include "verify/hits/looks.h"

namespace latchkey {

/// Whether the pointer can hit a thing, and if not, why.
struct Hit
{
    enum class Verdict : std::uint8_t {
        Yes,
        Unsure, ///< It depends on the frames of an animation.
        NoSize,
        Blank,
        OffStage,
        Covered,
    };

    Verdict verdict = Verdict::Yes;
    std::optional<Point> point;  ///< Where it is hit, if that was worked out.
    std::vector<ThingId> covers; ///< The specimens that lie over some of it.
    PixelBox stage;
};

/// Tells which things the pointer can hit, in any state. A thing can be hit if one whole pixel of it lies on
/// the stage, and under no other thing of the scene. One whose picture is missing can be hit, and covers
/// nothing. Walkers and things with a parallax move against the others, so they neither cover nor are
/// covered.
///
/// An absent ThingId means the bare ground. Results are cached, so only one thread may use a HitMap at a
/// time. The story must outlive it.
class HitMap
{
public:
    /// What decides whether a specimen can be hit.
    struct Exposure
    {
        bool isAlwaysHit = false;
        bool readsBackground = false; ///< The size of the stage depends on a background that can change.
        std::vector<ThingId> covers;  ///< The specimens that may lie over some of it.
    };

    HitMap(const Story &story, std::shared_ptr<Silhouettes> silhouettes);

    [[nodiscard]] const Story &story() const { return m_story; }
    [[nodiscard]] const Looks &looks() const { return m_looks; }
    /// Where the hero can be. It is kept here because it, too, is costly and serves all proofs of the story.
    [[nodiscard]] const proving::Patches &patches() const;
    [[nodiscard]] const Exposure &exposureOf(ThingId specimen) const;

    /// Tests \a thing as if it were visible, and as if the player were in its location.
    [[nodiscard]] Hit hit(const State &state, ThingId thing) const;
    /// False if \a cover has no bearing on whether \a thing can be hit. Both must be things of the story.
    [[nodiscard]] bool mayCover(const State &state, ThingId cover, ThingId thing) const;
    [[nodiscard]] Interval onStage(ThingId thing, PropertyId axis) const
    {
        return m_looks.onStage(thing, axis);
    }
    /// Whether the order of things is only seen in play, so that any of them may cover any other.
    [[nodiscard]] bool isRestacked() const { return m_isRestacked; }
    /// The reason why \a thing can never be hit, if static analysis can show one.
    [[nodiscard]] std::optional<Hit> permanentMiss(ThingId thing) const;
    /// Whether any answer so far was Unsure.
    [[nodiscard]] bool hasBeenUnsure() const { return m_hasBeenUnsure; }

private:
    /// The specimens of \a location that may appear and are stacked above \a specimen.
    [[nodiscard]] std::vector<ThingId> stackedAbove(ThingId specimen, LocationId location) const;
    [[nodiscard]] bool isStationary(ThingId specimen, LocationId location) const;
    [[nodiscard]] Exposure expose(ThingId specimen) const;
    [[nodiscard]] Exposure exposeWalker(ThingId walker) const;
    [[nodiscard]] Exposure exposeGround() const;
    [[nodiscard]] bool alwaysShows(const Mask &pixels, const std::vector<ThingId> &covers) const;
    [[nodiscard]] std::vector<ThingId> presentCovers(const State &state, ThingId thing,
                                                     LocationId location) const;
    [[nodiscard]] Hit hitWalker(const State &state, ThingId walker) const;
    [[nodiscard]] Hit judge(Looks::Look *look, const std::vector<Looks::LookPtr> &covers,
                            const PixelBox &stage) const;
    [[nodiscard]] Hit::Verdict whyUnseen(const Looks::Look &look, const PixelBox &stage) const;

    const Story &m_story;
    /// Changing layers, things that follow the player, and real time change the order of things, or their
    /// poses, in ways that are only seen in play.
    bool m_isRestacked = false;
    std::vector<ThingId> m_created; ///< The specimens that stand for created instances.
    State m_initial;
    mutable Looks m_looks;
    mutable std::optional<proving::Patches> m_patches;
    mutable std::unordered_map<ThingId, Exposure> m_exposures;
    mutable std::map<std::pair<PixelBox, std::vector<std::size_t>>, Hit> m_hits;
    mutable bool m_hasBeenUnsure = false;
};

} // namespace latchkey
