#include "media/svg/boundingboxes.h"

#include "media/svg/geometry.h"

#include <algorithm>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

bool dependsOnFont(const Element &element)
{
    static const QStringList lengths = u"x y width height cx cy r rx ry x1 y1 x2 y2"_s.split(u' ');
    return std::ranges::any_of(element.attributes, [](const Element::Attribute &attribute) {
        return (attribute.value.endsWith(u"em") || attribute.value.endsWith(u"ex"))
               && lengths.contains(attribute.name);
    });
}

} // namespace

std::optional<QRectF> BoundingBoxes::of(const Element &element, QSizeF viewport, int depth)
{
    checkSvgDepth(depth);
    if (const auto known = m_known.constFind(&element); known != m_known.cend())
        return *known;
    const std::optional<QRectF> box = measure(element, viewport, depth);
    m_known.insert(&element, box);
    return box;
}

std::optional<QRectF> BoundingBoxes::measure(const Element &element, QSizeF viewport, int depth)
{
    const QString &name = element.name;
    if (name == u"text" || name == u"svg" || name == u"switch" || dependsOnFont(element))
        return {};
    if (name == u"image")
        return rectOf(element, viewport);
    if (const Element *target = m_ids.shownBy(element))
        return target->name == u"symbol" ? std::nullopt : inParent(*target, viewport, depth);
    if (name != u"g" && name != u"a")
        return outlineOf(element, viewport).boundingRect();
    QRectF whole;
    for (const Element &child : element.children) {
        const std::optional<QRectF> part = inParent(child, viewport, depth);
        if (!part)
            return {};
        whole |= *part;
    }
    return whole;
}

std::optional<QRectF> BoundingBoxes::inParent(const Element &element, QSizeF viewport, int depth)
{
    if (element.property(u"display") == u"none")
        return QRectF();
    std::optional<QRectF> box = of(element, viewport, depth + 1);
    if (box && element.name == u"use")
        box->translate(rectOf(element, viewport).topLeft());
    return box ? std::optional(transformOf(element).mapRect(*box)) : std::nullopt;
}

QTransform unitsOf(const QRectF &box)
{
    return {box.width(), 0, 0, box.height(), box.x(), box.y()};
}

QRectF regionOf(const Element &effect, QStringView units, const QRectF &box, QSizeF viewport)
{
    const QRectF usual(-0.1, -0.1, 1.2, 1.2);
    return effect.attribute(units) == u"userSpaceOnUse"
               ? rectOf(effect, viewport, unitsOf({{}, viewport}).mapRect(usual))
               : unitsOf(box).mapRect(rectOf(effect, {1, 1}, usual));
}

void setRect(Element &element, const QRectF &rect)
{
    element.setAttribute(u"x"_s, spelled(rect.x()));
    element.setAttribute(u"y"_s, spelled(rect.y()));
    element.setAttribute(u"width"_s, spelled(rect.width()));
    element.setAttribute(u"height"_s, spelled(rect.height()));
}

} // namespace latchkey::media::svg
