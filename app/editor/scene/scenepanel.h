#pragma once

#include "editor/outline/elementactions.h"
#include "editor/scene/scenetool.h"

#include <QWidget>

class QActionGroup;
class QLabel;

namespace latchkey::editor {

class SceneView;

/// The scene with its tools.
class ScenePanel : public QWidget
{
    Q_OBJECT

public:
    ScenePanel(Project &project, const ElementActions &actions, QWidget *parent = nullptr);

private:
    /// These give the actions for a tool bar.
    [[nodiscard]] QList<QAction *> addThingTools();
    [[nodiscard]] QList<QAction *> addWalkingTools();
    /// The last has the menu for aligning.
    [[nodiscard]] QList<QAction *> addArrangingActions();
    [[nodiscard]] QList<QAction *> addViewActions();

    /// Its key works only in the scene.
    QAction *addCommand(const QString &text, const QString &icon, Qt::Key key);
    QAction *addTool(const QString &text, const QString &icon, Qt::Key key, std::unique_ptr<SceneTool> tool);
    void showHint();

    SceneView *m_view;
    QLabel *m_hint;
    QActionGroup *m_toolActions;
    SceneTool::Context m_context;
    std::vector<std::unique_ptr<SceneTool>> m_tools;
    SceneTool *m_tool = nullptr;
};

} // namespace latchkey::editor
