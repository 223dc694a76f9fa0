#include "verdicts.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

class InputProofsTest : public QObject
{
    Q_OBJECT

private slots:
    void decides_data()
    {
        QTest::addColumn<QByteArray>("knock");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("told"); // The walkthrough, or why there is no full answer.
        const auto row = [](const char *name, const QByteArray &knock, const char *verdict, const char *told,
                            const QByteArray &more = {}) {
            QTest::newRow(name) << knock << more << verdict << told;
        };
        const auto typed = [](const QByteArray &variable, const QByteArray &test) {
            return "ask Who? variable " + variable + " { answer { require \"" + test + "\"\nendGame } }";
        };
        row("an answer", "ask Who? { answer \"a heron|heron\" { endGame } }", "yes no",
            "click door|type \"a heron\"");
        row("one that fits none", "ask Who? { answer x { print no }\nanswer { endGame } }", "yes no",
            "click door|type xx");
        row("a wrong one is a dead end",
            "ask Who? { answer heron { endGame }\nanswer { removeHitBox door } }", "yes yes",
            "click door|type heron");
        row("a clue", "ask Who? { answer heron { clue n\nendGame } }", "yes no",
            "look note|click door|type heron");
        row("a compared text", typed("word", "lowercase(word) = 'heron'"), "yes no", "click door|type heron");
        row("one that cannot be typed", typed("word", "lowercase(word) = 'Heron'"), "no yes", "");
        row("a length", typed("word", "len(word) = 4"), "yes no", "click door|type ");
        row("a range of numbers", typed("code", "code > 3 and code < 4"), "yes no", "click door|type 3.5");
        row("a number with something after it",
            "ask Code? variable code { answer 7 { print no }\nanswer { require \"code = 7\"\nendGame } }",
            "yes no", "click door|type 7x");
        row("a random code", "ask Code? { answer \"${secret}\" { clue n\nendGame } }", "yes no",
            "look note|click door|type ");
        row("a name that is only said",
            "ask Name? variable word { answer { print \"${mid(word, 0, 1)}\"\nendGame } }", "yes no",
            "click door|type x");
        row("a text that is taken apart", typed("word", "mid(word, 2, 1) = 'r'"), "open open",
            "what the player types for 'word'");
        row("a key", "setGroupActive keys newValue 1", "yes no", "click door|key k",
            "group keys active 0 { block { when { on keyPress name k }\ndo { endGame } } }");
        row("a drag", "require \"piece.attachedTo = 'slot'\"\nendGame", "yes no",
            "drag piece to slot|click door");
        row("a rider is carried out of reach",
            "move slot x 900\nrequire n\nrequire \"piece.x = 300\"\nendGame", "yes yes",
            "look note|click door");
        row("a best score that decides nothing", "set best \"best + 1\"\nendGame", "yes no", "click door");
        row("one that does", "set best \"best + 1\"\nrequire \"best = 1\"\nendGame", "yes open",
            "'best', which earlier games");
        row("an array", "reverseCells list\nrequire \"cell(list, 0) = 1\"\nendGame", "yes no",
            "click door|click door");
        row("a win that a loaded game takes back", "require code\nendGame", "open open", "'loadGame'",
            "block { when { once }\ndo { saveGame } }\nblock { when { on look }\ndo { set code 1\nloadGame } "
            "}");
        row("a game that is loaded", "loadGame\nendGame", "yes open", "'loadGame'");
    }

    void decides()
    {
        QFETCH(QByteArray, knock);
        QFETCH(QByteArray, more);
        QFETCH(QString, verdict);
        QFETCH(QString, told);
        const StoryPtr story = scriptFrom(R"(
            variable n 0
            variable word type text
            variable code 0
            variable secret 0
            variable best 0 persistent 1
            variable list "[1, 2]" type array
            sheet rules { )" + more + R"~( }
            location gate sheet rules eventEnter start
            {
                hitbox door x 0 width 9 height 9 eventClick knock
                hitbox note x 10 width 9 height 9 eventLook read
                hitbox slot x 100 width 50 height 50 eventDragTo fit
                worlditem piece x 300 width 40 height 40 points "0,0 40,0 40,40 0,40" draggable 1
                event start { set secret "100 + floor(random(20))" }
                event read { set n 1 }
                event fit { snap }
                event knock { )~" + knock + "\n} }");
        QCOMPARE(findings(story->diagnostics), QString());
        const Proof proof = prove(hitMapOf(*story));
        QCOMPARE(answers(proof), verdict);
        const QString found =
            proof.doubt ? reasonOf(*story, proof)
                        : spellPath(story->story, proof.walkthrough, proof.walkthroughSeed).join(u'|');
        QVERIFY2(found.contains(told), qPrintable(found));
    }
};

QTEST_MAIN(InputProofsTest)
#include "tst_inputproofs.moc"
