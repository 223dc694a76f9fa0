#include "format/script/variables.h"

#include "format/script/inheritance.h"
#include "format/tr.h"
#include "format/tree/suggester.h"
#include "format/tree/xmlreader.h"

#include <ranges>

namespace latchkey::script {

using format::Tr;

namespace {

class Expander
{
public:
    Expander(const Variables &topLevel, Budget &budget, Diagnostics &diagnostics)
        : m_topLevel(topLevel)
        , m_budget(budget)
        , m_diagnostics(diagnostics)
    {}

    bool expand(Draft &draft);

private:
    bool expand(Argument &value);
    [[nodiscard]] const Argument *find(const QString &name) const;
    void reportMissing(const Written &use);
    [[nodiscard]] QString nearest(const Variables &variables, const QString &miss);

    const Variables &m_topLevel;
    Budget &m_budget;
    Diagnostics &m_diagnostics;
    std::vector<const Draft *> m_scopes;
    SuggesterCache<const Variables *> m_names;
};

bool Expander::expand(Draft &draft)
{
    std::erase_if(draft.children, isPattern);
    m_scopes.push_back(&draft);
    bool whole = expand(draft.text);
    for (Draft::Setting &setting : draft.settings)
        whole &= expand(setting.value);
    for (Draft &child : draft.children)
        whole &= expand(child);
    m_scopes.pop_back();
    return whole;
}

// As in Ogre, a variable's value may name another variable even in quotes.
bool Expander::expand(Argument &value)
{
    const Span use = value.written.span;
    QStringList chain;
    while (value.kind == Argument::Kind::Variable || (!chain.isEmpty() && find(value.written.value))) {
        const QString name = value.written.value;
        if (const qsizetype first = chain.indexOf(name); first >= 0) {
            m_diagnostics.error(use, Tr::tr("these variables stand for each other in a circle: %1")
                                         .arg((chain.sliced(first) << name).join(u" → ")));
            return false;
        }
        if (chain.size() == limits::nesting) {
            m_diagnostics.error(
                use, Tr::tr("variables are nested deeper than the limit of %1").arg(limits::nesting));
            return false;
        }
        const Argument *found = find(name);
        if (!found) {
            reportMissing(value.written);
            return true;
        }
        if (!m_budget.spend(Budget::costOf(*found), use))
            return false;
        chain += name;
        value = *found;
    }
    return true;
}

// An object takes a base's variable only if neither it nor an object around it has one.
const Argument *Expander::find(const QString &name) const
{
    const Argument *found = nullptr;
    const auto lookIn = [&](const Variables &variables) {
        if (const auto entry = found ? variables.cend() : variables.constFind(name);
            entry != variables.cend())
            found = &*entry;
    };
    for (const Draft *scope : std::views::reverse(m_scopes))
        lookIn(scope->variables);
    for (const Draft *scope : m_scopes)
        lookIn(scope->inheritedVariables);
    lookIn(m_topLevel);
    return found;
}

void Expander::reportMissing(const Written &use)
{
    const auto holdsUse = [&](const Draft *scope) {
        return scope->span.file == use.span.file && scope->span.begin <= use.span.begin
               && use.span.end <= scope->span.end;
    };
    // A use in a base says little without the object that inherits it.
    const auto heir = std::find_if_not(m_scopes.rbegin(), m_scopes.rend() - 1, holdsUse);
    const Draft::Setting *id =
        heir + 1 == m_scopes.rend() ? nullptr : (*heir)->setting(QLatin1StringView("id"));
    const QString message = id ? Tr::tr("the variable '%1' is not set for '%2'")
                                     .arg(excerpt(use.value), excerpt(id->value.written.value))
                               : Tr::tr("the variable '%1' is not set").arg(excerpt(use.value));
    QStringList near{nearest(m_topLevel, use.value)};
    for (const Draft *scope : m_scopes)
        near << nearest(scope->variables, use.value) << nearest(scope->inheritedVariables, use.value);
    m_diagnostics.error(use.span, Suggester(near).amend(message, use.value));
}

QString Expander::nearest(const Variables &variables, const QString &miss)
{
    if (variables.isEmpty())
        return {};
    return m_names.get(&variables, [&] { return variables.keys(); }).nearest(miss);
}

} // namespace

bool expandVariables(Draft &draft, const Variables &topLevel, Budget &budget, Diagnostics &diagnostics)
{
    return Expander(topLevel, budget, diagnostics).expand(draft);
}

} // namespace latchkey::script
