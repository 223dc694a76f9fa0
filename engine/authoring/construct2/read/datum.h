#pragma once

#include "model/value.h"

#include <QJsonValue>

#include <functional>
#include <vector>

namespace latchkey::construct2 {

/// Thrown with a sentence that says what is wrong with an export.
struct Malformed
{
    QString cause;
};

/// A value in data.js. Its accessors throw Malformed if it is not of the expected type. It must not outlive
/// its parent.
class Datum
{
public:
    explicit Datum(QJsonValue value, const Datum *parent = nullptr, qsizetype index = 0);

    [[nodiscard]] bool isNull() const { return m_value.isNull() || m_value.isUndefined(); }
    [[nodiscard]] bool isList() const { return m_value.isArray(); }
    [[nodiscard]] qsizetype size() const;
    /// Null past the end.
    [[nodiscard]] Datum operator[](qsizetype index) const;

    [[nodiscard]] double number() const;
    /// A whole number from \a lowest up to, not including, \a end.
    [[nodiscard]] int index(qsizetype end, int lowest = 0) const;
    [[nodiscard]] bool flag() const;
    /// Without the characters that XML cannot hold.
    [[nodiscard]] QString text() const;
    /// A text that is short enough for an id.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString textOrNothing() const { return isNull() ? QString() : text(); }
    /// Returns 0 for anything other than a text, a number or a flag.
    [[nodiscard]] Value value() const;

    /// Applies \a read to each element from the index \a first on. Null counts as an empty list.
    template <typename Read>
    [[nodiscard]] auto map(Read read, qsizetype first = 0) const
    {
        std::vector<std::invoke_result_t<Read, const Datum &>> results;
        for (qsizetype at = first, end = isNull() ? 0 : size(); at < end; ++at)
            results.push_back(std::invoke(read, (*this)[at]));
        return results;
    }

    [[noreturn]] void reject(const QString &expected) const;

private:
    [[nodiscard]] QString path() const;

    QJsonValue m_value;
    const Datum *m_parent;
    qsizetype m_index;
};

} // namespace latchkey::construct2
