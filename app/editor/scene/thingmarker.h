#pragma once

#include "editor/project/project.h"

#include <QWidget>

namespace latchkey::editor {

/// Lies over one thing of the scene, so that Tab reaches it and a screen reader names it. The pointer
/// passes through.
class ThingMarker : public QWidget
{
    Q_OBJECT

public:
    ThingMarker(Project &project, QWidget *parent);

    /// \a bounds are in the parent's coordinates, \a position on the stage.
    void mark(const Address &address, const QRect &bounds, QPointF position);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Project &m_project;
    Address m_address;
};

} // namespace latchkey::editor
