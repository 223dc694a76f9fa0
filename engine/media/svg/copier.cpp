#include "media/svg/copier.h"

#include <QRegularExpression>

#include <algorithm>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

qint64 charactersIn(const Element &element)
{
    constexpr qint64 perElement = 200;
    qint64 count = perElement;
    for (const auto &[name, value] : element.attributes)
        count += name.size() + value.size();
    for (const Declaration &declaration : element.style)
        count += declaration.name.size() + declaration.value.size();
    for (const Element &run : element.children)
        count += run.text.size();
    return count;
}

bool selectsByClass(const Rule &rule)
{
    static const QRegularExpression classes(uR"(^(\.[\w-]+)+$)"_s);
    return rule.selector.contains(classes);
}

} // namespace

Copier::Copier(const StyleSheet &sheet)
    : m_charactersLeft(std::ranges::all_of(sheet.rules, selectsByClass) ? 8'000'000 : 0)
{}

std::optional<Element> Copier::copyOf(const Element &original)
{
    if (m_charactersLeft > 0)
        forEachElement(original,
                       [this](const Element &element) { m_charactersLeft -= charactersIn(element); });
    if (m_charactersLeft <= 0)
        return {};
    Element copy = original;
    forEachElement(copy, [](Element &element) { element.setAttribute(u"id"_s, {}); });
    return copy;
}

} // namespace latchkey::media::svg
