#include "format/languages.h"
#include "format/translation/storytranslation.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

StoryPtr doorIn(const QByteArray &language, const QHash<QString, QByteArray> &others = {})
{
    return storyFrom("<story><config><language>" + language
                         + "</language></config><locations><location id='a'><hitboxes><hitbox id='door'/>"
                           "</hitboxes></location></locations></story>",
                     others);
}

QString answerTo(const QString &line, const StoryPtr &story)
{
    Console console{Game(story)};
    return transcript(console, line);
}

QSet<QString> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(uR"(%L?[\dn])"_s);
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found += match.captured();
    return found;
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { installAppLanguage(u"de_AT"_s); }

    void fallsBackToEnglish()
    {
        QCOMPARE(answerTo(u"undo"_s, doorIn("en")), u"refused: Es gibt nichts rückgängig zu machen."_s);
        installAppLanguage(u"fr"_s);
        QCOMPARE(answerTo(u"undo"_s, doorIn("en")), u"refused: There is nothing to undo."_s);
    }

    void defaultRepliesFollowTheStory()
    {
        const QString use = u"use door"_s;
        QCOMPARE(answerTo(use, doorIn("en")), u"Nothing happens."_s);
        QCOMPARE(answerTo(use, doorIn("fr")), u"Nothing happens."_s);

        installAppLanguage(u"en"_s);
        QCOMPARE(answerTo(use, doorIn("de")), u"Nichts passiert."_s);
        const QHash<QString, QByteArray> translations{{translationPath(u"de"_s), "<TS/>"},
                                                      {translationPath(u"en"_s), "<TS/>"}};
        QCOMPARE(answerTo(use, loadStoryIn(doorIn("en", translations)->file, u"de"_s)),
                 u"Nichts passiert."_s);
        QCOMPARE(answerTo(use, loadStoryIn(doorIn("de", translations)->file, u"en"_s)),
                 u"Nothing happens."_s);
    }

    void theNearestTranslationIsChosen_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("chosen");
        const auto row = [](const char *system, const char *chosen) {
            QTest::newRow(system) << QString::fromUtf8(system) << QString::fromUtf8(chosen);
        };
        row("zh_HK", "zh_TW");
        row("zh_SG", "zh_CN");
        row("zh", "zh_CN");
        row("pt_PT", "pt_BR");
        row("fr", "fr_FR");
        row("es_MX", "es");
        row("fi:pt_PT:es", "pt_BR");
        row("en_GB:es", "");
        row("sr_RS", "");
    }
    void theNearestTranslationIsChosen()
    {
        QFETCH(QString, system);
        QFETCH(QString, chosen);
        QHash<QString, QByteArray> translations;
        for (const QString &language : u"es es_AR fr_CA fr_FR pt_BR sr_Latn zh_CN zh_TW"_s.split(u' '))
            translations.insert(translationPath(language), "<TS/>");
        const StoryFile file = doorIn("en", translations)->file;
        QCOMPARE(loadStory(file, system.split(u':'))->translation, chosen);
    }

    void scenariosQuoteRefusalsInEnglish()
    {
        const ScenarioResult result =
            runScenario(doorIn("en"), Source({}, {}, "undo\nexpect refused nothing to undo\nundo\n"));
        QCOMPARE(findings(result.problems),
                 u"3:1: error: „undo“ wurde abgelehnt: Es gibt nichts rückgängig zu machen."_s);
    }

    void translationsKeepTheirPlaceholders()
    {
        for (const QString &language : appLanguages()) {
            QFile file(sourcePath(u"translations/latchkey_%1.ts"_s.arg(language)));
            QVERIFY(file.open(QFile::ReadOnly));
            QXmlStreamReader reader(&file);
            for (QString source; !reader.atEnd();) {
                if (reader.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (reader.name() == u"source") {
                    source = reader.readElementText();
                } else if (reader.name() == u"translation") {
                    const QString text =
                        reader.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                    QVERIFY2(text.isEmpty() || placeholdersOf(text) == placeholdersOf(source),
                             qPrintable(text));
                }
            }
            QVERIFY(!reader.hasError());
        }
    }
};

QTEST_MAIN(LanguagesTest)
#include "tst_languages.moc"
