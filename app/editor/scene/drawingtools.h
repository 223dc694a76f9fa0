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
    void paint(QPainter &painter) const override;

private:
    Tag m_tag;
    std::optional<QLineF> m_diagonal;
};

/// Makes a hitbox from its corners, a click for each.
class PolygonTool final : public SceneTool
{
public:
    using SceneTool::SceneTool;

    [[nodiscard]] QString hint() const override;
    void press(QPointF point) override;
    void move(QPointF point) override { m_pointer = point; }
    void doubleClick(QPointF point) override;
    bool key(const QKeyEvent &event) override;
    void cancel() override { m_corners.clear(); }
    void paint(QPainter &painter) const override;

private:
    void close();

    QPolygonF m_corners;
    QPointF m_pointer;
};

/// Makes an item of the picture at \a path, which is copied into the story if need be, around \a centre.
void addItem(Project &project, const SceneModel &model, const QString &path, QPointF centre);

} // namespace latchkey::editor
