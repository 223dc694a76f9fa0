#pragma once

#include "editor/outline/elementactions.h"

namespace latchkey::editor {

class SceneTool;

/// The scene with its tools.
class ScenePanel : public QWidget
{
    Q_OBJECT

public:
    ScenePanel(Project &project, const ElementActions &actions, QWidget *parent = nullptr);
    ~ScenePanel() override;

private:
    std::vector<std::unique_ptr<SceneTool>> m_tools;
};

} // namespace latchkey::editor
