#include "game/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView resourceFolder = ":/translations"_L1;

} // namespace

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
    const auto install = [](const QLocale &wanted, const QString &catalogue, const QString &folder) {
        auto *translator = new QTranslator(installed);
        return translator->load(wanted, catalogue, u"_"_s, folder)
               && QCoreApplication::installTranslator(translator);
    };
    // The English catalogue holds the plurals, which any other language that we lack needs too.
    if (install(locale, u"latchkey"_s, resourceFolder))
        install(locale, u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    else
        install(QLocale(QLocale::English), u"latchkey"_s, resourceFolder);
}

} // namespace latchkey
