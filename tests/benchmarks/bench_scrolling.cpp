#include "player/rig.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QApplication>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

constexpr QSize stageSize(1920, 1080);
constexpr double aimMilliseconds = 16;
constexpr int frames = 400;

StoryPtr parade()
{
    QHash<QString, QByteArray> art;
    const QDir folder(sourcePath(u"assets/walkingstarter/art"_s));
    for (const QString &name : folder.entryList(QDir::Files))
        art[u"art/"_s + name] = readFile(folder.filePath(name));
    return storyFrom(readFile(sourcePath(u"tests/benchmarks/parade.xml"_s)), art);
}

/// Lowers each of \a times to what its frame has taken, from the game's clock to the finished paint.
void march(QList<double> &times)
{
    const Home home;
    Rig rig(parade(), {}, stageSize);
    if (rig.window.currentScreen() == player::Screen::Title)
        rig.key(Qt::Key_Return);
    rig.window.resize(rig.window.size() + stageSize - rig.part<player::StageView>().viewport()->size());
    // A player's pause, in which the window draws ahead.
    QTest::qWait(3000);
    rig.play().handle(input::Activate{std::get<command::Act>(rig.parse(u"click goal"_s)).target});
    for (double &time : times) {
        time = std::min(time, bestMilliseconds(1, [&] {
                            rig.play().advance(1.0 / 60);
                            QCoreApplication::processEvents();
                            QCoreApplication::processEvents();
                        }));
    }
    if (rig.view().stage.x > -1000 || rig.part<player::StageView>().viewport()->size() != stageSize)
        qFatal("The stage did not scroll at its full size.");
}

/// The least that a frame can cost: every layer is copied once.
double copyingMilliseconds()
{
    QImage screen(stageSize, QImage::Format_RGB32);
    QImage layer(stageSize, QImage::Format_ARGB32_Premultiplied);
    layer.fill(QColor(10, 20, 30, 128));
    return bestMilliseconds(20, [&] {
        QPainter painter(&screen);
        for (int count = 0; count < 5; ++count)
            painter.drawImage(0, 0, layer);
    });
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QList<double> times(frames, std::numeric_limits<double>::infinity());
    for (int run = 0; run < 3; ++run)
        march(times);
    std::ranges::sort(times);
    const double copying = copyingMilliseconds();
    for (const auto &[which, time] : {std::pair("median", times[frames / 2]), {"slowest", times.back()}}) {
        report({std::string("The ") + which
                    + " frame of a room that scrolls at 1920 by 1080, with three parallax layers and five "
                      "walkers",
                time, "ms", "blending five images of that size", copying, "16 ms", time <= aimMilliseconds});
    }
}
