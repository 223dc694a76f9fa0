#include "construct2/read/datum.h"

#include "construct2/tr.h"

#include <QJsonArray>

#include <cmath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

Datum::Datum(QJsonValue value, const Datum *parent, qsizetype index)
    : m_value(std::move(value))
    , m_parent(parent)
    , m_index(index)
{}

qsizetype Datum::size() const
{
    if (!isList())
        reject(Tr::tr("a list"));
    return m_value.toArray().size();
}

Datum Datum::operator[](qsizetype index) const
{
    return Datum(index < size() ? m_value[index] : QJsonValue(), this, index);
}

double Datum::number() const
{
    if (!m_value.isDouble())
        reject(Tr::tr("a number"));
    return m_value.toDouble();
}

int Datum::index(qsizetype end, int lowest) const
{
    const double given = number();
    if (given < lowest || given >= static_cast<double>(end) || given != std::floor(given))
        reject(Tr::tr("a whole number from %1 to %2").arg(QString::number(lowest), QString::number(end - 1)));
    return static_cast<int>(given);
}

bool Datum::flag() const
{
    return m_value.isBool() ? m_value.toBool() : number() != 0;
}

QString Datum::text() const
{
    if (!m_value.isString())
        reject(Tr::tr("a text"));
    return QString::fromUtf8(m_value.toString().toUtf8()).removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\r' && character != u'\t')
               || character >= u'\xFFFE';
    });
}

QString Datum::name() const
{
    constexpr int longest = 500;
    QString given = text();
    if (given.size() > longest)
        reject(Tr::tr("a name of at most %1 characters").arg(longest));
    return given;
}

Value Datum::value() const
{
    if (m_value.isString())
        return text().toStdString();
    return m_value.isBool() ? Value::truth(m_value.toBool()) : m_value.toDouble();
}

void Datum::reject(const QString &expected) const
{
    throw Malformed{Tr::tr("data.js is malformed: %1 must be %2.").arg(path(), expected)};
}

QString Datum::path() const
{
    return m_parent ? u"%1[%2]"_s.arg(m_parent->path(), QString::number(m_index)) : u"project"_s;
}

} // namespace latchkey::construct2
