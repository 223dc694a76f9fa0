#include "media/svg/rotatedeffects.h"

#include "media/svg/boundingboxes.h"
#include "media/svg/geometry.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

bool usesBox(const Element &effect, QStringView units)
{
    return effect.attribute(units) == u"objectBoundingBox";
}

/// Writes the two radii that librsvg will turn into the right ones along the axes of the page.
/// Tells whether that comes close.
bool turnRadii(Element &primitive, const QTransform &toPage)
{
    const QString key = primitive.name == u"feMorphology" ? u"radius"_s : u"stdDeviation"_s;
    const QList<double> radii = numbersIn(primitive.attribute(key));
    const QTransform linear(toPage.m11(), toPage.m12(), toPage.m21(), toPage.m22(), 0, 0);
    const QPointF first = linear.map(QPointF(radii.value(0), 0));
    const QPointF second = linear.map(QPointF(0, radii.value(1, radii.value(0))));
    const QPointF wanted(std::hypot(first.x(), second.x()), std::hypot(first.y(), second.y()));

    // librsvg drops the signs of the result, but refuses a negative radius.
    QPointF best;
    double leastError = std::numeric_limits<double>::infinity();
    for (const QPointF signs : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF goal(wanted.x() * signs.x(), wanted.y() * signs.y());
        const QPointF exact = linear.inverted().map(goal);
        const QPointF allowed(std::max(0.0, exact.x()), std::max(0.0, exact.y()));
        if (const double error = QLineF(linear.map(allowed), goal).length(); error < leastError) {
            leastError = error;
            best = allowed;
        }
    }
    primitive.setAttribute(key, spelled(best.x()) + u' ' + spelled(best.y()));

    const double covariance = first.x() * first.y() + second.x() * second.y();
    const bool isSlanted = std::abs(covariance) > 0.7 * wanted.x() * wanted.y() + 0.5;
    return !isSlanted && leastError <= 0.3 * wanted.manhattanLength() + 0.5;
}

Element clipTo(const QRectF &region, const QString &outerClip)
{
    Element clip = {.name = u"clipPath"_s};
    clip.setAttribute(u"clip-path"_s, outerClip);
    setRect(clip.children.emplace_back(Element{u"rect"_s, {{u"visibility"_s, u"visible"_s}}}), region);
    return clip;
}

void moveClip(Element &clip, const QRectF &box, QSizeF /*viewport*/)
{
    clip.setAttribute(u"transform"_s, spelled(unitsOf(box) * transformOf(clip)));
}

void moveMask(Element &mask, const QRectF &box, QSizeF viewport)
{
    setRect(mask, regionOf(mask, u"maskUnits", box, viewport));
    mask.setAttribute(u"maskUnits"_s, u"userSpaceOnUse"_s);
    mask.children = {{u"g"_s, {{u"transform"_s, spelled(unitsOf(box))}}, std::move(mask.children)}};
}

/// An effect whose content may be measured by the bounding box of its user.
struct BoxEffect
{
    QStringView property;
    QStringView units;
    void (*moveToUserSpace)(Element &effect, const QRectF &box, QSizeF viewport);
};

constexpr std::array boxEffects = {BoxEffect{u"clip-path", u"clipPathUnits", moveClip},
                                   BoxEffect{u"mask", u"maskContentUnits", moveMask}};

class Pinner
{
public:
    /// What an element inherits.
    struct Context
    {
        QSizeF viewport;
        QTransform toPage;
        bool mayBeRotated = false;
        bool isHidden = false;
    };

    Pinner(const Element &root, Copier &copier)
        : m_ids(root)
        , m_boxes(m_ids)
        , m_copier(copier)
    {}

    void pin(Element &element, Context context)
    {
        context.toPage = transformOf(element) * context.toPage;
        context.mayBeRotated |= rotates(context.toPage) || m_ids.isUsed(element);
        context.viewport = viewportWithin(element, context.viewport);
        context.isHidden |= element.property(u"display") == u"none";
        bool isFaithful = true;
        if (context.mayBeRotated && element.name != u"clipPath") {
            for (const BoxEffect &kind : boxEffects)
                isFaithful &= pinToBox(element, kind, context.viewport);
        }
        if (rotates(context.toPage))
            isFaithful &= pinFilter(element, context);
        m_isFaithful &= isFaithful || context.isHidden;
        for (Element &child : element.children)
            pin(child, context);
    }

    /// Puts each copy beside its original, so that it inherits the same.
    void insertCopies(Element &parent)
    {
        std::vector<Element> siblings;
        for (Element &child : parent.children) {
            insertCopies(child);
            if (const auto copies = m_copies.find(&child); copies != m_copies.end())
                std::ranges::move(copies->second, std::back_inserter(siblings));
        }
        std::ranges::move(siblings, std::back_inserter(parent.children));
    }

    [[nodiscard]] bool isFaithful() const { return m_isFaithful; }

private:
    // Each of these tells whether the effect will be drawn right.

    bool pinToBox(Element &element, const BoxEffect &kind, QSizeF viewport)
    {
        const Element *effect = m_ids.inUrl(element.property(kind.property));
        if (!effect || !usesBox(*effect, kind.units))
            return true;
        const std::optional<QRectF> box = m_boxes.of(element, viewport);
        std::optional<Element> copy = m_copier.copyOf(*effect);
        if (!box || !copy)
            return false;
        copy->setAttribute(kind.units.toString(), {});
        kind.moveToUserSpace(*copy, *box, viewport);
        assign(element, kind.property.toString(), *std::move(copy), *effect);
        return true;
    }

    bool pinFilter(Element &element, const Context &context)
    {
        const QString filters = element.property(u"filter");
        const Element *filter = filters.count(u'(') == 1 ? m_ids.inUrl(filters) : nullptr;
        if (!filter)
            return !filters.contains(u"blur(") && !filters.contains(u"shadow(");
        std::optional<Element> copy = m_copier.copyOf(*filter);
        if (!copy)
            return false;
        bool isFaithful = true;
        for (Element &primitive : copy->children) {
            if (primitive.name == u"feGaussianBlur" || primitive.name == u"feMorphology")
                isFaithful &= !usesBox(*filter, u"primitiveUnits") && turnRadii(primitive, context.toPage);
        }
        if (const std::optional<QRectF> box = m_boxes.of(element, context.viewport)) {
            const QRectF region = regionOf(*filter, u"filterUnits", *box, context.viewport);
            setRect(*copy, region);
            copy->setAttribute(u"filterUnits"_s, u"userSpaceOnUse"_s);
            // librsvg fills the upright rectangle around the region.
            assign(element, u"clip-path"_s, clipTo(region, element.property(u"clip-path")), *filter);
        }
        assign(element, u"filter"_s, *std::move(copy), *filter);
        return isFaithful;
    }

    void assign(Element &element, const QString &property, Element effect, const Element &original)
    {
        const QString id = u"pinned-effect-%1"_s.arg(m_count++);
        effect.setAttribute(u"id"_s, id);
        m_copies[&original].push_back(std::move(effect));
        // Not by setProperty(), since librsvg cannot read a filter that is marked as important.
        element.style.append({property, u"url(#%1)"_s.arg(id)});
    }

    Ids m_ids;
    BoundingBoxes m_boxes;
    Copier &m_copier;
    std::unordered_map<const Element *, std::vector<Element>> m_copies; ///< By their originals.
    int m_count = 0;
    bool m_isFaithful = true;
};

} // namespace

bool pinRotatedEffects(Element &root, QSizeF page, Copier &copier)
{
    Pinner pinner(root, copier);
    pinner.pin(root, {page, viewBoxTransform(root, page)});
    pinner.insertCopies(root);
    return pinner.isFaithful();
}

} // namespace latchkey::media::svg
