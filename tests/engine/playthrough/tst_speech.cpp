#include "playthrough/hands.h"
#include "support/stories.h"
#include "support/street.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString box = u"box"_s;

/// A click on the box runs \a actions.
StoryPtr yard(const QByteArray &config, const QByteArray &actions = {},
              const QHash<QString, QByteArray> &files = {})
{
    return storyFrom("<story><config><language>en</language>" + config + R"(</config>
        <characters><character id="ada"><name>Ada</name></character></characters>
        <replies><reply verb="open">Shut for good.</reply></replies>
        <locations><location id="yard" name="Yard"><description>Wet.</description>
        <hitboxes><hitbox id="box" width="99" height="99" eventClick="go"><description>A box.</description></hitbox></hitboxes>
        <events><go>)" + actions
                         + "</go></events></location></locations></story>",
                     files);
}

QHash<QString, QByteArray> narrated(const QByteArray &words)
{
    return {{u"voices/en/lines.jsonl"_s, R"({"name": "n-1", "speaker": "", "text": ")" + words + "\"}"},
            {u"voices/en/n-1.ogg"_s, "sound"}};
}

QString speakerIn(const Hands &hands)
{
    return QString::fromStdString(hands.view().speech.value_or(View::Speech()).name);
}

} // namespace

/// Who says a line, and for how long it stays.
class SpeechTest : public QObject
{
    Q_OBJECT

private slots:
    void theHeroSaysWhatTheStoryGivesIt_data()
    {
        QTest::addColumn<QByteArray>("flag");
        QTest::addColumn<Command>("command");
        QTest::addColumn<QString>("words");
        const auto on = [](VerbId verb) { return Command(command::Act{.verb = verb, .target = ThingId{0}}); };
        QTest::newRow("description") << "descriptions"_ba << on(Verb::look) << u"A box."_s;
        QTest::newRow("reply") << "replies"_ba << on(Verb::open) << u"Shut for good."_s;
        QTest::newRow("error") << "replies"_ba << on(Verb::use) << u"Nothing happens."_s;
        QTest::newRow("falseMSG") << "falseMSG"_ba << on(Verb::click) << u"No."_s;
    }
    void theHeroSaysWhatTheStoryGivesIt()
    {
        QFETCH(QByteArray, flag);
        QFETCH(Command, command);
        QFETCH(QString, words);
        const QByteArray actions = "<require falseMSG='No.'>0</require>";
        Hands speaking(yard("<heroSpeaks speaker='ada'/>", actions));
        speaking.play.play(command);
        QCOMPARE(speaking.speech(), words);
        QCOMPARE(speakerIn(speaking), "Ada");

        for (const QByteArray &config :
             {QByteArray(), QByteArray("<heroSpeaks speaker='ada' " + flag + "='0'/>")}) {
            Hands silent(yard(config, actions));
            silent.play.play(command);
            QVERIFY(!silent.view().isPresenting && silent.log().endsWith(words));
        }
    }

    void aChosenChoiceIsSaidFirst()
    {
        const QByteArray chat =
            "<choices><choice text='Hello?' then='end'><print>Silence.</print></choice></choices>";
        Console speaking{Game(yard("<heroSpeaks speaker='ada'/>", chat))};
        QCOMPARE(transcript(speaking, u"click box; choose 1"_s), "Hello?|Silence.");
        Console silent{Game(yard("<heroSpeaks speaker='ada' choices='0'/>", chat))};
        QCOMPARE(transcript(silent, u"click box; choose 1"_s), "Silence.");
        QVERIFY(speaking.game().state() == silent.game().state());
    }

    void theCurrentHeroSpeaks()
    {
        Hands hands(streetFrom(
            streetText({.actions = "<setHero>bob</setHero><require falseMSG='Not me.'>0</require>"})
                .replace("</config>", "<heroSpeaks/></config>")));
        hands.play.play(command::Act{.verb = Verb::use, .target = hands.thing(u"wand"_s)});
        QCOMPARE(hands.speech(), "Not me.");
        QCOMPARE(speakerIn(hands), "bob");
    }

    void aLineCanBeTheCurrentHeros()
    {
        Hands hands(
            streetFrom(streetText({.actions = "<setHero>bob</setHero><say speaker='hero'>Me.</say>"})));
        hands.play.play(command::Act{.verb = Verb::use, .target = hands.thing(u"wand"_s)});
        QCOMPARE(hands.speech(), "Me.");
        QCOMPARE(speakerIn(hands), "bob");
    }

    void aHeroIsNeeded()
    {
        QVERIFY(
            findings(yard("<heroSpeaks/>")->diagnostics).startsWith(u"1:40: error: the story has no 'hero'"));
        QVERIFY(
            findings(yard("<heroSpeaks speaker='box'/>")->diagnostics).endsWith(u"'box' is not a character"));
    }

    void aLocationIsReadOutButLoggedOnce()
    {
        for (const StoryPtr &story :
             {yard("<heroSpeaks speaker='ada' locations='1'/>"), yard({}, {}, narrated("Wet."))}) {
            Hands hands(story);
            QCOMPARE(hands.speech(), "Wet.");
            QCOMPARE(hands.log().count(u"Wet."), 1);
            QVERIFY(Console(Game(story)).opening().messages().isEmpty());
        }
        QVERIFY(!Hands(yard("<heroSpeaks speaker='ada'/>")).view().isPresenting);
    }

    void aCaptionStaysForItsRecording()
    {
        Hands hands(yard({}, "<show seconds='1'>Later.</show>", narrated("Later.")));
        hands.click(box);
        QCOMPARE(hands.requests<request::PlayVoice>().at(0).file, "voices/en/n-1.ogg");
        hands.play.handle(input::VoiceBegan{5});
        hands.wait(4.9);
        QCOMPARE(hands.speech(), "Later.");
        hands.wait(0.1);
        QCOMPARE(hands.speech(), "");
        QCOMPARE(hands.requests<request::StopVoice>().size(), 1);
    }

    void readingTimeCountsCharacters_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("seconds");
        QTest::newRow("English") << u"Evening"_s << 1.0 << 2.0;
        QTest::newRow("Russian") << u"Привет!"_s << 1.0 << 2.0;
        QTest::newRow("beyond 16 bits") << u"こんばんは🌙。"_s << 1.0 << 2.0;
        QTest::newRow("slow") << u"Evening"_s << 0.5 << 4.0;
        QTest::newRow("fast") << u"Evening"_s << 2.0 << 1.0;
    }
    void readingTimeCountsCharacters()
    {
        QFETCH(QString, words);
        QFETCH(double, speed);
        QFETCH(double, seconds);
        Hands hands(yard({}, "<say speaker='ada'>" + words.toUtf8() + "</say><pause>3</pause>"));
        hands.play.handle(input::SetReading{{.speed = speed}});
        hands.click(box);
        QCOMPARE(hands.play.secondsUntilWake(), seconds);
        hands.wait(seconds);
        QCOMPARE(hands.play.secondsUntilWake(), 3);
    }

    void aLineWaitsForAClick()
    {
        Hands hands(street({.actions = "<say speaker='ada'>One.</say><pause>1</pause><show>Two.</show><say "
                                       "speaker='ada'>Three.</say>"}));
        hands.play.handle(input::SetReading{{.waitsForClick = true}});
        hands.play.play(command::Act{.verb = Verb::use, .target = hands.thing(u"wand"_s)});
        QCOMPARE(hands.sprite(u"ada"_s).picture, "talk.svg");
        hands.wait(60);
        QCOMPARE(hands.speech(), "One.");
        QCOMPARE(hands.sprite(u"ada"_s).picture, "red.svg");
        QVERIFY(!hands.play.secondsUntilWake());

        hands.click(Hands::at(Point{5, 5}));
        hands.wait(60);
        QCOMPARE(hands.speech(), "Two.");
        hands.play.handle(input::SetReading{});
        QCOMPARE(hands.speech(), "Two.");
        hands.wait(0.1);
        QCOMPARE(hands.speech(), "Three.");
    }

    void theOpeningFollowsTheSettings()
    {
        const StoryPtr story = yard("<heroSpeaks speaker='ada' locations='1'/>");
        const Playthrough play(story, picturesOf(story), {.reading = {.speed = 0.5}});
        QCOMPARE(play.secondsUntilWake().value_or(0), 2 * (1.5 + 4.0 / 14));
    }

    void aQuestionTakesNothingButItsAnswer()
    {
        Hands hands(workshop());
        QVERIFY(!hands.play.handle(input::Answer{"early"}));
        hands.click(u"smith"_s);
        QCOMPARE(hands.view().question.value_or(View::Question()).text, "Who <b>goes</b> there?");
        hands.click(u"rag"_s);
        QVERIFY(!hands.keyDown("m") && !hands.key('1'));
        QVERIFY(hands.play.handle(input::Answer{" HÉRON "}));
        QCOMPARE(hands.speech(), u"A bird!");
        QVERIFY(!hands.view().question);
        QCOMPARE(hands.labelText(u"sign"_s), u"HÉRON");
        QCOMPARE(hands.requests<request::ReportCommand>().size(), 2U);
    }

    void escapeAnswersWithWhatTheFieldHeldAtFirst()
    {
        Hands hands(workshop());
        hands.click(u"smith"_s);
        QVERIFY(hands.key(input::Key::escape));
        QCOMPARE(hands.labelText(u"sign"_s), u"Ada");
    }

    void aLongAnswerIsCutOff()
    {
        Hands hands(workshop());
        hands.click(u"smith"_s);
        hands.play.handle(input::Answer{QString(300, u'é').toStdString()});
        QCOMPARE(hands.labelText(u"sign"_s), QString(200, u'é'));
    }

    void eachQuestionHasItsOwnRound()
    {
        Hands hands(workshop());
        std::set<std::uint64_t> rounds;
        const auto isNew = [&] {
            return hands.view().question && rounds.insert(hands.view().question->round).second;
        };
        hands.click(u"smith"_s);
        QVERIFY(isNew());
        hands.play.handle(input::ShowMarkers());
        QVERIFY(!isNew());
        hands.play.handle(input::Answer{"again"});
        QVERIFY(isNew());
        hands.play.undo();
        QVERIFY(isNew());
    }
};

QTEST_MAIN(SpeechTest)
#include "tst_speech.moc"
