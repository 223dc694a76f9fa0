#include "player/rig.h"
#include "player/shell/snapshot.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QApplication>
#include <QTest>
#include <ctime>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;
using namespace std::literals;

namespace {

constexpr QSize windowSize(1600, 900);
constexpr double frameMilliseconds = 16;
constexpr double never = std::numeric_limits<double>::infinity();

struct Subject
{
    std::string title;
    QString folder;
    QString walkthrough;
};

double untilPainted(const std::function<void()> &act)
{
    return bestMilliseconds(1, [&] {
        act();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
}

void begin(Rig &rig)
{
    if (rig.window.currentScreen() == player::Screen::Title)
        rig.key(Qt::Key_Return);
    rig.play().skipPresentation();
}

/// To load the pictures of the game's location, and to draw it at the size of the window.
double drawingMilliseconds(const Game &game)
{
    return bestMilliseconds(5, [&] {
        std::ignore = player::snapshot(game.world(), StoryPictures(loadedStoryOf(game.edition())->file.files),
                                       windowSize);
    });
}

/// Each step counts with its best time of several games, and the slowest step is reported.
void measurePlay(const Subject &subject)
{
    const StoryPtr story = storyAt(subject.folder);
    const QStringList lines = commandsIn(subject.folder + u'/' + subject.walkthrough);
    QList<double> hovers(lines.size(), never);
    QList<double> commands(lines.size(), never);
    for (int run = 0; run < 3; ++run) {
        const Home home;
        Rig rig(story, {}, windowSize, Rig::Clock::Wall);
        begin(rig);
        for (qsizetype step = 0; step < lines.size(); ++step) {
            // A player's shortest pause, in which the window draws ahead.
            QTest::qWait(500);
            const Command command = rig.parse(lines[step]);
            const QPoint target = rig.targetOf(command);
            // A frame of an animation that has fallen due meanwhile is no part of the hover.
            std::ignore = untilPainted([] {});
            hovers[step] = std::min(
                hovers[step], untilPainted([&] { QTest::mouseMove(rig.window.windowHandle(), target); }));

            // What a command leads to may show only after its speech.
            const double begun = untilPainted([&] { rig.play().play(command); });
            const double ended = untilPainted([&] { rig.play().skipPresentation(); });
            commands[step] = std::min(commands[step], std::max(begun, ended));
        }
    }

    const double afresh = drawingMilliseconds(Game(story));
    for (const auto &[what, times] : {std::pair{"hover"s, hovers}, std::pair{"command"s, commands}}) {
        const double slowest = std::ranges::max(times);
        report({"The slowest " + what + " of " + subject.title + ", until repainted at 1600 by 900", slowest,
                "ms", "loading and drawing a room", afresh, "16 ms", slowest <= frameMilliseconds});
    }
}

/// Unlike processEvents(), this runs no timer, and so lets the window draw nothing ahead.
void repaint()
{
    for (int round = 0; round < 3; ++round)
        QCoreApplication::sendPostedEvents();
}

/// Takes each exit of the walkthrough with no picture of the next room loaded, and reports the slowest.
void measureColdExits(const Subject &subject)
{
    const Home home;
    Rig rig(storyAt(subject.folder), {}, windowSize, Rig::Clock::Wall);
    begin(rig);

    double slowest = 0;
    double afresh = 0;
    for (const QString &line : commandsIn(subject.folder + u'/' + subject.walkthrough)) {
        const Command command = rig.parse(line);
        const State before = rig.game().state();
        rig.play().play(command);
        rig.play().skipPresentation();
        if (rig.game().state().location == before.location)
            continue;

        double best = never;
        for (int run = 0; run < 3; ++run) {
            // Drawing ahead that has begun must end, and a reload then forgets all pictures.
            QTest::qWait(1000);
            rig.play().restore(before);
            rig.play().reload(storyAt(subject.folder));
            repaint();
            best = std::min(best, bestMilliseconds(1, [&] {
                                rig.play().play(command);
                                rig.play().skipPresentation();
                                repaint();
                            }));
        }
        if (best > slowest) {
            slowest = best;
            afresh = drawingMilliseconds(rig.game());
        }
    }
    report({"The slowest exit of " + subject.title + " with no pause to draw ahead, until repainted", slowest,
            "ms", "loading and drawing that room", afresh, "at most 1.5 times", slowest <= 1.5 * afresh});
}

/// Of all threads, while the event loop runs for \a span.
double processorMilliseconds(std::chrono::seconds span)
{
    QEventLoop loop;
    QTimer::singleShot(span, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measureRest(const Subject &subject)
{
    const double bare = processorMilliseconds(5s);
    const Home home;
    Rig rig(storyAt(subject.folder), {}, windowSize, Rig::Clock::Wall);
    begin(rig);
    // Until the window has drawn ahead, even on a busy machine.
    QTest::qWait(15000);
    const double still = processorMilliseconds(5s);
    report({"Processor time for 5 seconds of a still, silent scene", still, "ms", "an idle event loop", bare,
            "under 1 ms", still < 1});
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const std::array<Subject, 2> subjects{{
        {"Late Checkout", sourcePath(u"stories/late-checkout"_s), u"scenarios/walkthrough.scenario"_s},
        {"Lighthouse", sourcePath(u"stories/lighthouse"_s), u"walkthrough.scenario"_s},
    }};
    measureRest(subjects.front());
    std::ranges::for_each(subjects, measurePlay);
    std::ranges::for_each(subjects, measureColdExits);
}
