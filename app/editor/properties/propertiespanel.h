#pragma once

#include "editor/outline/elementactions.h"

#include <QSplitter>

namespace latchkey::editor {

class PropertyForm;

/// The selected element's values, below the actions of the event that it lies in, if any.
class PropertiesPanel : public QSplitter
{
    Q_OBJECT

public:
    PropertiesPanel(Project &project, const ElementActions &actions, QWidget *parent = nullptr);

    /// Takes over what is typed but not yet entered.
    void commit();

private:
    PropertyForm *m_form;
};

} // namespace latchkey::editor
