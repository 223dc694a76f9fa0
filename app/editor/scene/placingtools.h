#pragma once

#include "editor/scene/scenetool.h"

namespace latchkey::editor {

/// Places something where the pointer is pressed, facing the way in which it is then dragged.
class SpotTool : public SceneTool
{
public:
    using SceneTool::SceneTool;

    void press(QPointF point) override;
    void move(QPointF point) override;
    void release() override;
    void cancel() override;
    void paint(Overlay &overlay) const override;

protected:
    /// Tells whether it did.
    virtual bool place(QPointF spot, std::optional<Direction> facing) = 0;

private:
    std::optional<QPointF> m_spot;
    std::optional<QPointF> m_pressedAt;
    std::optional<Direction> m_facing;
};

class EntranceTool final : public SpotTool
{
public:
    using SpotTool::SpotTool;

    [[nodiscard]] QString hint() const override;

private:
    bool place(QPointF spot, std::optional<Direction> facing) override;
};

/// Gives the selected thing its stand point. Without one selected, a click selects it.
class StandPointTool final : public SpotTool
{
public:
    using SpotTool::SpotTool;

    [[nodiscard]] QString hint() const override;
    void press(QPointF point) override;

private:
    bool place(QPointF spot, std::optional<Direction> facing) override;
};

/// Gives the selected item its baseline. Without one selected, a click selects it.
class BaselineTool final : public SceneTool
{
public:
    using SceneTool::SceneTool;

    [[nodiscard]] QString hint() const override;
    void press(QPointF point) override;
    void move(QPointF point) override { m_y = point.toPoint().y(); }
    void cancel() override { m_y.reset(); }
    void paint(Overlay &overlay) const override;

private:
    std::optional<double> m_y;
};

/// Gives the model's location scale lines at the top and the bottom of its floors, and selects it.
void addScaleLines(Project &project, const SceneModel &model);

} // namespace latchkey::editor
