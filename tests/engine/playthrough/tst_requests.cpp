#include "playthrough/hands.h"
#include "support/inn.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

StoryPtr ticking()
{
    return boxThat(R"(<set variable="n">n + 100</set>)",
                   R"(<variables><variable id="n" value="0"/></variables><sheets><sheet id="rules">
        <block><when><every>1</every></when><do><set variable="n">n + 1</set></do></block></sheet></sheets>)");
}

/// The value of n in each autosave after the opening's.
QList<double> autosaves(Hands &hands)
{
    QList<double> values;
    for (const request::Autosave &autosave : hands.requests<request::Autosave>())
        values += autosave.game.state->variables[VariableId{0}].toNumber();
    return values.mid(1);
}

/// What a front end would have stored by now.
Memory::Entries remembered(Hands &hands)
{
    Memory::Entries all;
    for (const request::Remember &remember : hands.requests<request::Remember>()) {
        for (const auto &[key, text] : remember.entries)
            all[key] = text;
    }
    return all;
}

QString score(const Hands &hands)
{
    return hands.labelText(u"score"_s);
}

input::HintFound search(Hands &hands)
{
    const request::FindHint wanted = hands.requests<request::FindHint>().back();
    return {wanted.search, Adviser().advise(*wanted.game, hands.pictures)};
}

QString lastHint(Hands &hands)
{
    return QString::fromStdString(hands.requests<request::ShowHint>().back().text.toText());
}

} // namespace

/// What a Playthrough leaves to its front end: autosaves, the memory, the search for hints, the ending and
/// sounds.
class RequestsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachChangeIsSaved()
    {
        Hands hands(ticking());
        hands.click(u"box"_s);
        hands.click(hands.at(u"box"_s), input::Button::Right);
        hands.play.undo();
        QCOMPARE(autosaves(hands), (QList{100.0, 0.0}));
        QVERIFY(hands.requests<request::Autosave>().back().countsAsCommand);
    }

    void timeAloneIsSavedEveryFewSeconds()
    {
        Hands hands(ticking());
        hands.wait(5.5);
        QCOMPARE(autosaves(hands), QList<double>());
        hands.wait(1);
        QCOMPARE(autosaves(hands), QList{5.0});
        QVERIFY(!hands.requests<request::Autosave>().back().countsAsCommand);

        hands.play.handle(input::Pause{true});
        hands.play.flushAutosave();
        QCOMPARE(autosaves(hands), (QList{5.0, 6.0}));
    }

    void hintsComeInThreeSteps()
    {
        Hands hands(inn());
        hands.play.handle(input::AskForHint());
        hands.play.handle(input::AskForHint());
        QCOMPARE(lastHint(hands), "Thinking…");
        QCOMPARE(hands.requests<request::FindHint>().size(), 1);

        const input::HintFound found = search(hands);
        hands.play.handle(found);
        for (const Message &step : found.advice.steps) {
            const request::ShowHint shown = hands.requests<request::ShowHint>().back();
            QVERIFY(shown.text == step && shown.hasMore == (step != found.advice.steps.at(2)));
            hands.play.handle(input::AskForHint());
        }
        hands.play.handle(search(hands));
        QCOMPARE(hands.requests<request::FindHint>().size(), 2);
        QVERIFY(hands.requests<request::ShowHint>().back().text == found.advice.steps.at(2));
    }

    void aCommandVoidsTheSearch()
    {
        Hands hands(inn());
        hands.play.handle(input::AskForHint());
        const input::HintFound stale = search(hands);
        hands.click(u"hook"_s);
        QCOMPARE(hands.requests<request::RetractHint>().size(), 1);
        hands.play.handle(input::AskForHint());
        hands.play.handle(stale);
        QCOMPARE(lastHint(hands), "Thinking…");
        hands.play.handle(search(hands));
        QCOMPARE(lastHint(hands), "There is something to do right here.");
    }

    void aLostGameOffersToUndo()
    {
        Hands hands(inn());
        hands.click(u"hook"_s);
        hands.click(u"door"_s);
        hands.beginDrag(hands.at(u"hook"_s), hands.at(u"well"_s));
        hands.release(hands.at(u"well"_s));
        hands.click(u"gate"_s);
        hands.play.handle(input::AskForHint());
        hands.play.handle(search(hands));
        QCOMPARE(lastHint(hands), "This game can no longer be won. Commands to undo: 2.");
        QCOMPARE(hands.requests<request::ShowHint>().back().undoSteps, 2);
    }

    void theEndingComesAfterALook()
    {
        Hands hands(
            boxThat(R"(<say speaker="box">Bye.</say><print>It goes.</print><endGame>Gone.</endGame>)"));
        hands.click(u"box"_s);
        hands.key(input::Key::enter);
        hands.wait(2);
        hands.play.undo();
        hands.click(u"box"_s);
        hands.key(input::Key::enter);
        hands.wait(2.4);
        QVERIFY(hands.requests<request::ShowEnding>().empty());
        hands.wait(100);
        QCOMPARE(hands.requests<request::ShowEnding>().size(), 1);
        QCOMPARE(hands.play.lastWords().toText(), "It goes.\n\nGone.");
    }

    void aPauseOnlyPutsOffTheEndingAndAHint()
    {
        Hands hands(boxThat("<endGame/>"));
        hands.play.handle(input::AskForHint());
        hands.play.handle(input::Pause{true});
        hands.play.handle(search(hands));
        QCOMPARE(lastHint(hands), "Thinking…");
        hands.play.handle(input::Pause{false});
        QCOMPARE(lastHint(hands), "There is something to do right here.");

        hands.click(u"box"_s);
        for (const bool isPaused : {true, false}) {
            hands.play.handle(input::Pause{isPaused});
            hands.wait(3);
            QCOMPARE(hands.requests<request::ShowEnding>().empty(), isPaused);
        }
    }

    void soundsComeWithTheirCues()
    {
        Hands hands(boxThat("<pause>1</pause><playSound>a.ogg</playSound><setMusic>b.ogg</setMusic>"));
        hands.click(u"box"_s);
        QVERIFY(hands.requests<request::PlaySound>().empty() && hands.view().music.file.empty());
        hands.wait(1);
        QCOMPARE(hands.requests<request::PlaySound>().at(0).file, "a.ogg");
        QCOMPARE(hands.view().music.file, "b.ogg");

        const std::size_t stops = hands.requests<request::StopSounds>().size();
        hands.play.undo();
        QCOMPARE(hands.requests<request::StopSounds>().size(), stops + 1);
        QCOMPARE(hands.view().music.file, "");
    }

    void aStorysTextIsNoPattern()
    {
        const Message message = Message::tr("Use %1 with %2").arg("100%2", Message::tr("Look"));
        QCOMPARE(message.toText(), "Use 100%2 with Look");
        QCOMPARE(message.toText([](const std::string &id) { return id == "Look" ? "%1" : "%2, %1, %"; }),
                 "%1, 100%2, %");
    }

    void aPersistentVariableOutlastsTheGame()
    {
        Hands hands(workshop());
        const State opening = hands.play.game().state();
        QVERIFY(remembered(hands).empty());
        QVERIFY(hands.tap("m") && hands.tap("m"));
        hands.play.undo();
        QCOMPARE(score(hands), u"Rung 1 of 2.");
        hands.play.restore(opening);
        QCOMPARE(score(hands), u"Rung 0 of 2.");
        hands.tap("m");
        hands.play.restart();
        QCOMPARE(score(hands), u"Rung 0 of 3.");

        Hands next(workshop(), remembered(hands));
        QCOMPARE(score(next), u"Rung 0 of 3.");
        next.play.resume(opening);
        QCOMPARE(score(next), u"Rung 0 of 3.");
    }

    void theStoryKeepsGamesOfItsOwn()
    {
        Hands hands(workshop());
        for (const char *key : {"m", "r", "s", "m", "r"})
            QVERIFY(hands.tap(key));
        QCOMPARE(score(hands), u"Rung 1 of 2.");

        Hands next(workshop(), remembered(hands));
        next.tap("r");
        QCOMPARE(score(next), u"Rung 1 of 2.");
        next.play.undo();
        QCOMPARE(score(next), u"Rung 0 of 2.");
    }

    void anOpeningSavesOnlyOnceItIsPlayed()
    {
        const StoryPtr story =
            room(R"(<labels><label id="score">${n}</label></labels>)",
                 R"(<variables><variable id="n" value="0"/></variables><sheets><sheet id="rules">
            <block><when><on verb="enter"/></when><do><saveGame>1</saveGame></do></block>
            <block><when><on verb="keyPress" name="a"/></when><do><set variable="n">n + 1</set></do></block>
            <block><when><on verb="keyPress" name="r"/></when><do><loadGame>1</loadGame></do></block></sheet></sheets>)");
        Hands hands(story);
        QVERIFY(remembered(hands).empty());
        hands.tap("a");
        QCOMPARE(remembered(hands).size(), 1U);
        hands.tap("r");
        QCOMPARE(score(hands), u"0");
    }

    void aDamagedMemoryIsPassedOver()
    {
        Hands hands(workshop(), {{"variable/ever", "\"many"}, {"checkpoint/mark", "{"}, {"other", "1"}});
        QVERIFY(hands.tap("m") && hands.tap("r"));
        QCOMPARE(score(hands), u"Rung 1 of 1.");
    }
};

QTEST_MAIN(RequestsTest)
#include "tst_requests.moc"
