#include "console/commandtext.h"
#include "format/messagetext.h"
#include "format/savefile.h"
#include "support/paths.h"
#include "support/results.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

Command randomCommand(const World &world, QRandomGenerator &random)
{
    const auto oneOf = [&](const auto &list) {
        return list[random.bounded(static_cast<quint32>(list.size()))];
    };
    if (const std::size_t choices = world.choices().size(); choices > 0)
        return command::Choose{random.bounded(static_cast<quint32>(choices))};
    if (world.question())
        return command::Answer{"no idea"};
    const std::vector<ThingId> &inventory = world.state().inventory;
    std::vector<ThingId> things = world.scene();
    things.insert(things.end(), inventory.begin(), inventory.end());
    if (things.empty() || random.bounded(50) == 0)
        return command::Wait{random.bounded(3.0)};
    if (!inventory.empty() && random.bounded(3) == 0)
        return command::Act{Verb::useWith, oneOf(things), oneOf(inventory)};
    std::vector verbs{Verb::click, Verb::click, Verb::look,  Verb::take,
                      Verb::use,   Verb::open,  Verb::close, Verb::talk};
    for (std::size_t verb = Verb::firstCustom.value; verb < world.story().verbs.size(); ++verb)
        verbs.push_back(VerbId::at(verb));
    return command::Act{oneOf(verbs), oneOf(things)};
}

} // namespace

/// A long run of commands, undos, saves and loads on each bundled story. The sanitizer preset gives it its
/// teeth.
class RandomPlayTest : public QObject
{
    Q_OBJECT

private slots:
    void staysWhole_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &folder :
             QDir(sourcePath(u"stories"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }
    void staysWhole()
    {
        QFETCH(QString, folder);
        const StoryPtr story = storyAt(folder);
        Game game(story, 0, {.trace = true, .scenes = true});
        QRandomGenerator random(7);
        std::set<LocationId> visited;
        for (int turn = 0; turn < 20'000; ++turn) {
            const State before = game.state();
            const Command command = randomCommand(game.world(), random);
            const QString line = spellCommand(game.world(), command);
            QVERIFY2(parseCommand(game.world(), *splitWords(line)) == command, qPrintable(line));
            const Outcome outcome = game.play(command);
            QVERIFY2(!outcome.refusal || !outcome.refusal->body, qPrintable(line));
            visited.insert(game.state().location);

            const int chance = random.bounded(20);
            if (game.state().ended) {
                game.restart();
            } else if (chance == 0 && game.state() != before
                       && !std::holds_alternative<command::Wait>(command)) {
                QVERIFY(game.undo());
                QVERIFY(game.state() == before);
            } else if (chance == 1) {
                const QByteArray file = QJsonDocument(saveState(*story, game.state())).toJson();
                const Result<Restored> loaded = restoreState(*story, QJsonDocument::fromJson(file).object());
                VERIFY_SUCCEEDS(loaded);
                QCOMPARE(translated(loaded->notes), QStringList());
                QVERIFY(loaded->state == game.state());
                game.restore(loaded->state);
            }
        }
        QVERIFY(visited.size() * 2 > story->story.locations.size());
    }
};

QTEST_GUILESS_MAIN(RandomPlayTest)
#include "tst_randomplay.moc"
