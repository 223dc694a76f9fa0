#include "player/rig.h"
#include "randomstory.h"
#include "verdicts.h"

#include <QTest>
#include <optional>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Plays the walkthrough by the mouse alone, and gives the command at which the window departs from it.
QString departure(const StoryPtr &loaded, const Proof &proof)
{
    const Story &story = loaded->story;
    Rig rig(loaded);
    rig.hasOnlyAMouse = true;
    if (rig.window.currentScreen() == Screen::Title)
        rig.press(u"New game"_s);
    while (rig.view().isPresenting)
        rig.click(rig.at(QPointF(1, 1)));

    State state = rig.game().state();
    const QStringList lines = spellPath(story, proof.walkthrough);
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const Command &command = proof.walkthrough[at];
        state = step(story, state, command).state;
        if (command == Command(passingTurn(story))) {
            rig.press(u"Let a turn pass"_s);
            rig.play().skipPresentation();
        } else if (const auto *wait = std::get_if<command::Wait>(&command)) {
            rig.wait(wait->seconds);
            rig.play().skipPresentation();
        } else {
            rig.playByMouse(lines[at]);
        }
        if (rig.game().state() != state)
            return lines[at];
    }
    return anyOf(proof.goals).isMet(story, rig.game().state()) ? QString() : u"the end"_s;
}

} // namespace

/// What is proved holds in the real window.
class WalkthroughsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void arePlayedByMouse_data()
    {
        QTest::addColumn<StoryPtr>("story");
        for (const QFileInfo &folder :
             QDir(sourcePath("stories")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            // Timers run while a hero is seen to walk, so the window's states would differ from the proof's.
            if (const StoryPtr story = storyAt(folder.filePath()); story->story.walkers.empty())
                QTest::newRow(qPrintable(folder.fileName())) << story;
        }
        for (const char *name : {"time-never-passes", "empty-room-needs-a-turn", "negative-zero"})
            QTest::newRow(name) << sample(QString::fromLatin1(name));
        QTest::newRow("a sliver") << keyUnder("x='54' y='350' width='200' height='200'", "x='50'");
    }

    void arePlayedByMouse()
    {
        QFETCH(StoryPtr, story);
        const Proof proof = prove(*story, {.budget = {.seconds = 600, .bytes = 64U << 20U}});
        QVERIFY(proof.winnable == true);
        QCOMPARE(departure(story, proof), QString());
    }

    // Left out are stories in which a placeholder can be in the way, or the clock takes turns of its own.
    void ofRandomStoriesArePlayedByMouse()
    {
        int played = 0;
        for (std::uint64_t seed = 0; played < 40; ++seed) {
            const QByteArray text = randomStory(seed);
            if (text.contains("a.png") || !(text.contains("cover") || text.contains("<clue>")))
                continue;
            const StoryPtr story = loadRandomStory(seed);
            const Proof proof = prove(*story, {.budget = {.bytes = 1U << 20U}});
            if (proof.walkthrough.empty() || story->story.usesTime)
                continue;
            ++played;
            m_home.emplace();
            const QString line = departure(story, proof);
            QVERIFY2(line.isEmpty(), qPrintable(u"Seed %1, at %2"_s.arg(seed).arg(line)));
        }
    }

    void aNearMissDoesNotReachWhatIsCovered()
    {
        Rig rig(keyUnder("x='100' y='400' points='0,0 60,0 60,60 0,60'", "x='100'"));
        rig.click(rig.at(QPointF(98, 430)));
        QCOMPARE(rig.commands, QStringList());
    }

    void aTurnIsOfferedOnlyWhereItCounts()
    {
        Rig rig(sample(u"empty-room-needs-a-turn"_s));
        QVERIFY(!rig.button(u"Let a turn pass"_s));
        QVERIFY(rig.playByMouse(u"click lift"_s));
        QVERIFY(rig.button(u"Let a turn pass"_s));
        rig.key(Qt::Key_Period);
        QVERIFY(rig.game().state().ended);
        QVERIFY(!rig.button(u"Let a turn pass"_s));
    }

    void aLossOffersToUndo()
    {
        Rig rig(sample(u"death-is-a-win"_s, "<endGame>You fall", "<endGame lost='1'>You fall"));
        QVERIFY(rig.playByMouse(u"click edge"_s));
        rig.wait(3);
        QVERIFY(rig.window.currentScreen() == Screen::Ending);
        QVERIFY(rig.button(u"Undo the last step"_s)->hasFocus());
        rig.press(u"Undo the last step"_s);
        QVERIFY(rig.window.currentScreen() == Screen::Game && !rig.game().state().ended);
    }

private:
    /// `key-covered`, with other places for the crate and the key.
    static StoryPtr keyUnder(const QByteArray &crate, const QByteArray &key)
    {
        const QString folder = sourcePath("tests/engine/verify/stories/key-covered/");
        return storyFrom(readFile(folder + "story.xml")
                             .replace(R"(x="50" y="350" width="200" height="200")", crate)
                             .replace(R"(x="100")", key),
                         {{u"box.svg"_s, readFile(folder + "box.svg")}});
    }

    std::optional<Home> m_home;
};

QTEST_MAIN(WalkthroughsTest)
#include "tst_walkthroughs.moc"
