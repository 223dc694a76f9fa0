#pragma once

#include "editor/scene/handles.h"
#include "editor/scene/scenetool.h"

namespace latchkey::editor {

/// Selects, moves and reshapes things, and all that walking adds to a location.
class SelectTool final : public SceneTool
{
public:
    using SceneTool::SceneTool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point) const override;
    void press(QPointF point) override;
    void move(QPointF point) override;
    void release() override;
    /// Adds a corner to the selection's outline, or takes away what a handle stands for.
    void doubleClick(QPointF point) override;
    bool key(const QKeyEvent &event) override;
    void cancel() override;
    void paint(Overlay &overlay) const override;

private:
    struct Drag
    {
        Address address;
        Handle handle;
        Geometry start;
        QRectF bounds;
        QPointF from;
        std::optional<QPoint> offset; ///< Absent while it may still be a click.
        /// What moves along, as it was at the start: the rest of the selection, and all attached things.
        std::vector<SceneModel::Piece> companions;
        QList<QLineF> guides;
    };

    /// A rectangle that is being drawn, to select what lies in it.
    struct RubberBand
    {
        QPointF from;
        std::optional<QPointF> to; ///< Absent while it may still be a click.
        bool adds = false;
    };

    [[nodiscard]] std::optional<Handle> handleAt(QPointF point) const;
    /// The scale lines or the selection. It may be null.
    [[nodiscard]] const SceneModel::Piece *ownerOf(const Handle &handle) const;
    void grab(const Handle &handle, QPointF point);
    /// Sets the drag's guides too.
    [[nodiscard]] QPoint snapped(Drag &drag, QPoint offset) const;
    void finishDrag(const Drag &drag);
    void finishRubberBand(const RubberBand &band);
    /// These tell whether there was anything to do.
    bool removeWhatIsAt(QPointF point);
    bool toggleCornerAt(QPointF point);

    std::optional<Drag> m_drag;
    std::optional<RubberBand> m_rubberBand;
};

} // namespace latchkey::editor
