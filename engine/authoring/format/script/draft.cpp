#include "format/script/draft.h"

#include "format/tr.h"

#include <algorithm>

namespace latchkey::script {

const Draft::Setting *Draft::setting(QLatin1StringView attribute) const
{
    const auto found = std::ranges::find(settings, attribute, &Setting::attribute);
    return found == settings.end() ? nullptr : &*found;
}

bool Budget::spend(qsizetype cost, Span cause)
{
    if (isSpent())
        return false;
    m_spent += cost;
    if (isSpent()) {
        m_diagnostics.error(cause, format::Tr::tr("bases and variables expand past the limit of %1 values")
                                       .arg(limits::scriptExpansion));
    }
    return !isSpent();
}

qsizetype Budget::costOf(const Argument &value)
{
    constexpr qsizetype charactersPerValue = 200;
    return 1 + value.written.value.size() / charactersPerValue;
}

qsizetype Budget::costOf(const Draft &draft)
{
    qsizetype cost = costOf(draft.text) + draft.variables.size() + draft.inheritedVariables.size();
    for (const Draft::Setting &setting : draft.settings)
        cost += costOf(setting.value);
    for (const Draft &child : draft.children)
        cost += costOf(child);
    return cost;
}

} // namespace latchkey::script
