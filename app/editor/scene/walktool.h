#pragma once

#include "editor/scene/scenetool.h"
#include "play/walking/approach.h"

namespace latchkey::editor {

/// Shows the hero at the pointer, and the path that a player's click there would give. It changes nothing.
class WalkTool final : public SceneTool
{
public:
    using SceneTool::SceneTool;

    [[nodiscard]] QString hint() const override;
    /// Begins the paths there. With Shift, it switches the shape there instead.
    void press(QPointF point) override;
    void move(QPointF point) override;
    bool key(const QKeyEvent &event) override;
    void cancel() override;
    void followModel() override;
    void paint(Overlay &overlay) const override;

private:
    /// Where the path begins: at the last click, else at the hero's place if it begins here, else where it
    /// would arrive.
    [[nodiscard]] Point start() const;
    void findPath();
    [[nodiscard]] bool arrives() const;
    /// Why the walk does not end at the pointer. Empty if it does.
    [[nodiscard]] QString whyItStops() const;

    std::optional<QPointF> m_start;
    std::optional<QPointF> m_goal;
    QHash<Address, bool> m_switched;
    Approach m_way;
};

} // namespace latchkey::editor
