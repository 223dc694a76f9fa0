// What differs between languages: plural forms, conditions, and the spaces between words.

#include "format/translation/plurals.h"
#include "format/translation/storytranslation.h"
#include "format/translation/updating.h"
#include "format/write/conversion.h"
#include "support/program.h"
#include "support/scratchfolder.h"
#include "support/stories.h"

#include <QTest>
#include <QTranslator>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString coins = u"You have ${n} ${n = 1 ? 'coin' : 'coins'}."_s;

/// A translation with \a forms, which are plural forms if there are several.
QByteArray tsOf(const QString &language, const QString &source, const QStringList &forms)
{
    QString translation;
    for (const QString &form : forms)
        translation +=
            (forms.size() > 1 ? u"<numerusform>%1</numerusform>"_s : u"%1"_s).arg(form.toHtmlEscaped());
    return u"<TS version='2.1' language='%1'><context><name>story</name>\n<message "
           u"numerus='%2'><source>%3</source>"
           "<translation>%4</translation></message></context></TS>"_s
               .arg(language, forms.size() > 1 ? u"yes" : u"no", source.toHtmlEscaped(), translation)
               .toUtf8();
}

/// A story that says \a text when its purse is used.
StoryPtr purse(const QString &text, double count, const QString &language = {}, const QByteArray &ts = {})
{
    const QString xml =
        uR"(<story><variables><variable id="n" value="%1"/><variable id="owner" value="Ann"/></variables>
        <locations><location id="yard"><hitboxes><hitbox id="purse" eventUse="count"/></hitboxes>
        <events><count><print>%2</print></count></events></location></locations></story>)"_s;
    return storyFrom(xml.arg(QString::number(count), text.toHtmlEscaped()).toUtf8(),
                     {{language.isEmpty() ? u"unused"_s : translationPath(language), ts}});
}

QString said(const StoryPtr &story, const QString &language)
{
    const StoryPtr translated = loadStoryIn(story->file, language);
    Console console{Game(translated)};
    return findings(translated->diagnostics) + transcript(console, u"use purse"_s);
}

QStringList saidFor(const QList<double> &counts, const QString &language, const QStringList &forms,
                    const QString &source = coins)
{
    QStringList lines;
    for (const double count : counts) {
        const StoryPtr story = purse(source, count, language, tsOf(language, source, forms));
        lines += findings(checkTranslations(*story)) + said(story, language);
    }
    return lines;
}

} // namespace

class LanguageRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void aTranslationHasItsOwnConditions()
    {
        QCOMPARE(saidFor({0, 1, 2}, u"fr"_s, {u"Vous avez ${n} ${n < 2 ? 'pièce' : 'pièces'}."_s}).join(u' '),
                 u"Vous avez 0 pièce. Vous avez 1 pièce. Vous avez 2 pièces."_s);
        QCOMPARE(saidFor({1, 2}, u"ja"_s, {u"コインは${n}枚。"_s}).join(u' '),
                 u"コインは1枚。 コインは2枚。"_s);
        QCOMPARE(
            saidFor({1, 2, 5}, u"pl"_s, {u"Masz ${n} ${n = 1 ? 'monetę' : n < 5 ? 'monety' : 'monet'}."_s})
                .join(u' '),
            u"Masz 1 monetę. Masz 2 monety. Masz 5 monet."_s);
        QCOMPARE(saidFor({1, 3}, u"de"_s, {u"${owner = 'Ann' ? 'Sie' : 'Er'} hat ${n = 1 ? 'eine' : n}."_s})
                     .join(u' '),
                 u"Sie hat eine. Sie hat 3."_s);
    }

    void aValueMayLeaveItsCondition()
    {
        QCOMPARE(saidFor({3}, u"ja"_s, {u"${n}枚"_s}, u"${n = 1 ? 'a coin' : n & ' coins'}"_s).front(),
                 u"3枚"_s);
    }

    void theFirstNumberChoosesThePluralForm()
    {
        const QStringList forms{u"${owner}: moneta ${n * 2}"_s, u"${owner}: %n monety ${n * 2}"_s,
                                u"${owner}: ${n} monet ${n * 2}"_s};
        QCOMPARE(
            saidFor({1, 22, 12, -3, 1.5}, u"pl"_s, forms, u"${owner} has ${n}, not ${n * 2}."_s).join(u'|'),
            u"Ann: moneta 2|Ann: 22 monety 44|Ann: 12 monet 24|Ann: -3 monety -6|Ann: 1.5 monet 3"_s);
    }

    void anEmptyFormRepeatsTheOneBefore()
    {
        QCOMPARE(saidFor({1, 2, 5}, u"ru"_s, {u"Монет: %n"_s, {}, {}}).join(u'|'),
                 u"Монет: 1|Монет: 2|Монет: 5"_s);
    }

    void aRowOfATableHasPluralForms()
    {
        const QByteArray xml = R"(<story><variables><variable id="n" value="2"/></variables>
            <tables><table id="t"><row key="a">${n} coins</row><row key="b">none</row></table></tables>
            <locations><location id="yard"><hitboxes><hitbox id="purse" eventUse="count"/></hitboxes><events><count>
            <print>${lookup('t', 'a')}, ${lookup('t', 'b')}</print></count></events></location></locations></story>)";
        const QByteArray ts = tsOf(u"de"_s, u"${n} coins"_s, {u"eine Münze"_s, u"%n Münzen"_s});
        QCOMPARE(said(storyFrom(xml, {{translationPath(u"de"_s), ts}}), u"de"_s), u"2 Münzen, none"_s);
    }

    void aFaultIsReportedAndShowsTheOriginal_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("forms");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char *name, const QString &source, const QStringList &forms,
                            const char *finding) {
            QTest::newRow(name) << source << forms << QString::fromUtf8(finding);
        };
        row("unknown name", coins, {u"${n} ${m = 1 ? 'a' : 'b'}"_s}, "error: in the translation's '${m = 1");
        row("syntax", coins, {u"${n} ${n == 1 ? 'a' : 'b'}"_s}, "'==' is written '='");
        row("chance", coins, {u"${n} ${random(2) < 1 ? 'a' : 'b'}"_s}, "cannot use chance");
        row("time", coins, {u"${n} ${time < 1 ? 'a' : 'b'}"_s}, "cannot use chance");
        row("unclosed", coins, {u"${n} ${n = 1 ? 'a' : 'b'"_s}, "without its '}'");
        row("number lost", coins, {u"${n = 1 ? 'a' : 'b'}"_s}, "lacks '${n}'");
        row("value lost", u"${n = 1 ? owner : 'all'}"_s, {u"alle"_s}, "lacks '${n = 1");
        row("chance lost", u"${random(2) < 5 ? 'a' : 'b'}"_s, {u"c"_s}, "lacks '${random");
        row("lost in a form", u"${n} ${owner}"_s, {u"${owner}"_s, u"%n"_s}, "lacks '${owner}'");
        row("too many forms", coins, {u"a"_s, u"b"_s, u"c"_s}, "forms: 3, where its language has 2");
        row("no number", u"${owner}"_s, {u"${owner}"_s, u"${owner}s"_s}, "warning: the translation of");
        row("a number by chance", u"${floor(random(1))}"_s, {u"a"_s, u"b"_s}, "shows no number");
    }
    void aFaultIsReportedAndShowsTheOriginal()
    {
        QFETCH(QString, source);
        QFETCH(QStringList, forms);
        QFETCH(QString, finding);
        const StoryPtr story = purse(source, 2, u"de"_s, tsOf(u"de"_s, source, forms));
        const QString found = findings(checkTranslations(*story));
        QVERIFY2(found.startsWith(u"2:1: ") && found.contains(finding), qPrintable(found));
        QCOMPARE(said(story, u"de"_s), said(story, u"en"_s));
    }

    void updatingAsksForPluralForms()
    {
        const auto formsAsked = [](const QString &text, const QString &language) {
            TsFile file;
            file.setLanguages(language, {});
            updateTranslation(*purse(text, 1), file);
            const qsizetype count = file.toXml().count("<numerusform>");
            // Empty forms are nobody's work, and go with their text.
            updateTranslation(*purse(u"Other"_s, 1), file);
            return file.toXml().contains("numerus") ? -1 : count;
        };
        QCOMPARE(formsAsked(coins, u"pl"_s), 3);
        QCOMPARE(formsAsked(coins, u"ar"_s), 6);
        QCOMPARE(formsAsked(coins, u"ja"_s), 0);
        QCOMPARE(formsAsked(u"${owner}"_s, u"pl"_s), 0);
    }

    void pluralRulesAreLinguists()
    {
        QStringList languages{u"pt_BR"_s, u"pt_PT"_s};
        for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language)
            languages += QLocale::languageToCode(static_cast<QLocale::Language>(language));
        const ScratchFolder folder;
        QStringList arguments{u"-silent"_s};
        for (const QString &language : std::as_const(languages)) {
            const QStringList forms = u"0 1 2 3 4 5"_s.split(u' ');
            arguments += folder.write(language + u".ts"_s, tsOf(language, u"n"_s, forms));
        }
        QCOMPARE(runProgram(arguments, {}, QStringLiteral(LRELEASE)).status, 0);

        const StoryPtr story = purse(coins, 0);
        QStringList differing;
        int known = 0;
        for (const QString &language : std::as_const(languages)) {
            QTranslator linguist;
            QVERIFY(linguist.load(folder.path(language + u".qm"_s)));
            const PluralRule rule(language);
            const Expression index = story->compileExpression(rule.formIndex(u"n"_s)).value();
            State state = State::initial(story->story);
            QString ours;
            QString theirs;
            for (int number = 0; number < 230; ++number) {
                state.variables[VariableId::at(0)] = number;
                ours += QString::fromStdString(World(story->story, state).evaluate(index).toText());
                theirs += linguist.translate("story", "n", nullptr, number);
            }
            // A language that Linguist does not know has one form there.
            const bool isUnknown = rule.formCount() == 2 && theirs.count(u'0') == theirs.size();
            known += isUnknown ? 0 : 1;
            if (!isUnknown && ours != theirs)
                differing += language;
        }
        QCOMPARE(differing.join(u' '), QString());
        QVERIFY(known > 100);
    }

    void aLineBreakAddsNoSpaceInChineseOrJapanese_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("shown");
        QTest::newRow("Chinese") << u"门锁着，\n   钥匙 \r\n 不在。"_s << u"门锁着，钥匙不在。"_s;
        QTest::newRow("Japanese") << u"ドアは\n\tしまって\nいる"_s << u"ドアはしまっている"_s;
        QTest::newRow("beyond the first plane") << u"𠮷\n𠮷"_s << u"𠮷𠮷"_s;
        QTest::newRow("insertion") << u"コインは\n${n}\n枚"_s << u"コインは2枚"_s;
        QTest::newRow("punctuation") << u"他说\n“好”\n了。\nOK\n「是」"_s << u"他说“好”了。OK「是」"_s;
        QTest::newRow("a written space") << u"第一章 出发"_s << u"第一章 出发"_s;
        QTest::newRow("Korean") << u"문이\n잠겨 있다"_s << u"문이 잠겨 있다"_s;
        QTest::newRow("English") << u"It says\n出口\nin red"_s << u"It says 出口 in red"_s;
    }
    void aLineBreakAddsNoSpaceInChineseOrJapanese()
    {
        QFETCH(QString, written);
        QFETCH(QString, shown);
        const StoryPtr story = purse(written, 2);
        QCOMPARE(said(story, u"en"_s), shown);
        QCOMPARE(said(scriptFrom(convertStory(story->file, u"main.story"_s).value().toUtf8()), u"en"_s),
                 shown);
        const QString source = written.contains(u'$') ? u"${n}"_s : u"Text"_s;
        QCOMPARE(saidFor({2}, u"zh"_s, {written}, source).front(), shown);
    }

    void anEntryThatHasASpaceForALineBreakStillHolds()
    {
        const QByteArray ts = tsOf(u"de"_s, u"门锁着， 钥匙不在。"_s, {u"Zu."_s});
        const StoryPtr story = purse(u"门锁着，\n钥匙不在。"_s, 0, u"de"_s, ts);
        QCOMPARE(said(story, u"de"_s), u"Zu."_s);
        TsFile file = readTranslation(story->file, u"de"_s).value();
        updateTranslation(*story, file);
        QVERIFY(file.toXml().contains("<translation>Zu.<"));
        QCOMPARE(file.toXml().count("钥匙"), 1);
    }
};

QTEST_GUILESS_MAIN(LanguageRulesTest)
#include "tst_languagerules.moc"
