#pragma once

#include "editor/scene/grips.h"
#include "editor/scene/scenetool.h"

namespace latchkey::editor {

/// Selects, moves and reshapes things.
class SelectTool final : public SceneTool
{
public:
    using SceneTool::SceneTool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point) const override;
    void press(QPointF point) override;
    void move(QPointF point) override;
    void release() override;
    /// Adds a corner to the selection's outline, or takes one away.
    void doubleClick(QPointF point) override;
    bool key(const QKeyEvent &event) override;
    void cancel() override;

private:
    struct Drag
    {
        Address address;
        Grip grip;
        Geometry start;
        QRectF bounds;
        QPointF from;
        std::optional<QPoint> offset; ///< Absent while it may still be a click.
    };

    [[nodiscard]] std::optional<Grip> gripAt(QPointF point) const;
    /// The corner at which that side begins.
    [[nodiscard]] std::optional<qsizetype> sideAt(const QPolygonF &corners, QPointF point) const;
    void grab(const Grip &grip, QPointF point);

    std::optional<Drag> m_drag;
};

} // namespace latchkey::editor
