#include "media/svg/copybudget.h"

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

qint64 charactersIn(const Element &element)
{
    constexpr qint64 perElement = 200;
    qint64 count = perElement;
    for (const auto &[name, value] : element.attributes)
        count += name.size() + value.size();
    for (const Declaration &declaration : element.matched + element.style)
        count += declaration.name.size() + declaration.value.size();
    for (const Element &run : element.children)
        count += run.text.size();
    return count;
}

void dropId(Element &element)
{
    if (element.attribute(u"id").isEmpty())
        return;
    // Rules that select by the id will no longer find it.
    element.style = std::exchange(element.matched, {}) + element.style;
    element.setAttribute(u"id"_s, {});
}

} // namespace

std::optional<Element> CopyBudget::copyOf(const Element &original)
{
    if (!isSpent())
        forEachElement(original, [this](const Element &element) { m_characters -= charactersIn(element); });
    if (isSpent())
        return {};
    Element copy = original;
    forEachElement(copy, dropId);
    return copy;
}

} // namespace latchkey::media::svg
