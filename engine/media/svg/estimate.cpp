#include "media/svg/estimate.h"

#include "media/drawingwork.h"
#include "media/medialimits.h"
#include "media/svg/boundingboxes.h"
#include "media/svg/geometry.h"

#include <cmath>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

/// Measured with librsvg 2.54, where a unit took about a nanosecond.
namespace cost {

constexpr double object = 25'000;
constexpr double point = 500;
constexpr double dash = 2000;
constexpr double textRun = 150'000;
constexpr double letter = 10'000;
constexpr double letterPair = 3; ///< Pango's time grows with the square of a run's length.
constexpr double ruleAndElement = 50;

// For each pixel that is touched:
constexpr double edge = 15;
constexpr double plainFill = 1;
constexpr double gradientFill = 20;
constexpr double pictureFill = 10;
constexpr double primitive = 100;

// For each pixel of the page, since librsvg makes every layer that large:
constexpr double opacity = 1;
constexpr double blend = 15;
constexpr double mask = 20;
constexpr double filter = 14;

} // namespace cost

double areaOf(QSizeF size)
{
    return std::abs(size.width() * size.height());
}

bool isSet(const QString &value)
{
    return !value.isEmpty() && value != u"none" && value != u"normal" && value != u"auto";
}

double pixelCostOf(const Element &primitive)
{
    if (primitive.name == u"feGaussianBlur")
        return 3 * cost::primitive;
    if (primitive.name == u"feDisplacementMap")
        return 15 * cost::primitive;
    if (primitive.name == u"feTurbulence")
        return cost::primitive * (1 + std::abs(numbersIn(primitive.attribute(u"numOctaves")).value(0, 1)));
    if (primitive.name == u"feConvolveMatrix")
        return cost::primitive + 20.0 * double(numbersIn(primitive.attribute(u"kernelMatrix")).size());
    return primitive.name == u"feOffset" || primitive.name == u"feFlood" ? cost::pictureFill
                                                                         : cost::primitive;
}

/// What an element inherits.
struct Context
{
    QTransform toPage;
    QSizeF viewport; ///< What percentages refer to.
    QSizeF surface;  ///< What is drawn on, in pixels of the page.
    int depth = 0;
    QString fill = u"black"_s;
    QString stroke;
    QString strokeWidth;
    QString dashes;
    QString fontSize;
    std::array<QString, 3> markers; ///< At the start, in the middle and at the end.

    /// For the content of a mask, a pattern or the like, which inherits no paint from its user.
    [[nodiscard]] Context apart(const QTransform &toUser = {}) const
    {
        return {toUser * toPage, viewport, surface, depth + 1};
    }

    void enter(const Element &element)
    {
        element.cascade(fill, u"fill");
        element.cascade(stroke, u"stroke");
        element.cascade(strokeWidth, u"stroke-width");
        element.cascade(dashes, u"stroke-dasharray");
        element.cascade(fontSize, u"font-size");
        constexpr std::array markerNames = {u"marker-start", u"marker-mid", u"marker-end"};
        for (size_t i = 0; i < markers.size(); ++i) {
            element.cascade(markers[i], u"marker");
            element.cascade(markers[i], markerNames[i]);
        }
        toPage = transformOf(element) * toPage;
        ++depth;
    }

    /// Leads from the unit square to \a bounds, which are on the page.
    [[nodiscard]] QTransform boxUnits(const QRectF &bounds) const
    {
        return unitsOf(toPage.inverted().mapRect(bounds));
    }
};

/// Each function that takes an element adds its work, and gives its bounds on the page.
class Estimator
{
public:
    Estimator(const Document &document, QSizeF page)
        : m_ids(document.root)
        , m_page(page)
        , m_estimate{.largestSurface = page}
    {
        const double perElement = cost::ruleAndElement * double(document.sheet.rules.size());
        forEachElement(document.root, [&](const Element &) { addFixed(perElement); });
        m_estimate.bounds = add(document.root, {.viewport = page, .surface = page});
    }

    [[nodiscard]] Estimate estimate() const { return m_estimate; }

private:
    struct Outline
    {
        QRectF bounds;
        double length = 0;
        int points = 0;
    };

    QRectF add(const Element &element, Context context)
    {
        static const QStringList drawn =
            u"path g rect circle ellipse use polygon polyline line text tspan image svg a switch"_s.split(
                u' ');
        addFixed(cost::point);
        if (!drawn.contains(element.name) || element.property(u"display") == u"none")
            return {};
        if (++m_objects > limits::drawnObjects)
            DrawingWork::refuse();
        checkSvgDepth(context.depth + 1);
        context.enter(element);
        return addEffects(element, context, addContent(element, context));
    }

    QRectF addContent(const Element &element, const Context &context)
    {
        if (element.name == u"use")
            return addCopy(element, context);
        if (element.name == u"svg")
            return addViewport(element, context, rectOf(element, context.viewport, {{}, context.viewport}));
        if (element.name == u"image") {
            const QRectF bounds = context.toPage.mapRect(rectOf(element, context.viewport));
            addFixed(cost::object + cost::pictureFill * double(element.imagePixels));
            addArea(bounds, context, cost::pictureFill);
            return bounds;
        }
        if (element.name == u"text" || element.name == u"tspan")
            return addText(element, context);
        if (element.name == u"g" || element.name == u"a" || element.name == u"switch")
            return addChildren(element, context);
        return addShape(element, context);
    }

    QRectF addChildren(const Element &element, const Context &context)
    {
        QRectF bounds;
        for (const Element &child : element.children)
            bounds |= add(child, context);
        return bounds;
    }

    QRectF addViewport(const Element &element, Context context, const QRectF &viewport)
    {
        context.toPage = viewBoxTransform(element, viewport.size())
                         * QTransform::fromTranslate(viewport.x(), viewport.y()) * context.toPage;
        context.viewport = viewBoxOf(element).isEmpty() ? viewport.size() : viewBoxOf(element).size();
        return addChildren(element, context);
    }

    QRectF addCopy(const Element &use, Context context)
    {
        const Element *original = m_ids.target(use);
        if (!original)
            return {};
        const QRectF place = rectOf(use, context.viewport, {{}, context.viewport});
        if (original->name == u"symbol") {
            context.enter(*original);
            return addEffects(*original, context, addViewport(*original, context, place));
        }
        context.toPage.translate(place.x(), place.y());
        return add(*original, context);
    }

    QRectF addText(const Element &element, const Context &context)
    {
        const double size = toLength(context.fontSize, 16).value_or(16);
        QRectF bounds = addChildren(element, context);
        for (const Element &run : element.children) {
            const auto letters = double(run.text.size());
            if (letters == 0)
                continue;
            addFixed(cost::textRun + letters * (cost::letter + cost::letterPair * letters));
            const QPointF start = rectOf(element, context.viewport).topLeft() - QPointF(0, size);
            const QRectF box = context.toPage.mapRect(QRectF(start, QSizeF(0.7 * letters, 1.25) * size));
            addPaint(context.fill, context, box);
            addPaint(context.stroke, context, box);
            bounds |= box;
        }
        return bounds;
    }

    QRectF addShape(const Element &element, const Context &context)
    {
        if (!m_outlines.contains(&element)) {
            const QPainterPath path = outlineOf(element, context.viewport);
            m_outlines.insert(&element, {path.boundingRect(), roughLength(path), path.elementCount()});
        }
        const Outline outline = m_outlines.value(&element);
        const double width = isSet(context.stroke) ? toLength(context.strokeWidth, 100).value_or(1) : 0;
        const QRectF bounds =
            context.toPage.mapRect(outline.bounds.adjusted(-width / 2, -width / 2, width / 2, width / 2));
        const double length = outline.length * scaleOf(context.toPage);

        addFixed(cost::object + cost::point * outline.points);
        addEdges(bounds, context, length * ((isSet(context.fill) ? 1 : 0) + (width > 0 ? 2 : 0)),
                 outline.points);
        addPaint(context.fill, context, bounds);
        if (width > 0) {
            const double filled =
                std::min(1.0, outline.length * width / std::max(1e-9, areaOf(outline.bounds.size())));
            addPaint(context.stroke, context, bounds, filled);
            addDashes(context, outline.length);
        }
        addMarkers(context, outline.points, width);
        return bounds;
    }

    /// For each pixel of an edge, Cairo searches a list of the other edges in that row.
    void addEdges(const QRectF &bounds, const Context &context, double length, int points)
    {
        const QSizeF size = bounds.size().boundedTo(context.surface);
        const double visible = std::min(length, 3.0 * points * (size.width() + size.height()));
        if (size.height() > 0)
            m_estimate.byLength += visible * (cost::edge + std::min(visible / size.height(), 2000.0) / 2);
    }

    void addDashes(const Context &context, double length)
    {
        const QList<double> dashes = numbersIn(context.dashes);
        const double period = std::reduce(dashes.begin(), dashes.end());
        // Cairo draws dashes that are far finer than a pixel as a few wider ones.
        const double finest = 0.05 / scaleOf(context.toPage) * std::max(1.0, m_page.width() / 2000);
        if (period > 0)
            addFixed(cost::dash * length / std::max(period, finest) * std::ceil(double(dashes.size()) / 2));
    }

    void addMarkers(const Context &context, int points, double strokeWidth)
    {
        for (size_t i = 0; i < context.markers.size(); ++i) {
            follow(m_ids.inUrl(context.markers[i]), [&](const Element &marker) {
                const QSizeF size(toLength(marker.attribute(u"markerWidth"), 0).value_or(3),
                                  toLength(marker.attribute(u"markerHeight"), 0).value_or(3));
                const double scale = marker.attribute(u"markerUnits") == u"userSpaceOnUse" ? 1 : strokeWidth;
                for (int left = i == 1 ? points : 1; left > 0; --left) {
                    addFixed(cost::point);
                    addViewport(marker, context.apart(QTransform::fromScale(scale, scale)), {{}, size});
                }
            });
        }
    }

    void addPaint(const QString &paint, const Context &context, const QRectF &bounds, double share = 1)
    {
        if (!isSet(paint))
            return;
        const Element *server = m_ids.inUrl(paint);
        addArea(bounds, context, share * (server ? cost::gradientFill : cost::plainFill));
        if (!server)
            return;

        // A gradient or a pattern takes what it lacks from the one that it names.
        Element whole = {.name = server->name};
        const Element *content = server;
        for (int depth = 0; server && depth < limits::svgDepth; server = m_ids.target(*server), ++depth) {
            whole.attributes += server->attributes;
            content = content->children.empty() ? server : content;
            addFixed(cost::point * double(1 + server->children.size()));
        }
        if (whole.name == u"pattern")
            follow(content, [&](const Element &) { addTile(whole, *content, context, bounds); });
    }

    void addTile(const Element &pattern, const Element &content, const Context &user, const QRectF &bounds)
    {
        const QTransform boxUnits = user.boxUnits(bounds);
        const QSizeF tile = pattern.attribute(u"patternUnits") == u"userSpaceOnUse"
                                ? rectOf(pattern, user.viewport).size()
                                : boxUnits.mapRect(rectOf(pattern, {1, 1})).size();
        Context context = user.apart(transformOf(pattern));
        context.surface = context.toPage.mapRect(QRectF({}, tile)).size();
        m_estimate.largestSurface = m_estimate.largestSurface.expandedTo(context.surface);
        if (!tile.isEmpty() && !bounds.isEmpty()) {
            m_estimate.thinnestTile =
                std::min({m_estimate.thinnestTile, context.surface.width(), context.surface.height()});
        }
        m_estimate.byArea += cost::plainFill * areaOf(context.surface);
        const bool isRelative =
            viewBoxOf(pattern).isEmpty() && pattern.attribute(u"patternContentUnits") == u"objectBoundingBox";
        context.toPage = (isRelative ? boxUnits : viewBoxTransform(pattern, tile)) * context.toPage;
        addChildren(content, context);
    }

    QRectF addEffects(const Element &element, const Context &context, const QRectF &bounds)
    {
        const auto addInside = [&](const Element &effect, QStringView units) {
            const bool isRelative = effect.attribute(units) == u"objectBoundingBox";
            addChildren(effect, context.apart(isRelative ? context.boxUnits(bounds) : QTransform()));
        };
        if (toLength(element.property(u"opacity"), 1).value_or(1) < 1
            || isSet(element.property(u"isolation")))
            addLayer(cost::opacity);
        if (isSet(element.property(u"mix-blend-mode")))
            addLayer(cost::blend);
        follow(m_ids.inUrl(element.property(u"clip-path")),
               [&](const Element &clip) { addInside(clip, u"clipPathUnits"); });
        follow(m_ids.inUrl(element.property(u"mask")), [&](const Element &mask) {
            addLayer(cost::mask);
            addInside(mask, u"maskContentUnits");
        });

        const QString filters = element.property(u"filter");
        if (isSet(filters)) {
            addLayer(cost::filter);
            m_estimate.hasFilter = true;
        }
        for (const QStringView call : filters.tokenize(u')', Qt::SkipEmptyParts)) {
            if (call.contains(u"url("))
                follow(m_ids.inUrl(call.toString()),
                       [&](const Element &filter) { addFilter(filter, context, bounds); });
            else if (call.contains(u'('))
                addArea(bounds, context, 4 * cost::primitive);
        }
        return bounds;
    }

    void addFilter(const Element &filter, const Context &context, const QRectF &bounds)
    {
        const QRectF box = context.toPage.inverted().mapRect(bounds);
        const QRectF region = context.toPage.mapRect(regionOf(filter, u"filterUnits", box, context.viewport));
        const bool isRelative = filter.attribute(u"primitiveUnits") == u"objectBoundingBox";
        const double scale = scaleOf(isRelative ? context.boxUnits(bounds) * context.toPage : context.toPage);
        for (const Element &primitive : filter.children) {
            const double inputs = primitive.name == u"feMerge" ? double(primitive.children.size()) / 2 : 1;
            addFixed(cost::object);
            addLayer(cost::opacity * inputs);
            addArea(region, context, pixelCostOf(primitive) * inputs);
            if (primitive.name == u"feMorphology") {
                const QList<double> radii = numbersIn(primitive.attribute(u"radius"));
                const QSizeF window = QSizeF(radii.value(0), radii.value(1, radii.value(0))) * 2 * scale;
                m_estimate.byAreaSquared +=
                    cost::edge * areaOf(window.boundedTo(m_page)) * areaOf(region.size().boundedTo(m_page));
            } else if (primitive.name == u"feImage") {
                addFixed(cost::pictureFill * double(primitive.imagePixels));
                follow(m_ids.target(primitive), [&](const Element &shown) { add(shown, context.apart()); });
            }
        }
    }

    /// Like librsvg, passes over a mask, a pattern or the like that is used within itself.
    template <typename Add>
    void follow(const Element *target, const Add &addTarget)
    {
        if (!target || m_followed.contains(target))
            return;
        m_followed += target;
        addTarget(*target);
        m_followed.removeLast();
    }

    void addArea(const QRectF &bounds, const Context &context, double costPerPixel)
    {
        m_estimate.byArea += costPerPixel * areaOf(bounds.size().boundedTo(context.surface));
    }

    void addLayer(double costPerPixel) { m_estimate.byArea += costPerPixel * areaOf(m_page); }

    void addFixed(double work)
    {
        m_estimate.fixed += work;
        if (!(m_estimate.fixed <= limits::magnifiedDrawingWork))
            DrawingWork::refuse();
    }

    Ids m_ids;
    QSizeF m_page;
    Estimate m_estimate;
    QHash<const Element *, Outline> m_outlines;
    QList<const Element *> m_followed;
    qint64 m_objects = 0;
};

} // namespace

double Estimate::workAt(double scale) const
{
    return scale * (byLength + scale * (byArea + scale * scale * byAreaSquared));
}

Estimate estimateDrawing(const Document &document, QSizeF page)
{
    return Estimator(document, page).estimate();
}

} // namespace latchkey::media::svg
