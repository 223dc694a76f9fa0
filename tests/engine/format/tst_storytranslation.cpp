#include "format/translation/storytranslation.h"
#include "support/stories.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray shop = R"(<story><config><language>en</language></config>
<variables><variable id="n" value="2"/><variable id="colour" value="red"/></variables>
<locations><location id="shop"><hitboxes><hitbox id="till" eventUse="ring"/></hitboxes><events><ring>
  <print>${n}   ${colour}
     apples &amp; more</print>
  <print>${colour = 'red' ? 'yes' : 'no'}</print>
</ring></events></location></locations></story>)";

const QString apples = u"${n} ${colour} apples & more"_s;

StoryFile shopWith(const std::vector<TsFile::Message> &messages, const QByteArray &xml = shop)
{
    return storyFrom(xml, {{u"translations/de.ts"_s, TsFile{u"de"_s, {}, messages}.toXml()}})->file;
}

QString ringIn(const StoryFile &file, const QString &language)
{
    Console console{Game(loadStoryIn(file, language))};
    return transcript(console, u"use till"_s);
}

QString summary(const TsFile &file)
{
    const TsFile reread = TsFile::read(Source({}, {}, file.toXml())).value();
    QStringList lines;
    for (const TsFile::Message &message : reread.messages)
        lines +=
            u"%1=%2%3 %4"_s.arg(message.source, message.translation, message.translatorComment, message.type)
                .trimmed();
    return lines.join(u'|');
}

} // namespace

class StoryTranslationTest : public QObject
{
    Q_OBJECT

private slots:
    void translatesFirstAndFillsInAfterwards()
    {
        const StoryFile file =
            shopWith({{apples, u"Äpfel, ${colour}: ${ n }"_s}, {u"red"_s, u"rot"_s}, {u"yes"_s, u"ja"_s}});
        QCOMPARE(storyLanguages(file), QStringList(u"de"_s));
        QCOMPARE(ringIn(file, u"de_AT"_s), u"Äpfel, rot: 2|ja"_s);
        QCOMPARE(ringIn(file, u"fr"_s), u"2 red apples & more|yes"_s);
        QCOMPARE(findings(checkTranslations(file)), QString());
    }

    void mayTranslateTheQuotesInAPlaceholder()
    {
        const StoryFile file =
            shopWith({{u"${colour = 'red' ? 'yes' : 'no'}"_s, u"${colour = 'red' ? 'doch' : 'nein'}"_s}});
        QVERIFY(ringIn(file, u"de"_s).endsWith(u"|doch"));
    }

    void tellsShownQuotesFromNames()
    {
        const auto faults = [](const QString &source, const QString &translation) {
            return checkTranslations(shopWith({{source, translation}})).size();
        };
        QCOMPARE(faults(u"${choose('Hi', 'Ho')}"_s, u"${choose( 'Na', 'He')}"_s), 0U);
        QCOMPARE(faults(u"${('Dear ' & n)}"_s, u"${('Liebe ' & n)}"_s), 0U);
        QCOMPARE(faults(u"${count('key')}"_s, u"${count( 'Schlüssel')}"_s), 1U);
        QCOMPARE(faults(u"${lookup('t', 'key')}"_s, u"${lookup('t', 'Schlüssel')}"_s), 1U);
        QCOMPARE(faults(u"${colour = 'red'}"_s, u"${colour = 'rot'}"_s), 1U);
        QCOMPARE(faults(u"${'red' <> colour}"_s, u"${'rot' <> colour}"_s), 1U);
    }

    void readsATranslationAsATextEditorLaysItOut()
    {
        const StoryFile file =
            shopWith({{apples, u"\n  ${n}\n  Äpfel.\n \n  ${colour}!\n"_s}, {u"yes"_s, u" "_s}});
        QCOMPARE(ringIn(file, u"de"_s), u"2 Äpfel.\n\nred!|yes"_s);
    }

    void keepsATextEditorsComments()
    {
        const QByteArray xml =
            "<TS><context><!-- Ask Ada. --><message><source>red</source><!-- Or rötlich? -->"
            "<translation>rot</translation></message></context></TS>";
        QCOMPARE(summary(TsFile::read(Source({}, {}, xml)).value()), u"red=rotAsk Ada.\nOr rötlich?"_s);
    }

    void keepsToTheLimitsOfEntities()
    {
        const auto file =
            TsFile::read(Source({}, {}, "<!DOCTYPE TS [<!ENTITY a ''><!ENTITY b '&a;&a;'>]><TS/>"));
        QVERIFY(!file && file.error().message.contains(u"limited to one level"));
    }

    void translatesTheTextThatALabelIsSetTo()
    {
        const QByteArray xml = QByteArray(shop)
                                   .replace("<events>", "<labels><label id='sign'/></labels><events>")
                                   .replace("<ring>", "<ring><set variable='sign.text'>'Closed'</set>");
        Console console{Game(loadStoryIn(shopWith({{u"Closed"_s, u"Zu"_s}}, xml), u"de"_s))};
        transcript(console, u"use till"_s);
        const World world = console.game().world();
        QCOMPARE(world.labelText(world.labels().front()), "Zu");
    }

    void reportsAFaultyPlaceholder_data()
    {
        QTest::addColumn<QString>("translation");
        QTest::addColumn<QString>("finding");
        QTest::newRow("lost") << u"${n} Äpfel"_s << u"lacks '${colour}'"_s;
        QTest::newRow("misspelled") << u"${n} ${farbe} Äpfel"_s << u"has '${farbe}'"_s;
        QTest::newRow("unclosed") << u"${n} ${colour Äpfel"_s << u"lacks '${colour}'"_s;
    }
    void reportsAFaultyPlaceholder()
    {
        QFETCH(QString, translation);
        QFETCH(QString, finding);
        const StoryFile file = shopWith({{apples, translation}});
        const QString found = findings(checkTranslations(file));
        QVERIFY2(found.startsWith(u"8:1: error: ") && found.contains(finding), qPrintable(found));
        QCOMPARE(ringIn(file, u"de"_s), u"2 red apples & more|yes"_s);
    }

    void reportsABrokenFile()
    {
        const StoryFile file = storyFrom(shop, {{u"translations/de.ts"_s, "<TS>\n<context></TS>"},
                                                {u"translations/fr.ts"_s, "<html/>"}})
                                   ->file;
        const std::vector<Diagnostic> found = checkTranslations(file);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].line, 2);
        QCOMPARE(found[1].message, u"this is no Qt Linguist file"_s);
    }

    void updatingLosesNoWork()
    {
        const TsFile first =
            updateTranslation(shopWith({}), {u"de"_s, {}, {{u"red"_s, u"rot"_s, {}, u"!"_s}, {u"gone"_s}}});
        const QString rest =
            u"|%1= unfinished|${colour = 'red' ? 'yes' : 'no'}= unfinished|yes= unfinished|no= unfinished"_s
                .arg(apples);
        QCOMPARE(summary(first), u"red=rot!"_s + rest);
        QCOMPARE(first.messages[1].locations.front().line, 4);

        const TsFile second =
            updateTranslation(shopWith({}, QByteArray(shop).replace("\"red\"", "\"blue\"")), first);
        QCOMPARE(summary(second), u"blue= unfinished"_s + rest + u"|red=rot! vanished"_s);
        QCOMPARE(summary(updateTranslation(shopWith({}), second)), u"red=rot! unfinished"_s + rest);
    }
};

QTEST_GUILESS_MAIN(StoryTranslationTest)
#include "tst_storytranslation.moc"
