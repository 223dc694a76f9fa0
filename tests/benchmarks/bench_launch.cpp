#include "support/benchmark.h"
#include "support/paths.h"
#include "support/scratchfolder.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThread>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

struct Launches
{
    QString program;
    QStringList arguments;
    double milliseconds = std::numeric_limits<double>::infinity();
    double megabytes = 0;

    void measure(const QString &platform)
    {
        const ScratchFolder home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name : {u"XDG_CONFIG_HOME"_s, u"XDG_DATA_HOME"_s})
            environment.insert(name, home.path());
        environment.insert(u"QT_PLUGIN_PATH"_s, QCoreApplication::applicationDirPath());
        QProcess process;
        process.setProcessEnvironment(environment);

        milliseconds = std::min(milliseconds, bestMilliseconds(1, [&] {
                                    process.start(program, arguments
                                                               + QStringList{u"-platform"_s, platform,
                                                                             u"-plugin"_s, u"paintprobe"_s});
                                    if (!process.waitForReadyRead())
                                        qFatal("%s did not open its window.", qPrintable(program));
                                }));
        if (megabytes == 0) {
            // By then its work in the background is done.
            QThread::sleep(1);
            megabytes = peakMegabytes(process.processId());
        }
        process.kill();
        process.waitForFinished();
    }
};

void measureLaunch(const std::string &title, const QString &folder, const QString &platform)
{
    const QString here = QCoreApplication::applicationDirPath();
    Launches bare{here + u"/barewindow"_s};
    Launches story{here + u"/../bin/latchkey"_s, {u"play"_s, sourcePath(folder)}};
    for (int run = 0; run < 25; ++run) {
        bare.measure(platform);
        story.measure(platform);
    }
    // Offscreen, a bare window has no display to wait for.
    const int aim = platform == u"offscreen" ? 3 : 2;
    report({"From launch to the first paint of " + title + " (" + platform.toStdString() + ")",
            story.milliseconds, "ms", "a bare Qt window", bare.milliseconds,
            std::to_string(aim) + " times the baseline", story.milliseconds <= aim * bare.milliseconds});
    report({"Memory a second later", story.megabytes, "MB", "a bare Qt window", bare.megabytes,
            "under 100 MB", story.megabytes < 100});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList platforms{u"offscreen"_s};
    if (!qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms.prepend(u"xcb"_s);
    for (const QString &platform : std::as_const(platforms)) {
        measureLaunch("Late Checkout", u"stories/late-checkout"_s, platform);
        measureLaunch("Lighthouse", u"stories/lighthouse"_s, platform);
    }
}
