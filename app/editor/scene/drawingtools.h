#pragma once

#include "editor/scene/scenetool.h"

namespace latchkey::editor {

/// Makes a hitbox or a label from a rectangle that is dragged open.
class RectangleTool final : public SceneTool
{
public:
    RectangleTool(Context context, Tag tag);

    [[nodiscard]] QString hint() const override;
    void press(QPointF point) override;
    void move(QPointF point) override;
    void release() override;
    void cancel() override { m_diagonal.reset(); }
    void paint(Overlay &overlay) const override;

private:
    Tag m_tag;
    std::optional<QLineF> m_diagonal;
};

/// Makes a hitbox or a shape from its corners, a click for each. A shape may be dragged open as a rectangle
/// too.
class PolygonTool final : public SceneTool
{
public:
    PolygonTool(Context context, Tag tag);

    [[nodiscard]] QString hint() const override;
    void press(QPointF point) override;
    void move(QPointF point) override { m_pointer = snapped(point); }
    void release() override;
    void doubleClick(QPointF point) override;
    bool key(const QKeyEvent &event) override;
    void cancel() override;
    void paint(Overlay &overlay) const override;

private:
    [[nodiscard]] QPointF snapped(QPointF point) const;
    /// Empty unless one is being dragged open.
    [[nodiscard]] QPolygonF rectangle() const;
    void close();

    Tag m_tag;
    bool m_isPressed = false;
    QPolygonF m_corners;
    std::optional<QPointF> m_pointer;
};

} // namespace latchkey::editor
