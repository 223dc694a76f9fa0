#pragma once

#include "editor/outline/elementactions.h"

#include <QWidget>

namespace latchkey::editor {

/// An event, a sheet or a script, with its tools.
class ScriptPanel : public QWidget
{
    Q_OBJECT

public:
    ScriptPanel(Project &project, const ElementActions &actions, QWidget *parent = nullptr);

signals:
    /// The author wants to change the values of the selected element.
    void valuesWanted();
};

} // namespace latchkey::editor
