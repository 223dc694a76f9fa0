#include "format/translation/plurals.h"

#include <QLocale>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

// Qt has no API for these rules: lrelease writes them into each .qm file. A test holds them against it.
QList<QStringView> conditionsOf(const QString &code)
{
    constexpr QStringView one = u"# = 1";
    constexpr QStringView two = u"# = 2";
    constexpr QStringView upToOne = u"# <= 1";
    constexpr QStringView endsInOne = u"# % 10 = 1 and # % 100 <> 11";
    constexpr QStringView endsInTwoToFour = u"# % 10 >= 2 and # % 10 <= 4 and floor(# % 100 / 10) <> 1";

    using enum QLocale::Language;
    switch (QLocale::codeToLanguage(QString(code).replace(u'-', u'_').section(u'_', 0, 0))) {
        // clang-format off
    case Bislama: case Burmese: case Chinese: case Dzongkha: case Fijian: case Guarani: case Hungarian:
    case Indonesian: case Japanese: case Javanese: case Korean: case Malay: case NauruLanguage: case Oromo:
    case Persian: case Sundanese: case Tatar: case Thai: case Tibetan: case Turkish: case Vietnamese:
    case Yoruba: case Zhuang:
        return {};
    case Armenian: case Breton: case Filipino: case French: case Tigrinya: case Walloon:
        return {upToOne};
    case Divehi: case Inuktitut: case Inupiaq: case Irish: case Manx: case Maori: case NorthernSami:
    case Samoan: case Sanskrit:
        return {one, two};
    case Belarusian: case Bosnian: case Croatian: case Russian: case Serbian: case Ukrainian:
        return {endsInOne, endsInTwoToFour};
    case Czech: case Slovak:
        return {one, u"# >= 2 and # <= 4"};
    // clang-format on
    case Arabic:
        return {u"# = 0", one, two, u"# % 100 >= 3 and # % 100 <= 10", u"# % 100 >= 11"};
    case Gaelic:
        return {u"# = 1 or # = 11", u"# = 2 or # = 12", u"# >= 3 and # <= 19"};
    case Icelandic:
        return {endsInOne};
    case Latvian:
        return {endsInOne, u"# <> 0"};
    case Lithuanian:
        return {endsInOne, u"# % 10 <> 0 and floor(# % 100 / 10) <> 1"};
    case Macedonian:
        return {u"# % 10 = 1", u"# % 10 = 2"};
    case Maltese:
        return {one, u"# = 0 or # % 100 >= 1 and # % 100 <= 10", u"# % 100 >= 11 and # % 100 <= 19"};
    case Polish:
        return {one, endsInTwoToFour};
    case Portuguese:
        return {QLocale(code).territory() == QLocale::Brazil ? upToOne : one};
    case Romanian:
        return {one, u"# = 0 or # % 100 >= 1 and # % 100 <= 19"};
    case Slovenian:
        return {u"# % 100 = 1", u"# % 100 = 2", u"# % 100 = 3 or # % 100 = 4"};
    case Welsh:
        return {u"# = 0", one, u"# >= 2 and # <= 5", u"# = 6"};
    default:
        return {one};
    }
}

} // namespace

PluralRule::PluralRule(const QString &language)
    : m_conditions(conditionsOf(language))
{}

QString PluralRule::formIndex(const QString &number) const
{
    const QString last = QString::number(m_conditions.size());
    QString index = u"# <> floor(#) ? "_s + last;
    for (qsizetype form = 0; form < m_conditions.size(); ++form)
        index += u" : %1 ? %2"_s.arg(m_conditions[form], QString::number(form));
    index += u" : "_s + last;
    return index.replace(u'#', u"abs(float(%1))"_s.arg(number));
}

} // namespace latchkey
