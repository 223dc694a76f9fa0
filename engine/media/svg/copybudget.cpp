#include "media/svg/copybudget.h"

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

std::optional<Element> CopyBudget::copyOf(const Element &original)
{
    if (isSpent())
        return {};
    Element copy = original;
    forEachElement(copy, [this](Element &element) {
        constexpr qint64 perElement = 200;
        m_characters -= perElement;
        for (const Element::Attribute &attribute : std::as_const(element.attributes))
            m_characters -= attribute.name.size() + attribute.value.size();
        for (const Declaration &declaration : element.matched + element.style)
            m_characters -= declaration.name.size() + declaration.value.size();
        for (const Element &run : element.children)
            m_characters -= run.text.size();
        if (element.attribute(u"id").isEmpty())
            return;
        // Rules that select by the id will no longer find it.
        element.style = std::exchange(element.matched, {}) + element.style;
        element.setAttribute(u"id"_s, {});
    });
    return copy;
}

} // namespace latchkey::media::svg
