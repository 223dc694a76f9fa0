#pragma once

#include "player/stage/stageview.h"
#include "player/widgets/thingbutton.h"

namespace latchkey::player {

/// Lies over the stage. It gives each thing a stop for the keyboard and a name for a screen reader, and marks
/// the focused thing, the target of a drop, and on request all hotspots.
class SpotLayer : public QWidget
{
    Q_OBJECT

public:
    SpotLayer(StageView &view, QWidget *parent);

    void setShowsAll(bool shows);
    /// No marks are drawn over a cut-scene.
    void setVeiled(bool veiled);
    /// May be none.
    void setLit(ThingId thing);

signals:
    void activated(latchkey::ThingId thing);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Marker
    {
        QPointF point;
        QString name;
    };

    void follow();
    [[nodiscard]] ThingButton *makeSpot(ThingId thing);
    void passFocusOn(const ThingButton &from);
    void orderSpots();
    void placeMarkers();
    void repaintAround(const QRect &area);
    void paintOutline(QPainter &painter, ThingId thing, double fill) const;
    void paintMarkers(QPainter &painter) const;

    StageView &m_view;
    std::map<ThingId, ThingButton *> m_spots;
    std::vector<Marker> m_markers;
    bool m_showsAll = false;
    bool m_veiled = false;
    ThingId m_lit;
    bool m_litHasHalo = false;
};

} // namespace latchkey::player
