#include "construct2/read/eventreader.h"

#include "construct2/tr.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

EventSheet EventReader::sheet(const Datum &datum) const
{
    return {datum[0].name(), events(datum[1], 1)};
}

std::vector<Event> EventReader::events(const Datum &list, int depth) const
{
    // This leaves room under the story format's nesting limit for the elements around and inside a block.
    constexpr int deepest = 90;
    if (depth > deepest && !list.isNull())
        throw Malformed{Tr::tr("The events in data.js are nested too deeply: the limit is %1.").arg(deepest)};
    return list.map([&](const Datum &datum) { return event(datum, depth); });
}

Event EventReader::event(const Datum &datum, int depth) const
{
    const auto kind = static_cast<Event::Kind>(datum[0].index(3));
    if (kind == Event::Kind::Include)
        return {kind, datum[1].text()};
    if (kind == Event::Kind::Variable) {
        return {.kind = kind,
                .name = datum[1].name(),
                .initial = datum[2].flag() ? Value(datum[3].text().toStdString()) : datum[3].number(),
                .isStatic = datum[4].flag(),
                .isConstant = datum[5].flag()};
    }
    const auto condition = [this](const Datum &each) {
        Entry read = entry(each, 9);
        read.inverted = each[5].flag();
        return read;
    };
    const Datum group = datum[1];
    return {.kind = group.isNull() ? kind : Event::Kind::Group,
            .name = group.isNull() ? QString() : group[1].name(),
            .isActive = group.isNull() || group[0].flag(),
            .isOr = datum[2].flag(),
            .conditions = datum[5].map(condition),
            .actions = datum[6].map([this](const Datum &each) { return entry(each, 5); }),
            .children = events(datum[7], depth + 1)};
}

Entry EventReader::entry(const Datum &datum, qsizetype parametersAt) const
{
    return {.name = m_refs[datum[1]],
            .type = datum[0].index(m_typeCount, -1),
            .behaviour = datum[2].textOrNothing(),
            .parameters = datum[parametersAt].map(std::bind_front(&EventReader::parameter, this))};
}

Parameter EventReader::parameter(const Datum &datum) const
{
    using enum Parameter::Kind;
    const auto kind = static_cast<Parameter::Kind>(datum[0].index(static_cast<int>(Variadic) + 1));
    switch (kind) {
    case Number:
    case Text:
    case Layer:
    case Any:
        return {kind, term(datum[1])};
    case Audio:
        return {.kind = kind, .name = datum[1][0].text()};
    case Object:
        return {.kind = kind, .index = datum[1].index(m_typeCount)};
    case Layout:
    case Variable:
    case File:
        return {.kind = kind, .name = datum[1].textOrNothing()};
    case Variadic:
        return {.kind = kind, .rest = datum.map(std::bind_front(&EventReader::parameter, this), 1)};
    default:
        return {.kind = kind, .index = datum[1].index(std::numeric_limits<int>::max())};
    }
}

Term EventReader::term(const Datum &datum) const
{
    using enum Term::Kind;
    Term read{static_cast<Term::Kind>(datum[0].index(static_cast<int>(Variable) + 1))};
    const auto readInstance = [&](qsizetype at) {
        read.type = datum[1].index(m_typeCount);
        if (!datum[at].isNull())
            read.instance.push_back(term(datum[at]));
    };
    switch (read.kind) {
    case Integer:
    case Float:
        read.number = datum[1].number();
        break;
    case Text:
    case Variable:
        read.text = datum[1].text();
        break;
    case System:
        read.text = m_refs[datum[1]];
        read.operands = terms(datum[2]);
        break;
    case InstanceVariable:
        readInstance(3);
        read.number = datum[4].index(std::numeric_limits<int>::max());
        break;
    case Object:
    case Behaviour: {
        const int shift = read.kind == Behaviour ? 1 : 0;
        read.behaviour = shift != 0 ? datum[2].text() : QString();
        read.text = m_refs[datum[2 + shift]];
        readInstance(4 + shift);
        read.operands = terms(datum[5 + shift]);
        break;
    }
    default:
        for (int operand = 1; operand <= (read.kind == Negate ? 1 : (read.kind == Conditional ? 3 : 2));
             ++operand)
            read.operands.push_back(term(datum[operand]));
    }
    return read;
}

std::vector<Term> EventReader::terms(const Datum &list) const
{
    return list.map(std::bind_front(&EventReader::term, this));
}

} // namespace latchkey::construct2
