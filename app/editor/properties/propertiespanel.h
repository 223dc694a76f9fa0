#pragma once

#include "editor/outline/elementactions.h"

#include <QSplitter>

namespace latchkey::editor {

/// The selected element's values, below the actions of the event that it lies in, if any.
class PropertiesPanel : public QSplitter
{
    Q_OBJECT

public:
    PropertiesPanel(Project &project, const ElementActions &actions, QWidget *parent = nullptr);
};

} // namespace latchkey::editor
