#include "playtable.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray study = R"(<story>
<variables><variable id="n" value="3"/><variable id="Hero" value="Ada"/><variable id="digits" type="text" value="12"/>
  <variable id="lit" value="false"/></variables>
<tables><table id="bells"><row key="3">Three, ${hero}.</row></table></tables>
<locations><location id="study">
  <hitboxes><hitbox id="button" x="7" eventUse="piece"><name>Button</name></hitbox></hitboxes>
  <worlditems><worlditem id="old key" take="1" open="1"><state id="teeth" value="4"/></worlditem></worlditems>
  <events><piece>@</piece></events>
</location></locations></story>)";

} // namespace

class ExpressionsTest : public QObject
{
    Q_OBJECT

private slots:
    void computes_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("value");
        const std::vector<std::pair<const char *, const char *>> cases{
            {"1 + 2 * 3", "7"},
            {"(1 + 2) * 3", "9"},
            {"10 - 2 - 3", "5"},
            {"-2^2", "-4"},
            {"2^3^2", "512"},
            {"2^-1", "0.5"},
            {"not 1 = 2", "1"},
            {"1 or 0 and 0", "1"},
            {"0 | 1 & 1", "1"},
            {"not 0 and 0", "0"},
            {"n > 2 ? 'big' : n > 1 ? 'fair' : 'small'", "big"},
            {"7/2", "3.5"},
            {"1/0", "Infinity"},
            {"-1/0", "-Infinity"},
            {"0/0", "NaN"},
            {"5%0", "NaN"},
            {"-7%3", "-1"},
            {"5.5%2", "1.5"},
            {"0/0 = 0/0", "0"},
            {"0 * -1", "0"},
            {"1e21", "1e+21"},
            {"1e20", "100000000000000000000"},
            {"1e-7", "1e-7"},
            {"0.000001", "0.000001"},
            {"1.5e300", "1.5e+300"},
            {"123.456", "123.456"},
            {"1&2", "1"},
            {"'a'&1", "a1"},
            {"''&(0.1+0.2)", "0.3"},
            {"(0.1+0.2)&''", "0.30000000000000004"},
            {"str(0.1+0.2)", "0.30000000000000004"},
            {"(n ? 'a' : 1) + 1", "a"},
            {"1 + (n ? '2' : 1)", "1"},
            {"1='1'", "0"},
            {"'a'='A'", "0"},
            {"'2'<'10'", "0"},
            {"2<'10'", "1"},
            {"2<'10x'", "0"},
            {"1<>'1'", "1"},
            {"'\uff5e' > '\U0001F600'", "1"},
            {"3 >= 3", "1"},
            {"3 <= 2", "0"},
            {"int(-2.5)", "-3"},
            {"int('-2.5')", "-2"},
            {"int('x')", "0"},
            {"float('1.5x')", "1.5"},
            {"round(-2.5)", "-2"},
            {"round(2.5)", "3"},
            {"floor(1.9) + ceil(1.1)", "3"},
            {"abs(-2) + sqrt(9)", "5"},
            {"min(3, 1, 2) & '' & max(3, 9)", "19"},
            {"clamp(9, 1, 5)", "5"},
            {"len('Tür')", "3"},
            {"mid('кочка', 1, 3)", "очк"},
            {"trim('  a b ')", "a b"},
            {"tokenat('a,b,c', 1, ',')", "b"},
            {"tokenat('a,b', 5, ',')", ""},
            {"'it''s' & \"\"\"\"", "it's\""},
            {"HERO", "Ada"},
            {"digits = '12'", "1"},
            {"true + false", "1"},
            {"location", "study"},
            {"button.x + button.active", "8"},
            {"button.name", "Button"},
            {"thing('study/old key').teeth", "4"},
            {"thing('old key').open", "1"},
            {"has('old key') + count('old key')", "0"},
            {"lookup('bells', n)", "Three, Ada."},
            {"lookup('bells', 9)", ""},
        };
        for (const auto &[expression, value] : cases)
            QTest::newRow(expression) << QString::fromUtf8(expression) << QString::fromUtf8(value);
    }
    void computes()
    {
        QFETCH(QString, expression);
        const Game game(storyFrom(QByteArray(study).replace('@', "")));
        const Result<Expression> compiled = loadedStoryOf(game.edition())->compileExpression(expression);
        QVERIFY2(compiled, compiled ? "" : qPrintable(compiled.error()));
        QTEST(QString::fromStdString(game.world().evaluate(*compiled).toText()), "value");
    }

    void inTexts_data()
    {
        addPlayColumns();
        row("filled in", "<print>${hero} has ${n / 4}.</print>", "use button", "Ada has 0.75.");
        row("rounded", "<print>${0.1 + 0.2} ${1 / 3}</print>", "use button", "0.3 0.3333333333");
        row("large, and not made noisy", "<print>${123456789.123} ${-987654.321}</print>", "use button",
            "123456789.123 -987654.321");
        row("false is a number", "<print>${lit} ${not lit}</print>", "use button", "0 1");
        row("escaped", "<print>$${n} $ {n} $n</print>", "use button", "${n} $ {n} $n");
        row("a brace in a quote", "<print>${'}  {'}</print>", "use button", "}  {");
        row("spaces around", "<print> a  ${n}\n ${n} </print>", "use button", "a 3 3");
        row("paragraphs", "<print><p>One.</p> <p>Two ${n}.</p></print>", "use button", "One.\n\nTwo 3.");
        row("a number into a text variable",
            R"(<set variable="digits">n + 1</set><print>${digits = '4'}</print>)", "use button", "1");
        row("a text into a number variable",
            R"(<set variable="n">n ? '12abc' : 0</set><print>${n + 1}</print>)", "use button", "13");
        row("a state and a flag",
            R"(<set variable="old key.teeth">9</set><set variable="button.active">0</set>
            <print>${thing('old key').teeth} ${self.active}</print>)",
            "use button", "9 0");
    }
    void inTexts() { playRow(study); }

    void theTitleIsFilledInToo()
    {
        const QByteArray config = "<story><config><title>${hero}: ${lookup('bells', n)}</title></config>";
        QCOMPARE(storyFrom(QByteArray(study).replace('@', "").replace("<story>", config))->title(),
                 u"Ada: Three, Ada."_s);
    }

    void aFaultyInsertionStaysAsTyped()
    {
        const StoryPtr story = storyFrom(QByteArray(study).replace('@', "<print>${n +} and ${n</print>"));
        QCOMPARE(story->diagnostics.size(), 2U);
        Console console{Game(story)};
        QCOMPARE(transcript(console, u"use button"_s), u"${n +} and ${n"_s);
    }

    void chanceFollowsTheSeed()
    {
        const StoryPtr story =
            storyFrom(QByteArray(study).replace('@', "<print>${random(5, 6)} ${choose('a', 'b')}</print>"));
        const auto rolls = [&](std::uint64_t seed, const QString &lines) {
            Console console{Game(story, seed)};
            return transcript(console, lines).split(u'|');
        };
        const QStringList many = rolls(1, u"use button; "_s.repeated(50));
        QCOMPARE(rolls(1, u"use button; undo; use button; use button"_s),
                 QStringList({many[0], many[0], many[1]}));
        QVERIFY(rolls(2, u"use button"_s).front() != many[0]);
        QCOMPARE(many.filter(u"5."_s).size(), 50);
        QVERIFY(many.filter(u" a"_s).size() > 10 && many.filter(u" b"_s).size() > 10);
    }
};

QTEST_GUILESS_MAIN(ExpressionsTest)
#include "tst_expressions.moc"
