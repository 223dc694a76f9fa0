#include "media/svg/inlining.h"

#include "media/svg/geometry.h"
#include "media/svg/ids.h"

#include <algorithm>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

class Inliner
{
public:
    /// What an element inherits.
    struct Context
    {
        QSizeF viewport;
        QString fill;
        QString stroke;
        bool isRotated = false;
        int depth = 0;
    };

    Inliner(const Element &original, Copier &copier)
        : m_ids(original)
        , m_copier(copier)
    {
        findRotated(original, false);
    }

    [[nodiscard]] bool isComplete() const { return m_isComplete; }

    void visit(Element &element, Context context)
    {
        checkSvgDepth(++context.depth);
        // A clip cannot hold a group.
        if (element.name == u"clipPath")
            return;
        element.cascade(context.fill, u"fill");
        element.cascade(context.stroke, u"stroke");
        context.isRotated |= rotates(transformOf(element));
        context.viewport = viewportWithin(element, context.viewport);

        if (const Element *target = m_ids.shownBy(element)) {
            const Features features = featuresOf(*target, context.depth);
            const bool lendsPaint = context.isRotated && (context.fill + context.stroke).contains(u"url(");
            const bool turnsFilter =
                features.hasFilter && (context.isRotated || m_inRotated.contains(target));
            if (lendsPaint || turnsFilter || features.hasFixedStroke)
                m_isComplete &= !features.hasContextPaint && replace(element, *target, context.viewport);
        }
        for (Element &child : element.children)
            visit(child, context);
    }

private:
    /// Of an element, with all that it holds and uses.
    struct Features
    {
        bool hasFilter = false;
        bool hasFixedStroke = false;
        bool hasContextPaint = false; ///< It takes the paint of the `<use>`, which therefore has to stay.
    };

    void findRotated(const Element &element, bool isInRotated)
    {
        if (isInRotated && m_ids.isUsed(element))
            m_inRotated += &element;
        isInRotated = isInRotated || rotates(transformOf(element));
        for (const Element &child : element.children)
            findRotated(child, isInRotated);
    }

    Features featuresOf(const Element &element, int depth)
    {
        checkSvgDepth(depth);
        if (const auto known = m_features.constFind(&element); known != m_features.cend())
            return *known;
        Features features{
            .hasFilter = element.property(u"filter").contains(u'('),
            .hasFixedStroke = element.property(u"vector-effect") == u"non-scaling-stroke",
            .hasContextPaint =
                (element.property(u"fill") + element.property(u"stroke")).contains(u"context-")};
        const auto include = [&](const Element &part) {
            const Features more = featuresOf(part, depth + 1);
            features.hasFilter |= more.hasFilter;
            features.hasFixedStroke |= more.hasFixedStroke;
            features.hasContextPaint |= more.hasContextPaint;
        };
        if (const Element *target = m_ids.shownBy(element))
            include(*target);
        std::ranges::for_each(element.children, include);
        m_features.insert(&element, features);
        return features;
    }

    /// Tells whether it could.
    bool replace(Element &use, const Element &target, QSizeF viewport)
    {
        std::optional<Element> copy = m_copier.copyOf(target);
        if (!copy)
            return false;
        if (copy->name == u"symbol" || copy->name == u"svg") {
            copy->name = u"svg"_s;
            for (const QString &key : {u"width"_s, u"height"_s}) {
                if (const QString given = use.attribute(key); !given.isEmpty())
                    copy->setAttribute(key, given);
            }
        }
        const QPointF place = rectOf(use, viewport).topLeft();
        const QTransform toParent = QTransform::fromTranslate(place.x(), place.y()) * transformOf(use);
        use.name = u"g"_s;
        use.setAttribute(u"href"_s, {});
        use.setAttribute(u"transform"_s, spelled(toParent));
        use.children.clear();
        use.children.push_back(*std::move(copy));
        return true;
    }

    Ids m_ids;
    Copier &m_copier;
    QHash<const Element *, Features> m_features;
    QSet<const Element *> m_inRotated; ///< The used elements that lie in a rotated group.
    bool m_isComplete = true;
};

} // namespace

bool inlineUses(Element &root, QSizeF page, Copier &copier)
{
    bool hasUse = false;
    forEachElement(std::as_const(root), [&](const Element &element) { hasUse |= element.name == u"use"; });
    if (!hasUse)
        return true;
    const Element original = root;
    Inliner inliner(original, copier);
    inliner.visit(root, {page});
    return inliner.isComplete();
}

} // namespace latchkey::media::svg
