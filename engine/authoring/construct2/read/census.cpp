#include "construct2/read/census.h"

#include <QMap>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

using Counts = QMap<QString, int>;

QJsonObject toJson(const Counts &counts)
{
    QJsonObject object;
    for (const auto &[key, count] : counts.asKeyValueRange())
        object[key] = count;
    return object;
}

struct Census
{
    void count(const Term &term)
    {
        ++terms[QString::number(static_cast<int>(term.kind))];
        countAll(term.instance);
        countAll(term.operands);
    }

    void count(const Parameter &parameter)
    {
        ++parameters[QString::number(static_cast<int>(parameter.kind))];
        if (parameter.term)
            count(*parameter.term);
        countAll(parameter.rest);
    }

    void count(const Entry &entry)
    {
        totals[u"inverted_conditions"_s] += entry.inverted ? 1 : 0;
        countAll(entry.parameters);
    }

    void count(const Event &event)
    {
        using enum Event::Kind;
        ++totals[event.kind == Variable ? u"variables"_s
                                        : (event.kind == Include ? u"includes"_s : u"blocks"_s)];
        totals[u"groups"_s] += event.kind == Group ? 1 : 0;
        totals[u"or_blocks"_s] += event.isOr ? 1 : 0;
        totals[u"conditions"_s] += static_cast<int>(event.conditions.size());
        totals[u"actions"_s] += static_cast<int>(event.actions.size());
        countAll(event.conditions);
        countAll(event.actions);
        countAll(event.children);
    }

    template <typename Part>
    void countAll(const std::vector<Part> &parts)
    {
        for (const Part &part : parts)
            count(part);
    }

    Counts totals;
    Counts parameters;
    Counts terms;
};

} // namespace

QJsonObject takeCensus(const Project &project)
{
    Census census;
    for (const char *key : {"includes", "variables", "groups", "blocks", "or_blocks", "conditions",
                            "inverted_conditions", "actions"})
        census.totals[QLatin1StringView(key)] = 0;
    census.totals[u"sheets"_s] = static_cast<int>(project.sheets.size());
    for (const EventSheet &sheet : project.sheets)
        census.countAll(sheet.events);
    QJsonObject object = toJson(census.totals);
    object[u"parameters"] = toJson(census.parameters);
    object[u"expression_nodes"] = toJson(census.terms);
    return object;
}

} // namespace latchkey::construct2
