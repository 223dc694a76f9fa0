#include "media/svg/rotatedeffects.h"

#include "media/svg/boundingboxes.h"
#include "media/svg/geometry.h"

#include <QLineF>

#include <algorithm>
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
            isFaithful &= pinClip(element, context.viewport);
            isFaithful &= pinMask(element, context.viewport);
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
            if (const auto copies = m_copies.find(&child); copies != m_copies.end()) {
                const auto node = m_copies.extract(copies);
                std::ranges::move(node.mapped(), std::back_inserter(siblings));
            }
        }
        std::ranges::move(siblings, std::back_inserter(parent.children));
    }

    [[nodiscard]] bool isFaithful() const { return m_isFaithful; }

private:
    // Each of these tells whether the effect will be drawn right.

    bool pinClip(Element &element, QSizeF viewport)
    {
        const Element *clip = m_ids.inUrl(element.property(u"clip-path"));
        if (!clip || !usesBox(*clip, u"clipPathUnits"))
            return true;
        const std::optional<QRectF> box = m_boxes.of(element, viewport);
        std::optional<Element> copy = m_copier.copyOf(*clip);
        if (!box || !copy)
            return false;
        copy->setAttribute(u"clipPathUnits"_s, {});
        copy->setAttribute(u"transform"_s, spelled(unitsOf(*box) * transformOf(*clip)));
        assign(element, u"clip-path"_s, *std::move(copy), *clip);
        return true;
    }

    bool pinMask(Element &element, QSizeF viewport)
    {
        const Element *mask = m_ids.inUrl(element.property(u"mask"));
        if (!mask || !usesBox(*mask, u"maskContentUnits"))
            return true;
        const std::optional<QRectF> box = m_boxes.of(element, viewport);
        std::optional<Element> copy = m_copier.copyOf(*mask);
        if (!box || !copy)
            return false;
        setRect(*copy, regionOf(*mask, u"maskUnits", *box, viewport));
        copy->setAttribute(u"maskUnits"_s, u"userSpaceOnUse"_s);
        copy->setAttribute(u"maskContentUnits"_s, {});
        copy->children = {{u"g"_s, {{u"transform"_s, spelled(unitsOf(*box))}}, std::move(copy->children)}};
        assign(element, u"mask"_s, *std::move(copy), *mask);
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
