#include "benchmarks/firstpaint.h"
#include "game/commandtext.h"
#include "player/rig.h"
#include "player/shell/snapshot.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

constexpr QSize windowSize(1600, 900);
constexpr double frameMilliseconds = 16;
constexpr double never = std::numeric_limits<double>::infinity();

QString storyPath()
{
    return sourcePath(u"stories/lighthouse"_s);
}

struct Launch
{
    double milliseconds = never;
    double megabytes = 0;

    void measure(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        const bool hasPainted = process.waitForReadyRead();
        milliseconds = std::min(milliseconds, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (!hasPainted || !process.waitForFinished() || process.exitCode() != 0)
            qFatal("%s did not open its window.", qPrintable(program));
        megabytes = std::max(megabytes, process.readAll().trimmed().split('\n').back().toDouble());
    }
};

void measureLaunch()
{
    Launch bare;
    Launch story;
    for (int run = 0; run < 7; ++run) {
        bare.measure(QCoreApplication::applicationDirPath() + u"/barewindow"_s, {});
        story.measure(QCoreApplication::applicationFilePath(), {storyPath()});
    }
    report({"From launch to the first paint of The Lighthouse", story.milliseconds, "ms", "a bare Qt window",
            bare.milliseconds, "3 times the baseline", story.milliseconds <= 3 * bare.milliseconds});
    report({"Memory a second later", story.megabytes, "MB", "a bare Qt window", bare.megabytes,
            "under 100 MB", story.megabytes < 100});
}

double untilPainted(const std::function<void()> &act)
{
    return bestMilliseconds(1, [&] {
        act();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
}

/// Each step counts with its best time of several games, and the slowest step is reported.
void measurePlay()
{
    const StoryPtr story = storyAt(storyPath());
    const QStringList lines = commandsIn(storyPath() + u"/walkthrough.scenario"_s);
    QList<double> hovers(lines.size(), never);
    QList<double> commands(lines.size(), never);
    for (int run = 0; run < 4; ++run) {
        const Home home;
        Rig rig(story, {}, windowSize);
        for (qsizetype step = 0; step < lines.size(); ++step) {
            // A player's shortest pause, in which the neighbouring rooms are drawn.
            QTest::qWait(500);
            const Command command = parseCommand(rig.game().world(), splitWords(lines[step]).value()).value();
            const QPoint target = rig.at(lines[step].section(u' ', -1));
            hovers[step] = std::min(
                hovers[step], untilPainted([&] { QTest::mouseMove(rig.window.windowHandle(), target); }));
            commands[step] = std::min(commands[step], untilPainted([&] { rig.play().play(command); }));
        }
    }
    const double afresh = bestMilliseconds(
        5, [&] { std::ignore = player::snapshot(player::Moment::of(Game(story)), windowSize); });
    for (const auto &[what, times] : {std::pair{"hover"_L1, hovers}, std::pair{"command"_L1, commands}}) {
        const double slowest = std::ranges::max(times);
        report({u"The slowest %1 of The Lighthouse, until repainted at 1600 by 900"_s.arg(what).toStdString(),
                slowest, "ms", "loading and drawing a room", afresh, "16 ms", slowest <= frameMilliseconds});
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (argc > 1) {
        QApplication::setStyle(u"Fusion"_s);
        player::Settings settings;
        player::PlayerWindow window(settings);
        window.resize(1280, 820);
        window.openPath(QCoreApplication::arguments().back());
        return reportFirstPaint(window, *window.findChild<player::StageView *>()->viewport());
    }
    const ScratchFolder home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, QFile::encodeName(home.path()));
    measureLaunch();
    measurePlay();
}
