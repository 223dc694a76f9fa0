#include "format/tree/xmllimits.h"

#include "format/tr.h"
#include "format/tree/diagnostic.h"

#include <QHash>
#include <QRegularExpression>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

using Fault = Source::Fault;

/// \a markup runs from behind a '<' to the next, which no tag can hold.
bool hasTooManyAttributes(QStringView markup)
{
    constexpr qsizetype shortestAttribute = 5;
    if (markup.size() < shortestAttribute * limits::attributes || markup.front() == u'!'
        || markup.front() == u'?')
        return false;
    int values = 0;
    for (qsizetype at = 0; at < markup.size() && markup[at] != u'>'; ++at) {
        if (markup[at] != u'"' && markup[at] != u'\'')
            continue;
        at = markup.indexOf(markup[at], at + 1);
        if (at < 0)
            break;
        ++values;
    }
    return values > limits::attributes;
}

// The reader compares each attribute with all before it.
std::optional<Fault> findCrowdedTag(QStringView text)
{
    for (qsizetype begin = text.indexOf(u'<'); begin >= 0;) {
        const qsizetype next = text.indexOf(u'<', begin + 1);
        if (hasTooManyAttributes(text.mid(begin + 1, next < 0 ? -1 : next - begin - 1)))
            return Fault{static_cast<int>(begin), tooManyAttributesMessage()};
        begin = next;
    }
    return std::nullopt;
}

std::optional<Fault> findLongExpansion(const QString &text, const QHash<QString, qsizetype> &sizes)
{
    static const QRegularExpression reference(uR"([&%]([^\s&%;<>"']++);)"_s);
    qsizetype added = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        added += sizes.value(match.captured(1));
        if (added > limits::entityExpansion)
            return Fault{static_cast<int>(match.capturedStart()), tooMuchExpansionMessage()};
    }
    return std::nullopt;
}

// The reader's own limit counts characters, so entities that nest and end in nothing can keep it busy for
// ever.
std::optional<Fault> findCostlyEntity(const QString &text)
{
    // It looks ahead, so that a quote in a comment cannot hide the declaration after it.
    static const QRegularExpression declaration(
        uR"re(<!ENTITY(?=[\s%]++([^\s"'<]++)\s*+(?|"([^"]*+)"|'([^']*+)')))re"_s);
    static const QRegularExpression nested(
        uR"(&(?!#|(amp|lt|gt|quot|apos);)|&#(0*+3[78]|x0*+2[56]);(?!#(38|60);)|%[^\s%;]++;|<!ENTITY)"_s);
    if (!text.contains(u"<!ENTITY"))
        return std::nullopt;
    QHash<QString, qsizetype> sizes;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(text)) {
        const QString name = match.captured(1);
        const QString value = match.captured(2);
        if (value.contains(nested)) {
            return Fault{static_cast<int>(match.capturedStart(1)),
                         Tr::tr("the entity '%1' holds another, and entities are limited to one level")
                             .arg(excerpt(name))};
        }
        sizes[name] = std::max(sizes.value(name), value.size());
    }
    return findLongExpansion(text, sizes);
}

} // namespace

std::optional<Fault> findExcess(const QString &text)
{
    const std::optional<Fault> crowded = findCrowdedTag(text);
    return crowded ? crowded : findCostlyEntity(text);
}

QString tooManyAttributesMessage()
{
    return Tr::tr("an element has more attributes than the limit of %1").arg(limits::attributes);
}

QString tooMuchExpansionMessage()
{
    return Tr::tr("entities expand past the limit of %1 characters").arg(limits::entityExpansion);
}

} // namespace latchkey
