#include "crosscheck.h"
#include "reports/chart.h"
#include "support/street.h"
#include "verdicts.h"
#include "walkingstory.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

using Changes = QList<std::pair<QByteArray, QByteArray>>;

/// The street, in which the door wins.
StoryPtr streetToWin(const StreetParts &parts = {}, const Changes &changes = {})
{
    QByteArray text = streetText(parts).replace("<enter><goto>bar</goto>", "<enter><endGame lost='0'/>");
    for (const auto &[from, to] : changes)
        text.replace(from, to);
    return streetFrom(text);
}

QString walkthroughOf(const StoryPtr &loaded, const Proof &proof)
{
    return reportProof(loaded->story, proof).walkthrough.join("; ");
}

/// Without its place.
QString why(const StoryPtr &loaded, const Proof &proof)
{
    return reasonOf(*loaded, proof).section(" (", 0, 0);
}

QString hintsLeadToAWin(const StoryPtr &loaded)
{
    return followHints(hitMapOf(*loaded), begin(loaded->story, State::initial(loaded->story)).state);
}

} // namespace

class FloorProofsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWalkthroughHasNoNeedlessWalks()
    {
        const StoryPtr loaded = streetToWin();
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes no");
        QCOMPARE(walkthroughOf(loaded, proof), "click lever; click door");
        QCOMPARE(hintsLeadToAWin(loaded), "");
    }

    void theChartKnowsThatTheDoorNeedsTheBridge()
    {
        const StoryPtr loaded = streetToWin();
        const QByteArray dot = puzzleChartAsDot(hitMapOf(*loaded), prove(*loaded));
        QVERIFY2(dot.contains("step0 -> step1"), dot.constData());
    }

    void aLeverOnTheFarSideOfItsBridge()
    {
        const StoryPtr loaded = streetToWin({}, {{R"(standX="280")", R"(standX="380")"}});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "no yes");
        QCOMPARE(why(loaded, proof), "The hero can never get to lever, and a win needs it.");
    }

    void anEntranceOnAnIsland()
    {
        const StoryPtr loaded =
            streetToWin({.actions = "<goto entrance='rock'>street</goto>",
                         .shapes = "<floor id='rock' points='10,100 50,100 50,120 10,120'/>"},
                        {{"<entrances><entrance id=\"gate\"",
                          "<entrances><entrance id='rock' x='20' y='110'/><entrance id='gate'"}});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes yes");
        QCOMPARE(reportProof(loaded->story, proof).deadEndPath, QStringList{"use wand"});
        QCOMPARE(why(loaded, proof), "After this, the hero can no longer get to door, and a win needs it.");
    }

    // The wand works from anywhere. It does no harm on the west bank, where the lever is.
    void aFloorThatVanishesStrandsTheHeroOnOneSide()
    {
        const StoryPtr loaded = streetToWin({.actions = "<set variable='bridge.active'>0</set>"},
                                            {{R"(standX="600")", R"(standX="20")"}});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes yes");
        Console console{Game(loaded)};
        for (const QString &command : reportProof(loaded->story, proof).deadEndPath)
            QVERIFY(!console.enter(command).refusal);
        QVERIFY(console.game().world().position(loaded->story.config.hero).x >= 360);
        QCOMPARE(why(loaded, proof), "After this, 'bridge.active' can never hold, and door needs it.");
    }

    // No stand point lies on the bridge, but a click can take the hero there.
    void aHeroFallsFromTheBridgeOntoAnIsland()
    {
        const auto proofWith = [](const QByteArray &island) {
            return answers(prove(*streetToWin({.actions = "<set variable='bridge.active'>0</set>",
                                               .shapes = "<floor id='rock' points='" + island + "'/>"})));
        };
        QCOMPARE(proofWith("325,190 335,190 335,195 325,195"), "yes yes");
        QCOMPARE(proofWith("325,220 335,220 335,225 325,225"), "yes no");
    }

    void theWrongHeroHoldsTheKey()
    {
        const StoryPtr loaded =
            streetToWin({.actions = "<give item='key' to='bob'/>",
                         .things = "<worlditem id='key' x='20' y='160' picture='coin.svg' take='1'/>"},
                        {{"<enter>", "<enter><require>hero = 'ada' and has('key')</require>"},
                         {"</greet>", "</greet><swap><setHero>self</setHero></swap>"},
                         {"speed=\"60\"", "speed='60' eventClick='swap'"}});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes yes");
        QCOMPARE(why(loaded, proof), "After this, key stays with bob, and ada needs it.");
        QCOMPARE(hintsLeadToAWin(loaded), "");
    }

    void theHeroWalksRoundATrap_data()
    {
        QTest::addColumn<QByteArray>("points");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a gap") << QByteArray("450,140 470,140 470,190 450,190") << "yes no";
        QTest::newRow("a gap of one pixel") << QByteArray("450,140 470,140 470,199 450,199") << "yes no";
        QTest::newRow("no gap") << QByteArray("450,140 470,140 470,200 450,200") << "no yes";
    }

    void theHeroWalksRoundATrap()
    {
        QFETCH(QByteArray, points);
        QFETCH(QString, expected);
        const StoryPtr loaded =
            streetToWin({.shapes = "<zone id='pit' eventEnter='fall' points='" + points + "'/>"},
                        {{"</greet>", "</greet><fall><endGame lost='1'/></fall>"}});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), expected);
        if (proof.winnable != true)
            return;
        QVERIFY(walkthroughOf(loaded, proof).contains("walk to"));
        QVERIFY2(proof.walkthrough.size() <= 5, qPrintable(walkthroughOf(loaded, proof)));
        QCOMPARE(hintsLeadToAWin(loaded), "");
    }

    void aFloorThatTapersIsProved()
    {
        const StoryPtr loaded =
            streetToWin({.shapes = "<floor id='spit' points='640,170 900,100 640,173'/>"
                                   "<zone id='puddle' points='10,150 20,150 20,160 10,160'/>"});
        QCOMPARE(answers(prove(*loaded)), "yes no");
    }

    void whatDependsOnAPixelStaysOpen_data()
    {
        QTest::addColumn<QByteArray>("actions");
        QTest::newRow("one coordinate") << QByteArray("<walk x='330'/>");
        QTest::newRow("a follower's x")
            << QByteArray("<follow character='bob' leader='ada'/><require>bob.x = 77</require><endGame/>");
    }

    void whatDependsOnAPixelStaysOpen()
    {
        QFETCH(QByteArray, actions);
        const StoryPtr loaded = streetToWin({.actions = actions});
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes open");
        QVERIFY(why(loaded, proof).contains("the very pixel"));
    }

    void tooManySwitchesStayOpen()
    {
        StreetParts parts;
        for (int crate = 0; crate < 10; ++crate) {
            parts.shapes += QString("<obstacle id='c%1' points='%2,190 %3,190 %3,195'/>")
                                .arg(crate)
                                .arg(10 * crate)
                                .arg(10 * crate + 5)
                                .toUtf8();
            parts.actions += QString("<set variable='c%1.active'>0</set>").arg(crate).toUtf8();
        }
        const StoryPtr loaded = streetToWin(parts);
        const Proof proof = prove(*loaded);
        QCOMPARE(answers(proof), "yes open");
        QVERIFY(why(loaded, proof).contains("The floors of 'street'"));
    }

    void aWalkerOffTheStageCannotBeHit()
    {
        const auto proofWith = [](const QByteArray &actions) {
            return answers(
                prove(*streetToWin({.actions = actions}, {{"<enter><endGame lost='0'/>", "<enter>"},
                                                          {"</greet>", "<endGame/></greet>"},
                                                          {R"(x="200" y="180")", R"(x="-200" y="180")"}})));
        };
        QCOMPARE(proofWith(""), "no yes");
        QCOMPARE(proofWith("<walk character='bob' x='200' y='180'/>"), "yes no");
    }

    void decorAndWalkersHideNothing()
    {
        const auto proofWith = [](const QByteArray &attributes) {
            return answers(prove(*streetToWin(
                {.things = "<worlditem id='wall' x='250' y='100' picture='wall.svg' " + attributes + "/>"},
                {{R"(x="200" y="180")", R"(x="280" y="155")"}})));
        };
        QCOMPARE(proofWith("decor='1'"), "yes no");
        QCOMPARE(proofWith("baseline='180'"), "no yes");
    }

    // Without partial-order reduction, forty bridges and seals would take over 3^40 states.
    void independentBridgesAddUp()
    {
        const Proof sound = prove(*storyFrom(bridgeRooms(40, false)), {.method = Method::Search});
        QCOMPARE(answers(sound), "yes no");
        QVERIFY2(sound.effort.states < 20'000, qPrintable(QString::number(sound.effort.states)));
        const Proof flawed = prove(*storyFrom(bridgeRooms(40, true)), {.method = Method::Search});
        QCOMPARE(answers(flawed), "yes yes");
        QVERIFY2(flawed.effort.states < 40'000, qPrintable(QString::number(flawed.effort.states)));
    }
};

QTEST_GUILESS_MAIN(FloorProofsTest)
#include "tst_floorproofs.moc"
