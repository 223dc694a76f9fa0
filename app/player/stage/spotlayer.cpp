#include "player/stage/spotlayer.h"

#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

SpotLayer::SpotLayer(StageView &view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&view, &StageView::rearranged, this, &SpotLayer::follow);
}

void SpotLayer::setShowsAll(bool shows)
{
    m_showsAll = shows;
    placeMarkers();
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
        repaintAround(m_view.outline(changed).boundingRect().toAlignedRect());
}

void SpotLayer::follow()
{
    const Moment &moment = m_view.stage().moment();
    if (!moment)
        return;
    auto gone = std::exchange(m_spots, {});
    bool hasChanged = false;
    for (const ThingId thing : moment.world().drawn()) {
        const Thing &definition = moment.world().definition(thing);
        const bool isLabel = definition.kind == ThingKind::Label;
        if (isLabel && definition.style.control == Control::None)
            continue;
        const QRect area = m_view.outline(thing).boundingRect().toAlignedRect();
        // A voice without a picture, or a thing off the stage, is out of the mouse's reach as well.
        if (area.isEmpty())
            continue;
        const auto kept = gone.extract(thing);
        ThingButton *spot = m_spots[thing] = kept ? kept.mapped() : makeSpot(thing);
        const QString name =
            isLabel ? QString::fromStdString(moment.world().labelText(thing)) : moment.name(thing);
        hasChanged = hasChanged || spot->geometry() != area || spot->label() != name;
        if (spot->hasFocus() && spot->geometry() != area)
            repaintAround(spot->geometry() | area);
        spot->setGeometry(area);
        spot->setLabel(name);
    }
    if (hasChanged)
        orderSpots();
    for (const auto &[thing, spot] : gone) {
        if (spot->hasFocus())
            passFocusOn(*spot);
        discard(spot);
    }
    if (m_showsAll && (hasChanged || !gone.empty()))
        placeMarkers();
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

// From left to right, which is the order of Tab.
void SpotLayer::orderSpots()
{
    std::vector<ThingButton *> spots;
    spots.reserve(m_spots.size());
    for (const auto &[thing, spot] : m_spots)
        spots.push_back(spot);
    std::ranges::stable_sort(spots, {}, [](const QWidget *spot) { return spot->geometry().center().x(); });
    // Things that move call this for every frame, and seldom pass each other.
    if (std::ranges::equal(spots, children()))
        return;
    for (ThingButton *spot : spots)
        spot->raise();
}

void SpotLayer::placeMarkers()
{
    m_markers.clear();
    for (const auto &[thing, spot] : m_spots) {
        if (!m_showsAll || m_view.stage().moment().world().definition(thing).secret)
            continue;
        const std::optional<QPointF> point = m_view.stage().pointOn(thing);
        m_markers.push_back(
            {point ? m_view.viewportTransform().map(*point) : QRectF(spot->geometry()).center(),
             spot->label()});
    }
    update();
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
    const QPolygonF outline = m_view.outline(thing);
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
    for (const Marker &marker : m_markers) {
        const QString name = metrics.elidedText(marker.name, Qt::ElideRight, width() / 3);
        QRect tag(QPoint(), metrics.size(Qt::TextSingleLine, name) + QSize(14, 6));
        tag.moveCenter(marker.point.toPoint() + QPoint(0, tag.height()));
        if (taken.intersects(tag) || tag.bottom() > height())
            tag.translate(0, -2 * tag.height());
        tag.moveLeft(std::max(0, std::min(tag.left(), width() - tag.width())));
        taken += tag;
        paintCard(painter, tag, *this);
        painter.setPen(palette().windowText().color());
        painter.drawText(tag, Qt::AlignCenter, name);
    }
    painter.setPen(QPen(withAlpha(Qt::black, 0.7), 2));
    painter.setBrush(palette().highlight());
    for (const Marker &marker : m_markers)
        painter.drawEllipse(marker.point, radius, radius);
}

} // namespace latchkey::player
