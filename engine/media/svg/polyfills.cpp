#include "media/svg/polyfills.h"

#include "media/svg/boundingboxes.h"
#include "media/svg/boxpaints.h"
#include "media/svg/geometry.h"
#include "media/svg/ids.h"
#include "media/svg/inlining.h"
#include "media/svg/rotatedeffects.h"
#include "media/tr.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

/// The primitives that the Filter Effects standard gives as the meaning of an `feDropShadow`.
std::vector<Element> dropShadow(const Element &shadow, const QString &name)
{
    const auto given = [&](const QString &key, const QString &fallback = {}) -> Element::Attribute {
        const QString value = shadow.property(key);
        return {key, value.isEmpty() ? fallback : value};
    };
    const auto input = [](const QString &result) { return Element{u"feMergeNode"_s, {{u"in"_s, result}}}; };
    const QString source = name + u"-source"_s;
    const QString shape = name + u"-shape"_s;
    std::vector<Element> primitives = {
        {u"feOffset"_s, {given(u"in"_s), {u"result"_s, source}}},
        {u"feGaussianBlur"_s, {given(u"stdDeviation"_s, u"2"_s)}},
        {u"feOffset"_s, {given(u"dx"_s, u"2"_s), given(u"dy"_s, u"2"_s), {u"result"_s, shape}}},
        {u"feFlood"_s, {given(u"flood-color"_s), given(u"flood-opacity"_s)}},
        {u"feComposite"_s, {{u"in2"_s, shape}, {u"operator"_s, u"in"_s}, {u"result"_s, name}}},
        {u"feMerge"_s,
         {given(u"result"_s), given(u"x"_s), given(u"y"_s), given(u"width"_s), given(u"height"_s)},
         {input(name), input(source)}},
    };
    for (Element &primitive : primitives) {
        primitive.attributes += given(u"color-interpolation-filters"_s);
        primitive.attributes.removeIf([](const Element::Attribute &entry) { return entry.value.isEmpty(); });
    }
    return primitives;
}

void expandDropShadows(Element &filter)
{
    for (Element &primitive : std::exchange(filter.children, {})) {
        if (primitive.name == u"feDropShadow") {
            std::ranges::move(dropShadow(primitive, u"drop-shadow-%1"_s.arg(filter.children.size())),
                              std::back_inserter(filter.children));
        } else {
            filter.children.push_back(std::move(primitive));
        }
    }
}

/// Gives each letter that has a place of its own in a list, as in `x="0 8 15"`, a `<tspan>`.
void placeLetters(Element &text, bool keepsSpaces)
{
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    if (text.children.empty() || !text.children.front().name.isEmpty())
        return;
    QMap<QString, QStringList> lists;
    qsizetype longest = 0;
    for (const QString &key : {u"x"_s, u"y"_s, u"dx"_s, u"dy"_s}) {
        lists[key] = text.attribute(key).split(separator, Qt::SkipEmptyParts);
        longest = std::max(longest, lists[key].size());
    }
    const QString &written = text.children.front().text;
    const QString run =
        keepsSpaces ? written : written.simplified() + (written.back().isSpace() ? " "_L1 : ""_L1);
    if (longest < 2 || (text.children.size() > 1 && longest > run.size()))
        return;

    std::vector<Element> spans;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, run);
    for (qsizetype start = 0; start < run.size();) {
        const qsizetype end = start + 1 < longest ? letters.toNextBoundary() : run.size();
        Element &span = spans.emplace_back(Element{u"tspan"_s, {{u"xml:space"_s, u"preserve"_s}}});
        span.children.push_back({.text = run.sliced(start, end - start)});
        for (const auto &[key, list] : lists.asKeyValueRange())
            span.setAttribute(key, start > 0 ? list.value(start) : QString());
        start = end;
    }
    for (const auto &[key, list] : lists.asKeyValueRange())
        text.setAttribute(key, list.value(0));
    text.children.erase(text.children.begin());
    text.children.insert(text.children.begin(), spans.begin(), spans.end());
}

/// By the proportions of a usual font.
void shiftBaseline(Element &text, const QString &baseline)
{
    static const QHash<QString, QString> shifts = {
        {u"middle"_s, u"-27%"_s},         {u"central"_s, u"-35%"_s},          {u"mathematical"_s, u"-45%"_s},
        {u"hanging"_s, u"-73%"_s},        {u"text-before-edge"_s, u"-92%"_s}, {u"text-top"_s, u"-92%"_s},
        {u"text-after-edge"_s, u"22%"_s}, {u"text-bottom"_s, u"22%"_s},       {u"ideographic"_s, u"22%"_s}};
    if (!shifts.contains(baseline))
        return;
    // A shift refers to the font of the parent, so it is given to a span within the text.
    Element span = {.name = u"tspan"_s, .children = std::exchange(text.children, {})};
    span.setProperty(u"baseline-shift"_s, shifts.value(baseline));
    text.children.push_back(std::move(span));
}

/// What an element inherits.
struct Context
{
    QTransform toPage;
    QString strokeWidth;
    QString baseline;
    bool keepsSpaces = false;
};

bool stretches(const QTransform &transform)
{
    const double across = std::hypot(transform.m11(), transform.m12());
    const double down = std::hypot(transform.m21(), transform.m22());
    return std::max(across, down) > 2 * std::min(across, down);
}

void mend(Element &element, Context context, QStringList &warnings)
{
    element.cascade(context.strokeWidth, u"stroke-width");
    element.cascade(context.baseline, u"dominant-baseline");
    context.toPage = transformOf(element) * context.toPage;
    if (element.property(u"white-space") == u"pre")
        element.setAttribute(u"xml:space"_s, u"preserve"_s);
    context.keepsSpaces |= element.attribute(u"xml:space") == u"preserve";

    for (Element &child : element.children)
        mend(child, context, warnings);
    if (element.name == u"filter")
        expandDropShadows(element);
    if (element.name == u"text" || element.name == u"tspan")
        placeLetters(element, context.keepsSpaces);
    if (element.name == u"text") {
        element.cascade(context.baseline, u"alignment-baseline");
        shiftBaseline(element, context.baseline);
    }
    if (element.property(u"vector-effect") == u"non-scaling-stroke" && context.toPage.isInvertible()) {
        const double width = toLength(context.strokeWidth, 100).value_or(1) / scaleOf(context.toPage);
        element.setProperty(u"stroke-width"_s, QString::number(width));
        if (stretches(context.toPage))
            warnings +=
                Tr::tr("A stroke that should not scale is stretched with its shape. Convert it to a path.");
    }
}

/// Where a clip is clipped itself, puts what it clips in a group that has the outer clip.
void nestClips(Element &root)
{
    constexpr int deepest = 8;
    const Ids ids(root);
    QHash<const Element *, QStringList> outerClips;
    forEachElement(std::as_const(root), [&](const Element &element) {
        const Element *clip =
            element.name == u"clipPath" ? nullptr : ids.inUrl(element.property(u"clip-path"));
        for (int depth = 0; clip && depth < deepest; ++depth) {
            const QString outer = clip->property(u"clip-path");
            clip = ids.inUrl(outer);
            if (clip)
                outerClips[&element] += outer;
        }
    });
    if (outerClips.isEmpty())
        return;
    // Moving an element leaves its children where they are, so they are still found.
    forEachElement(root, [&](Element &element) {
        for (const QString &clip : outerClips.take(&element)) {
            Element group = {u"g"_s, {{u"clip-path"_s, clip}}};
            for (const QString &key : {u"id"_s, u"transform"_s}) {
                group.setAttribute(key, element.attribute(key));
                element.setAttribute(key, {});
            }
            group.children.push_back(std::move(element));
            element = std::move(group);
        }
    });
}

void addBackground(Element &root, QSizeF page)
{
    const QString colour = root.property(u"background-color") + root.property(u"background");
    if (colour.isEmpty() || colour.contains(u"url(") || colour.contains(u"gradient("))
        return;
    // It reaches past the view box by as much as the page can.
    const QRectF area =
        viewBoxTransform(root, page)
            .inverted()
            .mapRect(QRectF(-page.width(), -page.height(), 3 * page.width(), 3 * page.height()));
    Element ground = {.name = u"rect"_s};
    setRect(ground, area);
    // A value that is no colour leaves the first in force.
    ground.setProperty(u"fill"_s, u"none"_s);
    ground.setProperty(u"fill"_s, colour);
    root.children.insert(root.children.begin(), std::move(ground));
}

} // namespace

QStringList applyPolyfills(Document &document, QSizeF page)
{
    if (document.root.property(u"font-size").isEmpty())
        document.root.setAttribute(u"font-size"_s, u"16"_s); // As in browsers; librsvg takes 12.
    QStringList warnings;
    Copier copier(document.sheet);
    const bool isInlined = inlineUses(document.root, page, copier);
    mend(document.root, {viewBoxTransform(document.root, page)}, warnings);
    pinBoxPaints(document.root, page);
    if (!pinRotatedEffects(document.root, page, copier) || !isInlined)
        warnings +=
            Tr::tr("An effect on a rotated or reused shape is not drawn exactly. Export that part as a PNG.");
    nestClips(document.root);
    addBackground(document.root, page);
    return warnings;
}

} // namespace latchkey::media::svg
