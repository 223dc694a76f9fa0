#include "player/stage/spotlayer.h"

#include "media/painting/qtgeometry.h"
#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

SpotLayer::SpotLayer(StageView &view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&view, &StageView::rearranged, this, &SpotLayer::placeSpots);
}

void SpotLayer::showHotspots(const std::vector<View::Hotspot> &hotspots)
{
    if (hotspots == m_hotspots)
        return;
    const auto isMarked = [](const View::Hotspot &hotspot) { return hotspot.marker.has_value(); };
    if (m_lit || std::ranges::any_of(m_hotspots, isMarked) || std::ranges::any_of(hotspots, isMarked))
        update();
    m_hotspots = hotspots;
    placeSpots();
}

void SpotLayer::setVeiled(bool veiled)
{
    if (std::exchange(m_veiled, veiled) != veiled)
        update();
}

void SpotLayer::setLit(ThingId thing)
{
    const ThingId before = std::exchange(m_lit, thing);
    if (before == thing)
        return;
    m_litHasHalo = m_view.stage().setHalo(thing, palette().highlight().color());
    for (const ThingId changed : {before, thing})
        repaintAround(outlineOf(changed).boundingRect().toAlignedRect());
}

void SpotLayer::placeSpots()
{
    auto gone = std::exchange(m_spots, {});
    for (const View::Hotspot &hotspot : m_hotspots) {
        const QRect area =
            m_view.viewportTransform().mapRect(toQt(Rect::around(hotspot.outline))).toAlignedRect();
        const auto kept = gone.extract(hotspot.thing);
        ThingButton *spot = m_spots[hotspot.thing] = kept ? kept.mapped() : makeSpot(hotspot.thing);
        if (spot->hasFocus() && spot->geometry() != area)
            repaintAround(spot->geometry() | area);
        spot->setGeometry(area);
        spot->setLabel(QString::fromStdString(hotspot.name));
    }
    for (const auto &[thing, spot] : gone) {
        if (spot->hasFocus())
            passFocusOn(*spot);
        discard(spot);
    }
    orderSpots();
}

ThingButton *SpotLayer::makeSpot(ThingId thing)
{
    auto *spot = new ThingButton(this);
    spot->setThing(thing);
    connect(spot, &ThingButton::clicked, this, [this, thing] { emit activated(thing); });
    connect(spot, &ThingButton::focusChanged, this, [this, spot] { repaintAround(spot->geometry()); });
    spot->show();
    return spot;
}

void SpotLayer::passFocusOn(const ThingButton &from)
{
    const auto nearest = std::ranges::min_element(m_spots, {}, [&](const auto &entry) {
        return (entry.second->geometry().center() - from.geometry().center()).manhattanLength();
    });
    (nearest == m_spots.end() ? static_cast<QWidget *>(this) : nearest->second)->setFocus();
}

// The order of the children is that of Tab.
void SpotLayer::orderSpots()
{
    const auto spotOf = [this](const View::Hotspot &hotspot) { return m_spots.at(hotspot.thing); };
    // Things that move call this for every frame, and seldom pass each other.
    if (std::ranges::equal(m_hotspots, children(), std::equal_to(), spotOf))
        return;
    for (const View::Hotspot &hotspot : m_hotspots)
        spotOf(hotspot)->raise();
}

QPolygonF SpotLayer::outlineOf(ThingId thing) const
{
    const auto found = std::ranges::find(m_hotspots, thing, &View::Hotspot::thing);
    return found == m_hotspots.end() ? QPolygonF() : m_view.viewportTransform().map(toQt(found->outline));
}

void SpotLayer::repaintAround(const QRect &area)
{
    constexpr int room = 4;
    if (!area.isEmpty())
        update(area.adjusted(-room, -room, room, room));
}

void SpotLayer::paintEvent(QPaintEvent * /*event*/)
{
    if (m_veiled)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_lit && !m_litHasHalo)
        paintOutline(painter, m_lit, 0.25);
    for (const auto &[thing, spot] : m_spots) {
        if (spot->hasFocus())
            paintOutline(painter, thing, 0);
    }
    paintMarkers(painter);
}

void SpotLayer::paintOutline(QPainter &painter, ThingId thing, double fill) const
{
    const QPolygonF outline = outlineOf(thing);
    const QColor accent = palette().highlight().color();
    // The dark line beneath keeps it visible on any picture.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(Qt::black, 0.6), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(outline);
    painter.setBrush(withAlpha(accent, fill));
    painter.setPen(QPen(accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(outline);
}

void SpotLayer::paintMarkers(QPainter &painter) const
{
    constexpr double radius = 6;
    painter.setFont(scaledFont(*this, 0.85));
    const QFontMetrics metrics = painter.fontMetrics();
    QRegion taken;
    QList<QPointF> points;
    for (const View::Hotspot &hotspot : m_hotspots) {
        if (!hotspot.marker)
            continue;
        points += m_view.viewportTransform().map(toQt(*hotspot.marker));
        const QString name =
            metrics.elidedText(QString::fromStdString(hotspot.name), Qt::ElideRight, width() / 3);
        QRect tag(QPoint(), metrics.size(Qt::TextSingleLine, name) + QSize(14, 6));
        tag.moveCenter(points.back().toPoint() + QPoint(0, tag.height()));
        if (taken.intersects(tag) || tag.bottom() > height())
            tag.translate(0, -2 * tag.height());
        tag.moveLeft(std::max(0, std::min(tag.left(), width() - tag.width())));
        taken += tag;
        paintCard(painter, tag, *this);
        painter.setPen(palette().windowText().color());
        painter.setLayoutDirection(Qt::LayoutDirectionAuto);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
    painter.setPen(QPen(withAlpha(Qt::black, 0.7), 2));
    painter.setBrush(palette().highlight());
    for (const QPointF point : std::as_const(points))
        painter.drawEllipse(point, radius, radius);
}

} // namespace latchkey::player
