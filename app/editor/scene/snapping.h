#pragma once

#include "editor/scene/scenemodel.h"

namespace latchkey::editor {

struct Snaps
{
    static constexpr int gridStep = 10;

    bool toThings = true;
    bool toGrid = false;
};

/// The shift that aligns a box with others, and the guide lines that show the alignment.
struct GuideSnap
{
    QPointF shift;
    QList<QLineF> guides;
};

/// Pulls the edges and the middle of \a box to those of the stage, and of the things that are not \a moving.
[[nodiscard]] GuideSnap snapToGuides(const SceneModel &model, const QRectF &box, const QList<Address> &moving,
                                     double reach);

/// Pulls points to what lies within a reach of them, and to whole pixels. It is valid as long as the model's
/// pieces.
class Snapper
{
public:
    /// For the corners of a shape of the kind \a tag. The shape at \a own, if any, does not attract them.
    Snapper(const SceneModel &model, double reach, Tag tag = Tag::Unknown, Address own = {});

    /// To a corner of another shape or of the stage, or else to an edge.
    [[nodiscard]] QPointF corner(QPointF point) const;
    /// The least shift that snaps one of \a corners.
    [[nodiscard]] QPointF shift(const QPolygonF &corners) const;
    /// Onto the floor.
    [[nodiscard]] QPointF ontoFloor(QPointF point) const;

private:
    struct Candidate
    {
        bool isToEdge = false; ///< Corners come first.
        double distance = 0;
        QPointF shift;
    };

    static void keepBetter(std::optional<Candidate> &best, const Candidate &candidate);
    [[nodiscard]] std::optional<Candidate> bestCandidateFor(QPointF point) const;

    const SceneModel &m_model;
    double m_reach;
    Tag m_tag;
    Address m_own;
};

} // namespace latchkey::editor
