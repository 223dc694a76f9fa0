#include "format/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QRegularExpression>
#include <QTranslator>

#include <map>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView resourceFolder = ":/translations"_L1;

thread_local bool isSuspended = false;

class SuspendableTranslator final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int n) const override
    {
        return isSuspended ? QString() : QTranslator::translate(context, source, disambiguation, n);
    }
};

void install(QTranslator *translator, const QString &catalogue, const QString &language,
             const QString &folder)
{
    if (translator->load(catalogue + u'_' + language, folder))
        QCoreApplication::installTranslator(translator);
}

/// The lower, the better \a offered serves one who wants \a wanted. Nothing if it does not.
std::optional<int> distance(const QString &wanted, const QString &offered)
{
    const auto partsOf = [](const QString &code) { return code.toLower().replace(u'-', u'_').split(u'_'); };
    const QStringList wantedParts = partsOf(wanted);
    const QStringList offeredParts = partsOf(offered);
    if (wantedParts == offeredParts)
        return 0;
    // QLocale fills in the likely script and region.
    const QLocale wantedLocale(wanted);
    const QLocale offeredLocale(offered);
    const bool isBase = wantedParts.mid(0, offeredParts.size()) == offeredParts;
    if (wantedLocale.language() == QLocale::C || wantedLocale.language() != offeredLocale.language()
        || wantedLocale.script() != offeredLocale.script())
        return isBase ? std::optional(4) : std::nullopt;
    if (offeredParts.size() > 1 && offeredLocale.territory() == wantedLocale.territory())
        return 1;
    return isBase ? 2 : 3;
}

} // namespace

bool isLanguageCode(const QString &code)
{
    static const QRegularExpression form(u"^[a-z]{2,3}([_-][A-Za-z0-9]+)*$"_s);
    return form.match(code).hasMatch()
           && QLocale::codeToLanguage(code.left(3).remove(u'_').remove(u'-')) != QLocale::AnyLanguage;
}

QStringList wantedLanguages(const QString &language)
{
    return language.isEmpty() ? QLocale::system().uiLanguages() : QStringList(language);
}

std::optional<qsizetype> nearestLanguage(const QStringList &wanted, const QStringList &offered)
{
    for (const QString &language : wanted) {
        std::map<int, qsizetype> byDistance;
        for (qsizetype position = 0; position < offered.size(); ++position) {
            if (const std::optional<int> found = distance(language, offered[position]))
                byDistance.try_emplace(*found, position);
        }
        if (!byDistance.empty())
            return byDistance.begin()->second;
    }
    return std::nullopt;
}

QStringList appLanguages()
{
    QStringList languages;
    for (const QString &file : QDir(resourceFolder).entryList(QDir::Files, QDir::Name))
        languages += file.section(u'_', 1).section(u'.', 0, 0);
    return languages;
}

void installAppLanguage(const QString &language)
{
    static QPointer<QObject> installed;
    delete installed;
    installed = new QObject(QCoreApplication::instance());

    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    QLocale::setDefault(locale);
    // The English catalogue holds the plurals, which any language that we lack needs too.
    install(new QTranslator(installed), u"latchkey"_s, u"en"_s, resourceFolder);
    const QStringList offered = appLanguages();
    if (const std::optional<qsizetype> nearest = nearestLanguage(wantedLanguages(language), offered)) {
        install(new SuspendableTranslator(installed), u"latchkey"_s, offered[*nearest], resourceFolder);
        install(new SuspendableTranslator(installed), u"qtbase"_s, offered[*nearest],
                QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

QScopedValueRollback<bool> suspendAppLanguage()
{
    return QScopedValueRollback(isSuspended, true);
}

} // namespace latchkey
