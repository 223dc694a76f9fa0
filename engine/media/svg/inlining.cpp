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

    Inliner(const Element &original, CopyBudget &budget)
        : m_ids(original)
        , m_budget(budget)
    {}

    void visit(Element &element, Context context)
    {
        checkSvgDepth(++context.depth);
        // A clip cannot hold a group.
        if (element.name == u"clipPath")
            return;
        element.cascade(context.fill, u"fill");
        element.cascade(context.stroke, u"stroke");
        context.isRotated |= rotates(transformOf(element));
        if (const QRectF box = viewBoxOf(element); !box.isEmpty())
            context.viewport = box.size();

        const Element *target = element.name == u"use" ? m_ids.target(element) : nullptr;
        const bool lendsPaint = context.isRotated && (context.fill + context.stroke).contains(u"url(");
        if (target && (lendsPaint || dependsOnTransform(*target, context.depth)))
            replace(element, *target, context.viewport);
        for (Element &child : element.children)
            visit(child, context);
    }

private:
    bool dependsOnTransform(const Element &element, int depth)
    {
        checkSvgDepth(depth);
        if (const auto known = m_depends.constFind(&element); known != m_depends.cend())
            return *known;
        const auto depends = [&](const Element &part) { return dependsOnTransform(part, depth + 1); };
        const Element *target = element.name == u"use" ? m_ids.target(element) : nullptr;
        const bool answer = element.property(u"filter").contains(u'(')
                            || element.property(u"vector-effect") == u"non-scaling-stroke"
                            || (target && depends(*target)) || std::ranges::any_of(element.children, depends);
        m_depends.insert(&element, answer);
        return answer;
    }

    void replace(Element &use, const Element &target, QSizeF viewport)
    {
        std::optional<Element> copy = m_budget.copyOf(target);
        if (!copy)
            return;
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
    }

    Ids m_ids;
    CopyBudget &m_budget;
    QHash<const Element *, bool> m_depends;
};

} // namespace

void inlineUses(Element &root, QSizeF page, CopyBudget &budget)
{
    bool hasUse = false;
    forEachElement(std::as_const(root), [&](const Element &element) { hasUse |= element.name == u"use"; });
    if (!hasUse)
        return;
    const Element original = root;
    Inliner(original, budget).visit(root, {page});
}

} // namespace latchkey::media::svg
