#include "media/svg/boxpaints.h"

#include "media/svg/boundingboxes.h"
#include "media/svg/geometry.h"

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

class Pinner
{
public:
    /// What an element inherits.
    struct Context
    {
        QSizeF viewport;
        std::array<QString, 2> paints;
        bool mayBeRotated = false;
    };

    explicit Pinner(const Element &root)
        : m_ids(root)
    {}

    void pin(Element &element, Context context)
    {
        // Each use brings its own paints and transform.
        if (m_ids.isUsed(element))
            context = {.viewport = context.viewport, .mayBeRotated = true};
        context.mayBeRotated |= rotates(transformOf(element));
        context.viewport = viewportWithin(element, context.viewport);

        for (const auto &[index, key] : {std::pair{0, u"fill"_s}, std::pair{1, u"stroke"_s}}) {
            QString &paint = context.paints.at(index);
            element.cascade(paint, key);
            const Element *server = context.mayBeRotated ? m_ids.inUrl(paint) : nullptr;
            if (server && addCopy(*server, outlineOf(element, context.viewport).boundingRect()))
                element.setProperty(key, u"url(#%1)"_s.arg(m_copies.back().attribute(u"id")));
        }
        for (Element &child : element.children)
            pin(child, context);
    }

    std::vector<Element> takeCopies() { return std::move(m_copies); }

private:
    /// From the paint server itself, or from the templates that its `href` leads to.
    [[nodiscard]] QString attribute(const Element &server, QStringView key) const
    {
        constexpr int deepest = 16;
        const Element *from = &server;
        for (int depth = 0; from && depth < deepest; ++depth, from = m_ids.target(*from)) {
            if (QString value = from->attribute(key); !value.isEmpty())
                return value;
        }
        return {};
    }

    [[nodiscard]] double fraction(const Element &server, QStringView key, double fallback = 0) const
    {
        return toLength(attribute(server, key), 1).value_or(fallback);
    }

    bool addCopy(const Element &server, const QRectF &box)
    {
        const bool isPattern = server.name == u"pattern";
        const QString units = isPattern ? u"patternUnits"_s : u"gradientUnits"_s;
        if (box.isEmpty() || !(isPattern || server.name.endsWith(u"Gradient"))
            || attribute(server, units) == u"userSpaceOnUse") {
            return false;
        }
        Element copy = {server.name,
                        {{u"id"_s, u"pinned-paint-%1"_s.arg(m_copies.size())},
                         {u"href"_s, u'#' + server.attribute(u"id")},
                         {units, u"userSpaceOnUse"_s}}};
        copy.attributes += isPattern ? patternIn(server, box) : gradientIn(server, box);
        m_copies.push_back(std::move(copy));
        return true;
    }

    [[nodiscard]] QList<Element::Attribute> gradientIn(const Element &gradient, const QRectF &box) const
    {
        const auto given = [&](const QString &key, double fallback = 0) -> Element::Attribute {
            return {key, spelled(fraction(gradient, key, fallback))};
        };
        const QString toUser = spelled(unitsOf(box)) + u' ' + attribute(gradient, u"gradientTransform");
        const Element::Attribute transform = {u"gradientTransform"_s, toUser.trimmed()};
        if (gradient.name == u"linearGradient")
            return {transform, given(u"x1"_s), given(u"y1"_s), given(u"x2"_s, 1), given(u"y2"_s)};
        return {transform,
                given(u"cx"_s, 0.5),
                given(u"cy"_s, 0.5),
                given(u"r"_s, 0.5),
                given(u"fx"_s, fraction(gradient, u"cx", 0.5)),
                given(u"fy"_s, fraction(gradient, u"cy", 0.5)),
                given(u"fr"_s)};
    }

    [[nodiscard]] QList<Element::Attribute> patternIn(const Element &pattern, const QRectF &box) const
    {
        const QSizeF tile(fraction(pattern, u"width"), fraction(pattern, u"height"));
        QList<Element::Attribute> attributes = {
            {u"x"_s, spelled(box.x() + fraction(pattern, u"x") * box.width())},
            {u"y"_s, spelled(box.y() + fraction(pattern, u"y") * box.height())},
            {u"width"_s, spelled(tile.width() * box.width())},
            {u"height"_s, spelled(tile.height() * box.height())}};
        if (attribute(pattern, u"patternContentUnits") == u"objectBoundingBox"
            && attribute(pattern, u"viewBox").isEmpty()) {
            attributes += {{u"viewBox"_s, u"0 0 %1 %2"_s.arg(spelled(tile.width()), spelled(tile.height()))},
                           {u"preserveAspectRatio"_s, u"none"_s}};
        }
        return attributes;
    }

    Ids m_ids;
    std::vector<Element> m_copies;
};

} // namespace

void pinBoxPaints(Element &root, QSizeF page)
{
    Pinner pinner(root);
    pinner.pin(root, {page});
    if (std::vector<Element> copies = pinner.takeCopies(); !copies.empty())
        root.children.push_back({.name = u"defs"_s, .children = std::move(copies)});
}

} // namespace latchkey::media::svg
