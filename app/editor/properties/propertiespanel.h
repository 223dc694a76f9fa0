#pragma once

#include "editor/outline/elementactions.h"

#include <QWidget>

namespace latchkey::editor {

class MediaPreviews;
class PropertyForm;

/// The selected element's values, and its poses as they play.
class PropertiesPanel : public QWidget
{
    Q_OBJECT

public:
    PropertiesPanel(Project &project, const ElementActions &actions, MediaPreviews &previews,
                    QWidget *parent = nullptr);

    void focusFirstValue();

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    PropertyForm *m_form;
};

} // namespace latchkey::editor
