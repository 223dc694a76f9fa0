#include "media/svg/unsupported.h"

#include "media/svg/geometry.h"
#include "media/tr.h"

#include <QRegularExpression>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

bool holdsLetters(const Element &element)
{
    return !QStringView(element.text).trimmed().isEmpty()
           || std::ranges::any_of(element.children, holdsLetters);
}

bool isDefault(const QString &value)
{
    static const QRegularExpression usual(
        uR"(^(|none|normal|auto|initial|inherit|unset|view-box|mixed|(0(\.0*)?(px|em|%)?\s*)+)$)"_s);
    return value.isEmpty() || value.contains(usual);
}

bool runsClockwise(const QPainterPath &path)
{
    double area = 0;
    for (int i = 0, count = path.elementCount(); i < count; ++i) {
        const QPointF from = path.elementAt(i);
        const QPointF to = path.elementAt((i + 1) % count);
        area += from.x() * to.y() - to.x() * from.y();
    }
    return area > 0;
}

/// librsvg joins the shapes of a clip into one path, and fills that by the rule of the last. Where they
/// overlap, they cancel out under the even-odd rule, and under the other if they run in opposite directions.
bool cancelsOut(const Element &clip, const QString &inheritedRule)
{
    if (clip.children.size() < 2)
        return false;
    const auto isEvenOdd = [&](const Element &shape) {
        QString rule = inheritedRule;
        shape.cascade(rule, u"clip-rule");
        return rule == u"evenodd";
    };
    const bool isAllEvenOdd = isEvenOdd(clip.children.back());
    std::array<QRectF, 2> byDirection;
    for (const Element &shape : clip.children) {
        const QPainterPath path = transformOf(shape).map(outlineOf(shape, {}));
        const QRectF box = path.boundingRect();
        if ((isEvenOdd(shape) != isAllEvenOdd && path.toSubpathPolygons().size() > 1)
            || (isAllEvenOdd && box.intersects(byDirection[0] | byDirection[1])))
            return true;
        byDirection[runsClockwise(path) ? 1 : 0] |= box;
    }
    return byDirection[0].intersects(byDirection[1]);
}

class Finder
{
public:
    explicit Finder(const Document &document)
    {
        search(document.root, nullptr, {});
        if (m_hasText && (m_hasFont || document.sheet.skipped.contains(u"@font-face")))
            warn(Tr::tr("Its embedded font is not used. Convert the text to paths."));
        for (const QString &name : {u"@media"_s, u"@supports"_s, u"@layer"_s}) {
            if (document.sheet.skipped.contains(name))
                warn(Tr::tr("The CSS rule %1 is ignored.").arg(name));
        }
    }

    [[nodiscard]] QStringList warnings() const { return m_warnings; }

private:
    void search(const Element &element, const Element *parent, QString clipRule)
    {
        if (element.name.isEmpty() || element.property(u"display") == u"none")
            return;
        checkName(element, parent);
        checkProperties(element);
        checkValues(element);
        element.cascade(clipRule, u"clip-rule");
        if (element.name == u"clipPath" && cancelsOut(element, clipRule))
            warn(Tr::tr(
                "A clip of several shapes may have holes where they overlap. Unite them into one path."));
        if (parent && parent->name == u"clipPath")
            checkUnset(element, u"clip-path");
        for (const Element &child : element.children)
            search(child, &element, clipRule);
    }

    void checkName(const Element &element, const Element *parent)
    {
        static const QStringList missing =
            u"animate animateColor animateMotion animateTransform set audio video iframe "
            u"meshgradient meshGradient mesh hatch solidcolor solidColor textArea"_s.split(u' ');
        const QString &name = element.name;
        m_hasText |= name == u"text";
        m_hasFont |= name == u"font";
        // In a <switch>, what follows a <foreignObject> is there to be drawn in its place. One that
        // requires an extension holds a drawing program's own data.
        const bool isForeign = name == u"foreignObject" && parent->name != u"switch"
                               && element.attribute(u"requiredExtensions").isEmpty();
        if (missing.contains(name) || isForeign
            || ((name == u"textPath" || name == u"flowRoot") && holdsLetters(element)))
            warn(Tr::tr("The SVG element <%1> is not drawn.").arg(name));
    }

    void checkProperties(const Element &element)
    {
        for (const char16_t *name : {u"animation", u"animation-name", u"backdrop-filter", u"mask-image"})
            checkUnset(element, name);
        if (element.name != u"feDisplacementMap") {
            checkUnset(element, u"translate");
            checkUnset(element, u"scale");
        }
        if (const QString transform = element.property(u"transform"); !isDefault(transform)) {
            if (transform.contains(u'%') || transform.contains(u"3d("))
                warnOfValue(transform);
            checkUnset(element, u"transform-origin");
            checkUnset(element, u"transform-box");
        }
        if (!isDefault(element.property(u"stroke-dasharray")))
            checkUnset(element, u"pathLength");
        if (element.property(u"mix-blend-mode").startsWith(u"plus-"))
            warnOfValue(element.property(u"mix-blend-mode"));
        if (const QString clip = element.property(u"clip-path");
            !isDefault(clip) && !clip.startsWith(u"url("))
            warnOfValue(clip.section(u'(', 0, 0) + u"()"_s);
        if ((element.name != u"text" && element.name != u"tspan") || !holdsLetters(element))
            return;
        for (const char16_t *name : {u"rotate", u"textLength", u"word-spacing", u"text-transform",
                                     u"text-shadow", u"text-orientation", u"font-variant"})
            checkUnset(element, name);
        if (element.name == u"tspan" && toLength(element.property(u"opacity"), 1).value_or(1) < 1)
            warnOfProperty(u"opacity");
        constexpr double largestFont = 65'535; // FreeType's limit.
        if (toLength(element.property(u"font-size"), 0).value_or(0) > largestFont)
            warnOfProperty(u"font-size");
        for (const char16_t *name : {u"x", u"y", u"dx", u"dy"}) {
            if (numbersIn(element.attribute(name)).size() > 1)
                warn(Tr::tr("The places of single letters are ignored in a text of several styles."));
        }
    }

    /// A value is no loss if an earlier one stands in for it, as Figma writes wide-gamut colours.
    void checkValues(const Element &element)
    {
        static const QRegularExpression function(
            uR"(\b(?:var|calc|color|color-mix|hwb|lab|lch|oklab|oklch|light-dark)\(|(?<=\d)(?:rem|vw|vh)$)"_s);
        static const QStringList names =
            u"fill stroke stop-color flood-color color opacity stroke-width font-size transform"_s.split(
                u' ');
        QStringList seen;
        const auto check = [&](const QString &name, const QString &value) {
            if (value.startsWith(u'#') || !names.contains(name) || !value.contains(function))
                return;
            const QString found = function.match(value).captured();
            if (found == u"var(" || !seen.contains(name))
                warnOfValue(found.endsWith(u'(') ? found + u')' : value);
        };
        for (const auto &[name, value] : element.attributes)
            check(name, value);
        for (const Declaration &declaration : element.matched + element.style) {
            check(declaration.name, declaration.value);
            seen += declaration.name;
        }
    }

    void checkUnset(const Element &element, QStringView name)
    {
        if (!isDefault(element.property(name)))
            warnOfProperty(name);
    }

    void warnOfProperty(QStringView name) { warn(Tr::tr("The SVG property \"%1\" is ignored.").arg(name)); }

    void warnOfValue(const QString &value)
    {
        warn(Tr::tr("The CSS value \"%1\" is ignored.").arg(value.left(40)));
    }

    void warn(const QString &sentence)
    {
        constexpr qsizetype most = 50;
        if (m_warnings.size() < most && !m_warnings.contains(sentence))
            m_warnings += sentence;
    }

    QStringList m_warnings;
    bool m_hasText = false;
    bool m_hasFont = false;
};

} // namespace

QStringList unsupportedIn(const Document &document)
{
    return Finder(document).warnings();
}

} // namespace latchkey::media::svg
