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

    void showHotspots(const std::vector<View::Hotspot> &hotspots);
    /// No marks are drawn over a cut-scene.
    void setVeiled(bool veiled);
    /// May be none.
    void setLit(ThingId thing);

signals:
    void activated(latchkey::ThingId thing);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void placeSpots();
    [[nodiscard]] ThingButton *makeSpot(ThingId thing);
    void passFocusOn(const ThingButton &from);
    void orderSpots();
    /// In the layer's own coordinates; empty if \a thing is no hotspot.
    [[nodiscard]] QPolygonF outlineOf(ThingId thing) const;
    void repaintAround(const QRect &area);
    void paintOutline(QPainter &painter, ThingId thing, double fill) const;
    void paintMarkers(QPainter &painter) const;

    StageView &m_view;
    std::map<ThingId, ThingButton *> m_spots;
    std::vector<View::Hotspot> m_hotspots;
    bool m_veiled = false;
    ThingId m_lit;
    bool m_litHasHalo = false;
};

} // namespace latchkey::player
