#include "media/svg/rotatedeffects.h"

#include "media/svg/boundingboxes.h"
#include "media/svg/geometry.h"

#include <QLineF>

#include <cmath>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

bool usesBox(const Element &effect, QStringView units)
{
    return effect.attribute(units) == u"objectBoundingBox";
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
    };

    Pinner(const Element &root, CopyBudget &budget)
        : m_ids(root)
        , m_boxes(m_ids)
        , m_budget(budget)
    {}

    void pin(Element &element, Context context)
    {
        context.toPage = transformOf(element) * context.toPage;
        context.mayBeRotated |= rotates(context.toPage) || m_ids.isUsed(element);
        if (const QRectF box = viewBoxOf(element); !box.isEmpty())
            context.viewport = box.size();
        if (context.mayBeRotated && element.name != u"clipPath") {
            pinClip(element, context.viewport);
            pinMask(element, context.viewport);
        }
        if (rotates(context.toPage))
            pinFilter(element, context);
        for (Element &child : element.children)
            pin(child, context);
    }

    [[nodiscard]] bool isFaithful() const { return m_isFaithful; }
    std::vector<Element> takeCopies() { return std::move(m_copies); }

private:
    void pinClip(Element &element, QSizeF viewport)
    {
        const Element *clip = m_ids.inUrl(element.property(u"clip-path"));
        const auto box =
            clip && usesBox(*clip, u"clipPathUnits") ? m_boxes.of(element, viewport) : std::nullopt;
        if (std::optional<Element> copy = box ? m_budget.copyOf(*clip) : std::nullopt) {
            copy->setAttribute(u"clipPathUnits"_s, {});
            copy->setAttribute(u"transform"_s, spelled(unitsOf(*box) * transformOf(*clip)));
            assign(element, u"clip-path"_s, *std::move(copy));
        }
    }

    void pinMask(Element &element, QSizeF viewport)
    {
        const Element *mask = m_ids.inUrl(element.property(u"mask"));
        const auto box =
            mask && usesBox(*mask, u"maskContentUnits") ? m_boxes.of(element, viewport) : std::nullopt;
        if (std::optional<Element> copy = box ? m_budget.copyOf(*mask) : std::nullopt) {
            setRect(*copy, regionOf(*mask, u"maskUnits", *box, viewport));
            copy->setAttribute(u"maskUnits"_s, u"userSpaceOnUse"_s);
            copy->setAttribute(u"maskContentUnits"_s, {});
            copy->children = {
                {u"g"_s, {{u"transform"_s, spelled(unitsOf(*box))}}, std::move(copy->children)}};
            assign(element, u"mask"_s, *std::move(copy));
        }
    }

    void pinFilter(Element &element, const Context &context)
    {
        const QString filters = element.property(u"filter");
        const Element *filter = filters.count(u'(') == 1 ? m_ids.inUrl(filters) : nullptr;
        if (!filter || usesBox(*filter, u"primitiveUnits")) {
            m_isFaithful &= !filter && !filters.contains(u"blur(") && !filters.contains(u"shadow(");
            return;
        }
        std::optional<Element> copy = m_budget.copyOf(*filter);
        if (!copy)
            return;
        for (Element &primitive : copy->children) {
            if (primitive.name == u"feGaussianBlur")
                turnRadii(primitive, u"stdDeviation"_s, context.toPage);
            else if (primitive.name == u"feMorphology")
                turnRadii(primitive, u"radius"_s, context.toPage);
        }
        if (const std::optional<QRectF> box = m_boxes.of(element, context.viewport)) {
            const QRectF region = regionOf(*filter, u"filterUnits", *box, context.viewport);
            setRect(*copy, region);
            copy->setAttribute(u"filterUnits"_s, u"userSpaceOnUse"_s);
            clipTo(element, region);
        }
        assign(element, u"filter"_s, *std::move(copy));
    }

    /// Writes the two radii that librsvg will turn into the right ones along the axes of the page.
    void turnRadii(Element &primitive, const QString &key, const QTransform &toPage)
    {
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
        m_isFaithful &= !isSlanted && leastError <= 0.3 * wanted.manhattanLength() + 0.5;
    }

    /// librsvg fills the upright rectangle around a filter's region.
    void clipTo(Element &element, const QRectF &region)
    {
        Element clip = {.name = u"clipPath"_s};
        clip.setAttribute(u"clip-path"_s, element.property(u"clip-path"));
        setRect(clip.children.emplace_back(Element{u"rect"_s}), region);
        assign(element, u"clip-path"_s, std::move(clip));
    }

    void assign(Element &element, const QString &property, Element effect)
    {
        const QString id = u"pinned-effect-%1"_s.arg(m_copies.size());
        effect.setAttribute(u"id"_s, id);
        m_copies.push_back(std::move(effect));
        // Not by setProperty(), since librsvg cannot read a filter that is marked as important.
        element.style.append({property, u"url(#%1)"_s.arg(id)});
    }

    Ids m_ids;
    BoundingBoxes m_boxes;
    CopyBudget &m_budget;
    std::vector<Element> m_copies;
    bool m_isFaithful = true;
};

} // namespace

bool pinRotatedEffects(Element &root, QSizeF page, CopyBudget &budget)
{
    Pinner pinner(root, budget);
    pinner.pin(root, {page, viewBoxTransform(root, page)});
    if (std::vector<Element> copies = pinner.takeCopies(); !copies.empty())
        root.children.push_back({.name = u"defs"_s, .children = std::move(copies)});
    return pinner.isFaithful();
}

} // namespace latchkey::media::svg
