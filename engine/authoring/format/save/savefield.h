#pragma once

#include "model/value.h"

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace latchkey::save {

/// Thrown with the name of the part that is missing or of the wrong type.
struct Damage
{
    QString part;

    [[nodiscard]] QString message() const;
};

/// A value of the save, which throws unless it is what it is asked to be.
class Field
{
public:
    Field(QString name, QJsonValue value)
        : m_name(std::move(name))
        , m_value(std::move(value))
    {}

    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] bool has(QStringView key) const { return as(QJsonValue::Object).toObject().contains(key); }
    [[nodiscard]] Field operator[](QStringView key) const
    {
        return {key.toString(), as(QJsonValue::Object)[key]};
    }
    [[nodiscard]] QString text() const { return as(QJsonValue::String).toString(); }
    [[nodiscard]] bool flag() const { return as(QJsonValue::Bool).toBool(); }

    [[nodiscard]] Value value() const
    {
        if (m_value.isString())
            return text().toStdString();
        return m_value.isObject() ? Value((*this)[u"number"].text().toStdString()).toNumber()
                                  : as(QJsonValue::Double).toDouble();
    }

    [[nodiscard]] double number() const { return value().toNumber(); }

    /// A number that is not negative.
    [[nodiscard]] double amount() const
    {
        const Value given = value();
        if (given.isText() || !(given.toNumber() >= 0))
            throw Damage{m_name};
        return given.toNumber();
    }

    [[nodiscard]] std::vector<Field> elements() const
    {
        std::vector<Field> fields;
        for (const auto &element : as(QJsonValue::Array).toArray())
            fields.emplace_back(m_name, element);
        return fields;
    }

    [[nodiscard]] std::vector<Field> members() const
    {
        const QJsonObject object = as(QJsonValue::Object).toObject();
        std::vector<Field> fields;
        for (auto member = object.begin(); member != object.end(); ++member)
            fields.emplace_back(member.key(), member.value());
        return fields;
    }

private:
    [[nodiscard]] const QJsonValue &as(QJsonValue::Type type) const
    {
        if (m_value.type() != type)
            throw Damage{m_name};
        return m_value;
    }

    QString m_name;
    QJsonValue m_value;
};

} // namespace latchkey::save
