#include "media/files/cutout.h"

#include <QRegularExpression>

namespace latchkey {

using namespace Qt::StringLiterals;

Cutout Cutout::named(const QString &name)
{
    static const QRegularExpression fragment(
        uR"(#(?!$)(?:xywh=((?:\d{1,6},){3}\d{1,6})(?:&trim=((?:\d{1,6},){3}\d{1,6}))?(?:&|$))?(mirror)?$)"_s);
    const QRegularExpressionMatch match =
        name.contains(u'#') ? fragment.match(name) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return {name};
    const auto rectangle = [&](int group) -> std::optional<QRect> {
        const QList<QStringView> numbers = match.capturedView(group).split(u',');
        if (numbers.size() < 4)
            return std::nullopt;
        return QRect(numbers[0].toInt(), numbers[1].toInt(), numbers[2].toInt(), numbers[3].toInt());
    };
    return {name.left(match.capturedStart()), rectangle(1), rectangle(2), match.hasCaptured(3)};
}

QString Cutout::name() const
{
    const auto spelled = [](const QRect &box) {
        return u"%1,%2,%3,%4"_s.arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height());
    };
    QStringList terms;
    if (part)
        terms += u"xywh="_s + spelled(*part);
    if (untrimmed)
        terms += u"trim="_s + spelled(*untrimmed);
    if (isMirrored)
        terms += u"mirror"_s;
    return terms.isEmpty() ? file : file + u'#' + terms.join(u'&');
}

} // namespace latchkey
