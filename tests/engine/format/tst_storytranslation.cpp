#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"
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

using Translations = std::vector<std::pair<QString, QString>>;

QByteArray tsWith(const QByteArray &messages)
{
    return "<TS version='2.1' language='de'><context><name>story</name>\n" + messages + "</context></TS>";
}

QByteArray tsOf(const Translations &translations)
{
    QString messages;
    for (const auto &[source, translation] : translations) {
        messages += u"<message><source>%1</source><translation>%2</translation></message>\n"_s.arg(
            source.toHtmlEscaped(), translation.toHtmlEscaped());
    }
    return tsWith(messages.toUtf8());
}

StoryFile shopWith(const Translations &translations, const QByteArray &xml = shop)
{
    return storyFrom(xml, {{u"translations/de.ts"_s, tsOf(translations)}})->file;
}

/// A story that says each of \a texts.
StoryPtr saying(const QStringList &texts, const QByteArray &german = tsWith({}))
{
    const QString script =
        u"variable n 1\nlocation a\nevent e\n{\nprint \"%1\"\n}"_s.arg(texts.join(u"\"\nprint \""));
    return scriptFrom(script.toUtf8(), {{u"translations/de.ts"_s, german}});
}

TsFile parsed(const QByteArray &xml)
{
    return TsFile::read(Source({}, {}, xml)).value();
}

QByteArray updated(const StoryPtr &story, const QByteArray &xml)
{
    TsFile file = parsed(xml);
    updateTranslation(*story, file);
    return file.toXml();
}

QString ringIn(const StoryFile &file, const QString &language)
{
    Console console{Game(loadStoryIn(file, language))};
    return transcript(console, u"use till"_s);
}

/// Each message as "source=translation", with "?" if it is unfinished and "†" if it has vanished.
QString summary(const QByteArray &xml)
{
    const QStringList marks{u"†"_s, u"?"_s, {}};
    const TsFile file = parsed(xml);
    QStringList lines;
    for (const TsMessage &message : file.messages())
        lines +=
            message.source() + u'=' + message.forms().value(0) + marks[static_cast<int>(message.state())];
    return lines.join(u'|');
}

const QByteArray linguistsWork = tsWith(R"(<!-- Ask the author. -->
<message id="d"><source>Door</source><comment>of the hall</comment><extracomment>Short!</extracomment>
  <translatorcomment>Or Tor?</translatorcomment><translation>Tür</translation><extra-po-flags>x</extra-po-flags></message>
<message><source>Door</source><comment>of the car</comment><translation type="unfinished">Autotür</translation></message>
<message numerus="yes"><source>Figs</source>
  <translation><numerusform>Feige</numerusform><numerusform>Feigen</numerusform></translation></message>
</context><context><name>other</name>
<message><source>Exit</source><translation variants="yes"><lengthvariant>Ausgang</lengthvariant>
  <lengthvariant>Raus</lengthvariant></translation></message>
<message><source>Bell</source><translation><byte value="x7"/>Kling</translation></message>)");

/// Ann says one line twice, and then Ben says it.
StoryPtr tired(const QByteArray &german, const QByteArray &event = "rest",
               const QByteArray &line = "I am tired.")
{
    const QByteArray xml = R"(<story><characters><character id="ann"/>
        <character id="ben"/></characters><locations><location id="hall"><hitboxes><hitbox id="till" eventUse="EVENT"/>
        </hitboxes><events><EVENT><say speaker="ann">LINE</say><say speaker="ann">LINE</say>
        <say speaker="ben">LINE</say></EVENT></events></location></locations></story>)";
    return storyFrom(QByteArray(xml).replace("EVENT", event).replace("LINE", line),
                     {{u"translations/de.ts"_s, german}});
}

QByteArray tiredAt(const QByteArray &place, const QByteArray &translation)
{
    return "<message><source>I am tired.</source><comment>" + place + "</comment><translation>" + translation
           + "</translation></message>\n";
}

const QByteArray tiredByPlace =
    tsWith(tiredAt("@hall/rest/ann/2", "C") + tiredAt("@hall/rest/ann", "B") + tiredAt({}, "A"));

/// The three lines of tired(), without their speakers.
QString linesOf(const StoryPtr &story)
{
    return ringIn(story->file, u"de"_s).remove(u"ann: "_s).remove(u"ben: "_s);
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
        QCOMPARE(findings(checkTranslations(*loadStory(file))), QString());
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
            const QByteArray xml = QByteArray(shop).replace(
                "<ring>", "<ring><print>" + source.toHtmlEscaped().toUtf8() + "</print>");
            return checkTranslations(*loadStory(shopWith({{source, translation}}, xml))).size();
        };
        QCOMPARE(faults(u"${choose('Hi', 'Ho')}"_s, u"${choose( 'Na', 'He')}"_s), 0U);
        QCOMPARE(faults(u"${('Dear ' & n)}"_s, u"${('Liebe ' & n)}"_s), 0U);
        QCOMPARE(faults(u"${count('key')}"_s, u"${count( 'Schlüssel')}"_s), 1U);
        QCOMPARE(faults(u"${lookup('t', 'key')}"_s, u"${lookup('t', 'Schlüssel')}"_s), 1U);
        QCOMPARE(faults(u"${colour = 'red'}"_s, u"${colour = 'rot'}"_s), 1U);
        QCOMPARE(faults(u"${colour = 'red' ? 'a' : 'b'}"_s, u"${colour = 'rot' ? 'a' : 'b'}"_s), 1U);
        QCOMPARE(faults(u"${'red' <> colour}"_s, u"${'rot' <> colour}"_s), 1U);
    }

    void readsATranslationAsATextEditorLaysItOut()
    {
        const StoryFile file =
            shopWith({{apples, u"\n  ${n}\n  Äpfel.\n \n  ${colour}!\n"_s}, {u"yes"_s, u" "_s}});
        QCOMPARE(ringIn(file, u"de"_s), u"2 Äpfel.\n\nred!|yes"_s);
    }

    void keepsWhatATranslatorWrote()
    {
        const StoryPtr story = saying({u"Door"_s, u"Figs"_s, u"Exit"_s, u"Bell"_s});
        const QByteArray once = updated(story, linguistsWork);
        for (const QByteArray &xml : {once, updated(saying({u"Nothing of that"_s}), once)}) {
            for (const char *part :
                 {"<!-- Ask the author. -->", "id=\"d\"", "<comment>of the hall<", "Short!</extracomment>",
                  "<translatorcomment>Or Tor?<", "<extra-po-flags>x<", "<comment>of the car<", ">Autotür<",
                  "numerus=\"yes\"", "<numerusform>Feigen<", "<name>other<", "<lengthvariant>Raus<",
                  "><byte value=\"x7\"/>Kling<"})
                QVERIFY2(xml.contains(part), part);
        }
        QCOMPARE(updated(story, once), once);
    }

    void anEntryThatCannotBeUsedLeavesTheOthers()
    {
        const StoryPtr story = saying({u"Door"_s, u"Figs"_s}, linguistsWork);
        const auto translate = [translator = storyTranslator(story->file, u"de"_s)](const QString &text) {
            return translator({text}).value_or(Translation()).forms.join(u'|');
        };
        QCOMPARE(translate(u"Door"_s), u"Tür"_s);
        QCOMPARE(translate(u"Exit"_s), u"Ausgang"_s);
        QCOMPARE(translate(u"Bell"_s), u"\aKling"_s);
        QCOMPARE(translate(u"Figs"_s), QString());
        QVERIFY(findings(checkTranslations(*story))
                    .startsWith(u"7:1: warning: the translation of 'Figs' has plural forms"));
    }

    void refusesDeepNesting()
    {
        const auto file = TsFile::read(Source({}, {}, "<TS>" + QByteArray("<a>").repeated(100'000)));
        QVERIFY(!file && file.error().message.contains(u"nested deeper"));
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
        const QString found = findings(checkTranslations(*loadStory(file)));
        QVERIFY2(found.startsWith(u"2:1: error: ") && found.contains(finding), qPrintable(found));
        QCOMPARE(ringIn(file, u"de"_s), u"2 red apples & more|yes"_s);
    }

    void reportsABrokenFile()
    {
        const StoryFile file = storyFrom(shop, {{u"translations/de.ts"_s, "<TS>\n<context></TS>"},
                                                {u"translations/fr.ts"_s, "<html/>"}})
                                   ->file;
        const std::vector<Diagnostic> found = checkTranslations(*loadStory(file));
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].line, 2);
        QCOMPARE(found[1].message, u"this is no Qt Linguist file"_s);
    }

    void updatingLosesNoWork()
    {
        const QByteArray first =
            updated(saying({u"one"_s, u"red"_s, u"two"_s}), tsOf({{u"red"_s, u"rot"_s}, {u"gone"_s, {}}}));
        QCOMPARE(summary(first), u"one=?|red=rot|two=?"_s);
        QVERIFY(first.contains("<location filename=\"../main.story\" line=\"6\"/>"));
        const QByteArray second = updated(saying({u"one"_s, u"blue"_s}), first);
        QCOMPARE(summary(second), u"one=?|blue=?|red=rot†"_s);
        QCOMPARE(summary(updated(saying({u"red"_s}), second)), u"red=rot?"_s);
    }

    void aRewordedTextIsOfferedItsTranslation_data()
    {
        QTest::addColumn<QStringList>("texts");
        QTest::addColumn<QString>("offered");
        const QString hall = u"A wide hall."_s;
        QTest::newRow("punctuation") << QStringList{u"Yes, porter?"_s, hall}
                                     << u"Yes, porter?=Ja, Portier??"_s;
        QTest::newRow("moved too") << QStringList{hall, u"Yes, my porter!"_s}
                                   << u"Yes, my porter!=Ja, Portier??"_s;
        QTest::newRow("in its place")
            << QStringList{u"What is it, porter?"_s, hall} << u"What is it, porter?=Ja, Portier??"_s;
        QTest::newRow("another text") << QStringList{u"The owl sleeps."_s, hall} << u"The owl sleeps.=?"_s;
        QTest::newRow("the closer of two")
            << QStringList{u"Yes, sir porter?"_s, hall, u"Yes, porter?"_s} << u"Yes, sir porter?=?"_s;
    }
    void aRewordedTextIsOfferedItsTranslation()
    {
        QFETCH(QStringList, texts);
        QFETCH(QString, offered);
        const QString all = summary(updated(
            saying(texts), tsOf({{u"Yes porter?"_s, u"Ja, Portier?"_s}, {u"A wide hall."_s, u"Halle"_s}})));
        QVERIFY2(all.split(u'|').contains(offered) && all.contains(u"Yes porter?=Ja, Portier?†"),
                 qPrintable(all));
    }

    void warnsOfATranslationThatHasFallenBehind()
    {
        const QByteArray german = tsOf({{u"Yes porter?"_s, u"Ja, Portier?"_s}});
        QCOMPARE(findings(checkTranslationProgress(*saying({u"Yes porter?"_s}, german))), QString());
        const StoryPtr reworded = saying({u"Yes, porter ${n}?"_s}, german);
        QVERIFY(findings(checkTranslationProgress(*reworded))
                    .contains(u"warning: the translation has fallen behind"));

        const StoryPtr offered = saying({u"Yes, porter ${n}?"_s}, updated(reworded, german));
        QVERIFY(findings(checkTranslationProgress(*offered))
                    .contains(u"warning: the translation has 1 unfinished"));
        QVERIFY(findings(checkTranslations(*offered))
                    .contains(u"warning: the translation of 'Yes, porter ${n}?' lacks"));
    }

    void translatorsSeeWhoSpeaksAndWhere()
    {
        const QByteArray once = updated(tired({}), tsWith({}));
        QVERIFY2(once.contains("<extracomment>@hall/rest/ann [said by ann]\n@hall/rest/ann/2 [said by ann]\n"
                               "@hall/rest/ben [said by ben]</extracomment>"),
                 once.constData());
        const StoryPtr named =
            scriptFrom("character ann { name \"Ann Lee\" }\nlocation a\nevent e { say Hi speaker ann }");
        QVERIFY(updated(named, tsWith({})).contains("@e/ann [said by Ann Lee]"));
        QVERIFY(!updated(tired({}, "nap"), once).contains("rest"));
        QCOMPARE(summary(updated(saying({u"Other"_s}), once)), u"Other=?"_s);
    }

    void theNarrowestPlaceHolds()
    {
        QCOMPARE(linesOf(tired(tiredByPlace)), u"B|C|A"_s);
        QCOMPARE(findings(checkTranslationProgress(*tired(tiredByPlace))), QString());
        QCOMPARE(linesOf(tired(updated(tired({}), tiredByPlace))), u"B|C|A"_s);
        QCOMPARE(linesOf(tired(tsWith(tiredAt("@hall/rest/an", "B") + tiredAt({}, "A")))), u"A|A|A"_s);
    }

    void splittingKeepsTheTranslation()
    {
        TsFile file = parsed(updated(tired({}), tsWith(tiredAt({}, "A"))));
        QVERIFY(splitByPlace(*tired({}), file, u"I am tired."_s));
        const QByteArray split = file.toXml();
        QCOMPARE(summary(split), u"I am tired.=A†|I am tired.=A|I am tired.=A|I am tired.=A"_s);
        QCOMPARE(updated(tired({}), split), split);
        QCOMPARE(findings(checkTranslationProgress(*tired(split))), QString());
    }

    void aPlaceThatIsGoneIsReportedAndKept()
    {
        const StoryPtr renamed = tired(tiredByPlace, "nap");
        QVERIFY(findings(checkTranslationProgress(*renamed))
                    .startsWith(u"2:1: warning: no 'I am tired.' is left at '@hall/rest/ann/2'"));
        QCOMPARE(summary(updated(renamed, tiredByPlace)), u"I am tired.=C†|I am tired.=B†|I am tired.=A"_s);

        const QByteArray only = tsWith(tiredAt("@Bob: too long?", "A"));
        QCOMPARE(linesOf(tired(only)), u"A|A|A"_s);
        QCOMPARE(linesOf(tired(updated(tired({}), only))), u"A|A|A"_s);
    }

    void placesSurviveRewordingAndRenaming()
    {
        const QByteArray line = "I am so tired.";
        QCOMPARE(linesOf(tired(updated(tired({}, "rest", line), tiredByPlace), "rest", line)), u"B|C|A"_s);
        TsFile file = parsed(tiredByPlace);
        QVERIFY(RenamedTexts(*tired({}), *tired({}, "nap")).applyTo(file));
        QCOMPARE(linesOf(tired(file.toXml(), "nap")), u"B|C|A"_s);
    }

    void aRenameReachesATranslationsOwnConditions()
    {
        const RenamedTexts renamed(*saying({u"${n}"_s}), *saying({u"${m}"_s}));
        TsFile file = parsed(tsOf({{u"${n}"_s, u"${n} ${n < 2 ? 'n' : 'ns'}"_s}}));
        QVERIFY(renamed.applyTo(file));
        QCOMPARE(summary(file.toXml()), u"${m}=${m} ${m < 2 ? 'n' : 'ns'}"_s);
    }

    void aRenameCarriesTranslationsAlong()
    {
        const QByteArray script = R"(location a
        {
            worlditem @
            description "${has('@') ? 'key' : 'no key'} ${@.x}"
            name "${@.y}"
        }
        location b
        {
            worlditem key
            name "${key.y}"
        })";
        const RenamedTexts renamed(*scriptFrom(QByteArray(script).replace('@', "key")),
                                   *scriptFrom(QByteArray(script).replace('@', "pin")));
        TsFile file = parsed(tsOf(
            {{u"${has('key') ? 'key' : 'no key'} ${key.x}"_s, u"key ${key.x} ${has('key') ? 'ja' : 'key'}"_s},
             {u"${key.y}"_s, u"Nr. ${key.y}"_s}}));
        QVERIFY(renamed.applyTo(file));
        QCOMPARE(
            summary(file.toXml()),
            u"${has('pin') ? 'key' : 'no key'} ${pin.x}=key ${pin.x} ${has('pin') ? 'ja' : 'key'}|${key.y}=Nr. ${key.y}|${pin.y}=Nr. ${pin.y}"_s);
    }
};

QTEST_GUILESS_MAIN(StoryTranslationTest)
#include "tst_storytranslation.moc"
