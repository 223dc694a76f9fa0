#include "console/commandtext.h"
#include "console/naming.h"
#include "console/turnreport.h"
#include "support/stories.h"

#include <QBuffer>
#include <QPainter>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray hall = R"(<story><locations>
<location id="hall">
  <hitboxes>
    <hitbox id="key" x="0" y="0" width="100" height="100"><description>hook</description></hitbox>
    <hitbox id="roof" x="200" y="0" width="100" originX="1" points="0,100 50,0 100,100"><description>roof</description></hitbox>
    <hitbox id="door" eventClick="leave"/>
    <hitbox id='the "with" sign'><description>sign &#x9b;2J</description></hitbox>
  </hitboxes>
  <worlditems>
    <worlditem id="key" x="500" y="500" take="1"><description>brass</description></worlditem>
    <worlditem id="ring" x="20" y="20" picture="ring.png" scale="2"><description>ring</description></worlditem>
    <worlditem id="with" x="600" y="500" take="1"/>
  </worlditems>
  <events><leave><goto>back yard</goto></leave></events>
</location>
<location id="back yard"><worlditems><worlditem id="key"><description>iron</description></worlditem></worlditems></location>
</locations></story>)";

Console playing()
{
    QImage ring(30, 30, QImage::Format_ARGB32);
    ring.fill(Qt::red);
    QPainter painter(&ring);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(10, 10, 10, 10, Qt::black);
    painter.end();
    QBuffer png;
    ring.save(&png, "PNG");
    return Console(Game(storyFrom(hall, {{u"ring.png"_s, png.data()}})));
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void understands_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("said");
        const std::vector<std::pair<const char *, const char *>> cases{
            {"look key; look hall/key; look hall/hitbox/key", "brass|brass|hook"},
            {R"(take key; click door; look key; look "back yard/key"; look back yard/key)",
             "brass|iron|iron"},
            {"take with; use with with door", "Those do not go together."},
            {"click at 25 25; click at 50 50; click at 250 90; click at 205 10; click at -5 9000",
             "ring|hook|roof"},
            {"click at 510 510; use key with door", "Those do not go together."},
            {"lok key", "refused: 'lok' is not a command; did you mean 'look'?"},
            {"enter door", "refused: 'enter' is not a command."},
            {"look", "refused: 'look' needs a thing."},
            {"look \"key", "refused: A quote is not closed."},
            {"click at x y", "refused: 'click at' needs two numbers."},
            {"choose 0; wait soon", "refused: 'choose' needs the number, the id or the text of a "
                                    "choice.|refused: 'wait' needs a number of seconds."},
            {"undo; save; undo 2", "refused: There is nothing to undo.|refused: 'save' needs a "
                                   "file.|refused: 'undo' takes nothing after it."},
            {"take key; click door; look key; undo; look hall/hitbox/key; undo; undo",
             "brass|hook|refused: There is nothing to undo."},
            {"click door; restart; look ring; undo; look key", "ring|iron"},
        };
        for (const auto &[lines, said] : cases)
            QTest::newRow(lines) << QString::fromUtf8(lines) << QString::fromUtf8(said);
    }
    void understands()
    {
        QFETCH(QString, lines);
        Console console = playing();
        QTEST(transcript(console, lines), "said");
    }

    void spellsTheShortestNameThatReadsBack()
    {
        Console console = playing();
        const auto spellings = [&] {
            const World world = console.game().world();
            QStringList lines;
            for (const ThingId thing : world.scene()) {
                const Command look = command::Act{Verb::look, thing};
                const QString line = spellCommand(world, look);
                lines += parseCommand(world, *splitWords(line)) == look ? line.mid(5) : u"misread"_s;
            }
            return lines.join(u' ');
        };
        QCOMPARE(spellings(), uR"(hall/hitbox/key roof door "the ""with"" sign" key ring with)"_s);
        transcript(console, u"take key; click door"_s);
        QCOMPARE(spellings(), uR"("back yard/key")"_s);
    }

    void tellsWhereUndoAndLoadLead()
    {
        QJsonObject kept;
        Console console(playing().game(),
                        {.write =
                             [&](const QString &, const QJsonObject &save) {
                                 kept = save;
                                 return Result<void>();
                             },
                         .read = [&](const QString &) { return Result<QJsonObject>(kept); }});
        const auto told = [&](const QString &line) {
            const Turn turn = console.enter(line);
            return turnAsText(console.game().world(), turn).trimmed();
        };
        transcript(console, u"take key; click door; save here"_s);
        QCOMPARE(told(u"undo"_s), u"== hall =="_s);
        QCOMPARE(told(u"undo"_s), QString());
        QCOMPARE(told(u"load here"_s), u"== back yard =="_s);
    }

    void listsThingsWithTheSpellingsThatTheyNeed()
    {
        QCOMPARE(surroundingsAsText(playing().game().world()),
                 u"You see: key [hall/hitbox/key], roof, door, the \"with\" sign, key, ring, with\n"_s);
    }

    void aStoryCannotSteerTheTerminal()
    {
        Console console = playing();
        const Turn turn = console.enter(uR"(look "the ""with"" sign")"_s);
        QCOMPARE(turnAsText(console.game().world(), turn), u"sign \uFFFD2J\n"_s);
    }
};

QTEST_MAIN(CommandsTest)
#include "tst_commands.moc"
