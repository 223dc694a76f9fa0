#pragma once

#include "construct2/read/project.h"
#include "construct2/read/reftable.h"

namespace latchkey::construct2 {

/// Reads event sheets. Throws Malformed.
class EventReader
{
public:
    EventReader(const RefTable &refs, qsizetype typeCount)
        : m_refs(refs)
        , m_typeCount(typeCount)
    {}

    [[nodiscard]] EventSheet sheet(const Datum &datum) const;

private:
    [[nodiscard]] std::vector<Event> events(const Datum &list, int depth) const;
    [[nodiscard]] Event event(const Datum &datum, int depth) const;
    [[nodiscard]] Entry entry(const Datum &datum, qsizetype parametersAt) const;
    [[nodiscard]] Parameter parameter(const Datum &datum) const;
    [[nodiscard]] Term term(const Datum &datum) const;
    [[nodiscard]] std::vector<Term> terms(const Datum &list) const;

    const RefTable &m_refs;
    qsizetype m_typeCount;
};

} // namespace latchkey::construct2
