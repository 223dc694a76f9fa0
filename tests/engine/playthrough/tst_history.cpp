#include "format/messagetext.h"
#include "format/translation/storytranslation.h"
#include "support/stories.h"

#include <QRandomGenerator>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Changes a table, a list, a set, a map and a plain field a little, or now and then a lot.
State changed(State state, QRandomGenerator &random)
{
    const auto below = [&](std::size_t limit) { return random.bounded(static_cast<quint32>(limit)); };
    for (auto count = below(8) == 0 ? 60 : below(4); count > 0; --count) {
        state.variables.resize(1 + below(6));
        state.variables[VariableId{below(state.variables.size())}] =
            below(2) == 0 ? Value(std::nan("")) : Value(std::to_string(below(3)));
        std::vector<ThingId> &items = state.inventory;
        if (items.empty() || below(5) < 3)
            items.insert(items.begin() + below(items.size() + 1), ThingId{below(6)});
        else
            items.erase(items.begin() + below(items.size()));
        state.chosen.insert(MarkId{below(9)});
        state.chosen.erase(MarkId{below(9)});
        state.properties[{ThingId{below(9)}, Property::x}] = double(below(3));
        state.properties.erase({ThingId{below(9)}, Property::x});
        state.time += below(2);
    }
    return state;
}

StoryPtr counter(const QByteArray &more = {})
{
    QByteArray things;
    for (int thing = 0; thing < 3000; ++thing)
        things += "hitbox h" + QByteArray::number(thing) + '\n';
    return scriptFrom(
        more + "variable n 0\nlocation hall { hitbox bell eventClick ring\n" + things
            + "event ring { set n \"n + 1\"\nprint Ring } }",
        {{u"translations/de.ts"_s, R"(<TS version="2.1" language="de"><context><name>story</name>
                        <message><source>Ring</source><translation>Kling</translation></message></context></TS>)"}});
}

void ring(Game &game, int times)
{
    for (; times > 0; --times)
        game.play(command::Act{Verb::click, ThingId{0}});
}

double rings(const Game &game)
{
    return game.state().variables[loadedStoryOf(game.edition())->names.globals[u"n"_s].id].toNumber();
}

} // namespace

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStateComesBack()
    {
        QRandomGenerator random(1);
        History history(counter());
        std::vector<State> plain;
        State state;
        for (int round = 0; round < 2000; ++round) {
            if (plain.empty() || random.bounded(8) > 0) {
                history.push(plain.emplace_back(state = changed(state, random)));
            } else {
                const std::size_t count = std::min<std::size_t>(plain.size(), 1 + random.bounded(9));
                QVERIFY(history.pop(count) == plain[plain.size() - count]);
                plain.resize(plain.size() - count);
            }
            QCOMPARE(history.size(), plain.size());
        }
        for (std::size_t index = 0; index < plain.size(); index += 50)
            QVERIFY(history.at(index) == plain[index]);
    }

    void aCopyKeepsItsOwnPast()
    {
        Game game(counter());
        ring(game, 5);
        const Game copy = game;
        QVERIFY(game.undo(4));
        ring(game, 1);
        QCOMPARE(copy.states().size(), 6U);
        QCOMPARE(copy.states()[3].variables[VariableId{0}].toNumber(), 3);
    }

    void anotherLanguageKeepsItAll()
    {
        Game game(counter());
        for (int round = 0; round < 12; ++round) {
            ring(game, 3);
            QCOMPARE(translated(game.reload(loadStoryIn(loadedStoryOf(game.edition())->file,
                                                        round % 2 == 0 ? u"en"_s : u"de"_s))),
                     QStringList());
        }
        QVERIFY(game.undo(35));
        QCOMPARE(rings(game), 1);
        Console console(game);
        QCOMPARE(transcript(console, u"click bell"_s), "Kling");
    }

    void itReachesBackThroughEdits()
    {
        Game game(counter());
        ring(game, 10);
        game.reload(counter("variable a 7\n"));
        ring(game, 10);
        game.reload(counter("variable b 7\nvariable c 7\n"));
        QVERIFY(game.undo(5));
        QCOMPARE(rings(game), 15);
        ring(game, 1);
        QVERIFY(game.undo(13));
        QCOMPARE(rings(game), 3);
        QVERIFY(game.undo(3) && !game.undo());
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
