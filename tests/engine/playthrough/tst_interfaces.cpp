#include "playthrough/hands.h"
#include "support/inn.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

StoryPtr shop(const QByteArray &config)
{
    return room(R"(<hitboxes>
        <hitbox id="chest" x="0" y="0" width="50" height="50" eventOpen="tell"/>
        <hitbox id="clock" x="100" y="0" width="50" height="50" eventOpen="tell" eventUse="tell"/>
        <hitbox id="bell" x="200" y="0" width="50" height="50" eventClick="tell"/>
        <hitbox id="door" x="300" y="0" width="50" height="50" eventClick="tell" cursor="exit"/>
        </hitboxes><worlditems><worlditem id="coin" x="400" picture="red.svg" take="1"/></worlditems>
        <events><tell><print>It creaks.</print><print>Then it stops.</print></tell></events>)",
                "<config>" + config + "</config>");
}

} // namespace

/// What a click means in each interface, and where the story's words go.
class InterfacesTest : public QObject
{
    Q_OBJECT

private slots:
    void aClick_data()
    {
        QTest::addColumn<QString>("thing");
        QTest::addColumn<QString>("expected"); // Empty if the verbs are offered.
        const auto row = [](const char *name, const char *expected) {
            QTest::newRow(name) << QString::fromLatin1(name).section(u' ', 1) << expected;
        };
        row("bars chest", "click chest");
        row("twoButtons chest", "open chest");
        row("twoButtons clock", "");
        row("twoButtons bell", "click bell");
        row("twoButtons coin", "click coin");
        row("verbCoin chest", "");
        row("verbCoin bell", "");
        row("verbCoin coin", "");
        row("verbCoin door", "click door");
    }
    void aClick()
    {
        QFETCH(QString, thing);
        QFETCH(QString, expected);
        Hands hands(shop("<interface>" + QByteArray(QTest::currentDataTag()).split(' ')[0] + "</interface>"));
        hands.click(thing);
        QCOMPARE(hands.commands(), expected);
        QCOMPARE(hands.requests<request::OfferVerbs>().size(), expected.isEmpty() ? 1U : 0U);
    }

    void theCoinOffersWhatAClickWouldDo()
    {
        Hands hands(shop("<interface>verbCoin</interface>"));
        hands.click(u"bell"_s);
        QCOMPARE(std::ranges::count(hands.requests<request::OfferVerbs>().at(0).verbs, Verb::click,
                                    &VerbEntry::verb),
                 1);
    }

    void aHiddenLogBecomesCaptions()
    {
        Hands hands(shop("<messageLog>0</messageLog>"));
        hands.click(u"bell"_s);
        QCOMPARE(hands.speech(), u"It creaks.");
        hands.click(u"bell"_s);
        QCOMPARE(hands.speech(), u"Then it stops.");
        hands.wait(10);
        QCOMPARE(hands.speech(), QString());
        QVERIFY(hands.log().endsWith(u"It creaks.|Then it stops."));

        Hands usual(shop({}));
        usual.click(u"bell"_s);
        QCOMPARE(usual.speech(), QString());
    }

    void framesLastAsLongAsTheySay()
    {
        Hands hands(room(R"(<worlditems><worlditem id="box" pose="blink"><poses><pose id="blink" fps="10">
            <frame duration="5">red.svg</frame><frame>white.svg</frame></pose></poses></worlditem></worlditems>)"));
        for (const auto &[seconds, picture] :
             {std::pair(0.45, "red.svg"), {0.1, "white.svg"}, {0.1, "red.svg"}, {0.5, "white.svg"}}) {
            hands.wait(seconds);
            QCOMPARE(hands.sprite(u"box"_s).picture, picture);
        }
    }
};

QTEST_MAIN(InterfacesTest)
#include "tst_interfaces.moc"
