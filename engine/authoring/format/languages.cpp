#include "format/languages.h"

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

bool install(QTranslator *translator, const QString &catalogue, QString language, const QString &folder)
{
    const bool exists = translator->load(catalogue + u'_' + language.replace(u'-', u'_'), folder);
    if (exists)
        QCoreApplication::installTranslator(translator);
    return exists;
}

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
    // The English catalogue holds the plurals, which any language that we lack needs too.
    install(new QTranslator(installed), u"latchkey"_s, u"en"_s, resourceFolder);
    // One by one: given them all, QTranslator prefers a later "de" to the "en" of an earlier "en-GB".
    for (const QString &wanted : locale.uiLanguages()) {
        if (install(new SuspendableTranslator(installed), u"latchkey"_s, wanted, resourceFolder)) {
            install(new SuspendableTranslator(installed), u"qtbase"_s, wanted,
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

QScopedValueRollback<bool> suspendAppLanguage()
{
    return QScopedValueRollback(isSuspended, true);
}

} // namespace latchkey
