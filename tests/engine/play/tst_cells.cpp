#include "playtable.h"
#include "save/savetext.h"

using namespace latchkey;
using namespace latchkey::test;

namespace {

// The piece is the event that `click go` runs.
const QByteArray attic = R"(<story>
<variables>
  <variable id="list" type="array" value='[3, 10, 2]'/><variable id="grid" type="array" value='[[1, "a"], [2]]'/>
  <variable id="copy" type="array"/><variable id="ages" type="dictionary" value='{"ada": 36}'/>
</variables>
<locations><location id="attic">
  <hitboxes><hitbox id="go" eventClick="piece"><state id="log" type="array"/></hitbox></hitboxes><events><piece>@</piece></events>
</location></locations></story>)";

} // namespace

class CellsTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data()
    {
        addPlayColumns();
        const auto says = [](const char *name, const QByteArray &actions, const QByteArray &text,
                             const char *said) {
            row(name, actions + "<print>" + text + "</print>", "click go", said);
        };
        says("reading", "",
             "${cell(list, 1)} ${cell(grid, 0, 1)} ${cell(grid, 1, 1)} ${cell(list, 3)} ${cell(list, -1)} "
             "${cell(list, 0 / 0)}",
             "10 a 0 0 0 0");
        says("sizes", "", "${size(grid)} ${size(grid, 1)} ${size(grid, 2)} ${size(copy)} ${size(ages)}",
             "2 2 1 0 1");
        says("searching", "<insertCells variable='list'>3</insertCells>",
             "${indexOf(list, 3)} ${lastIndexOf(list, 3)} ${indexOf(list, '3')} ${contains(grid, 'a')} "
             "${contains(ages, 'ada')} ${contains(ages, 36)}",
             "0 3 -1 1 1 0");
        says("setting",
             "<setCell variable='grid' at='1' y='1'>'b'</setCell><setCell variable='grid' at='2'>9</setCell>",
             "${grid}", R"([[1,"a"],[2,"b"]])");
        says("slices",
             "<insertCells variable='grid' axis='y' at='1'>7</insertCells><removeCells variable='grid' "
             "at='0'/>",
             "${grid}", "[[2,7,0]]");
        says("the last one by default", "<removeCells variable='list'/><removeCells variable='copy'/>",
             "${list} ${copy}", "[3,10] []");
        says("resizing", "<resizeCells variable='grid' width='3' height='1' depth='2'/>", "${grid}",
             "[[[1,0]],[[2,0]],[[0,0]]]");
        says("an empty array keeps its other sides",
             "<resizeCells variable='grid' width='0' height='2'/><set "
             "variable='copy'>str(grid)</set><insertCells variable='copy'>1</insertCells>",
             "${copy}", "[[1,1]]");
        says("sorting",
             "<sortCells variable='list'/><set variable='copy'>list</set><insertCells "
             "variable='copy'>'x'</insertCells><sortCells variable='copy'/>",
             "${list} ${copy}", R"([2,3,10] [10,2,3,"x"])");
        says("reversing and clearing",
             "<reverseCells variable='grid'/><clearCells variable='list'>'-'</clearCells>", "${grid} ${list}",
             R"([[2,0],[1,"a"]] ["-","-","-"])");
        says("a dictionary keeps the order of its keys",
             "<setCell variable='ages' at=\"'zoe'\">1</setCell><setCell variable='ages' "
             "at='7'>2</setCell><removeCells variable='ages' at=\"'ada'\"/>",
             "${ages} ${keyAt(ages, 1)} ${cell(ages, '7')} ${keyAt(ages, 2)}.", R"({"zoe":1,"7":2} 7 2 .)");
        says("a text that is no JSON", "<set variable='list'>'[1, '</set>", "${list}", "[]");
        says("comparing", "<set variable='copy'>'[3, 10, 2]'</set>", "${copy = list} ${copy = grid}", "1 0");
        row("a state, and undo",
            "<insertCells variable='self.log'>size(self.log)</insertCells><print>${self.log}</print>",
            "click go; click go; undo; undo; click go", "[0]|[0,1]|[0]");
    }
    void plays() { playRow(attic); }

    void keepsToItsLimits_data()
    {
        QTest::addColumn<QByteArray>("piece");
        QTest::newRow("cells") << QByteArray("<resizeCells variable='list' width='1001' height='1000'/>");
        QTest::newRow("a side") << QByteArray("<resizeCells variable='list' width='0' height='1 / 0'/>");
        QTest::newRow("text") << QByteArray("<resizeCells variable='list' width='1000'/><clearCells "
                                            "variable='list'>zeropad(0, 20000)</clearCells>");
    }
    void keepsToItsLimits()
    {
        QFETCH(QByteArray, piece);
        Console console{Game(storyFrom(QByteArray(attic).replace('@', piece)))};
        const State before = console.game().state();
        QVERIFY(transcript(console, "click go").contains("larger than the limit of 1000000 cells or 16 MB"));
        QVERIFY(console.game().state() == before);
    }

    void isSavedExactly()
    {
        const StoryPtr story = storyFrom(QByteArray(attic).replace(
            '@',
            "<setCell variable='ages' at='1'>0 / 0</setCell><insertCells variable='self.log'>-0</insertCells>"
            "<resizeCells variable='grid' width='0' height='3'/>"));
        Console console{Game(story)};
        transcript(console, "click go");
        std::string save = writeSaveText(console.game().world());
        QVERIFY(readSaveText(*story, save).value().state == console.game().state());
        save.replace(save.find("[0,3,1]"), 2, "[5");
        QVERIFY(!readSaveText(*story, save));
    }

    void reportsMisuse()
    {
        const QString found =
            findings(storyFrom(QByteArray(attic)
                                   .replace("[3, 10, 2]", "[3,")
                                   .replace('@', "<sortCells variable='go.x'/><print>${size('abc')}</print>"))
                         ->diagnostics);
        for (const char *words : {"'list' needs JSON", "'go.x' is neither an array nor a dictionary",
                                  "'size' needs an array or a dictionary first"})
            QVERIFY2(found.contains(words), qPrintable(found));
    }
};

QTEST_GUILESS_MAIN(CellsTest)
#include "tst_cells.moc"
