#include "player/sound/mixer.h"
#include "player/soundserver.h"
#include "support/benchmark.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <sndfile.hh>

using namespace latchkey::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using latchkey::player::Mixer;

namespace {

constexpr int musicSeconds = 600;

/// Noise, which makes the largest file.
void writeMusic(const QString &path)
{
    SndfileHandle file(qPrintable(path), SFM_WRITE, SF_FORMAT_OGG | SF_FORMAT_VORBIS, Mixer::channels,
                       Mixer::rate);
    QRandomGenerator random(1);
    std::vector<short> second(std::size_t{Mixer::rate} * Mixer::channels);
    for (int written = 0; written < musicSeconds; ++written) {
        std::ranges::generate(second, [&] { return static_cast<short>(random.bounded(-16'000, 16'000)); });
        file.writef(second.data(), Mixer::rate);
    }
}

/// It changes rooms twenty times, five times a second, and then stays.
QString writeStory(const ScratchFolder &folder, bool hasMusic)
{
    const QString room = uR"(location %1 eventEnter leave %3 {
        event leave { require "changes < 20"
                      set changes "changes + 1"
                      wait 0.2
                      goto %2 }
    }
    )"_s;
    const auto music = [&](const QString &name) {
        return hasMusic ? u"music %1.ogg"_s.arg(name) : QString();
    };
    const QString text = u"variable changes 0\n"_s + room.arg(u"hall"_s, u"yard"_s, music(u"hall"_s))
                         + room.arg(u"yard"_s, u"hall"_s, music(u"yard"_s));
    return folder.write(hasMusic ? u"loud.story"_s : u"silent.story"_s, text.toUtf8());
}

/// Reads the device's pipe until the whole piece has come out of it.
void listen(const QString &path)
{
    QFile pipe(path);
    if (!pipe.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        qFatal("The sound server has no pipe.");
    const QDeadlineTimer deadline(2 * musicSeconds * 1s);
    std::array<qint16, 1024> block{};
    for (qint64 heard = 0; heard < qint64{musicSeconds} * Mixer::rate;) {
        if (deadline.hasExpired() || pipe.read(reinterpret_cast<char *>(block.data()), sizeof block) <= 0)
            qFatal("The music did not play to its end.");
        heard += std::ranges::count_if(block, [](qint16 sample) { return sample != 0; });
        // The server fills in silence when it is read faster than the player mixes.
        if (block.back() == 0)
            QThread::usleep(200);
    }
}

/// Of the player at its peak, and of its children without the libraries that they share with it.
double megabytesOf(const QProcess &player)
{
    const QDir process(u"/proc/%1"_s.arg(player.processId()));
    double megabytes = peakMegabytes(player.processId());
    for (const QString &thread : QDir(process.filePath(u"task"_s)).entryList({u"[0-9]*"_s})) {
        const QByteArray children = readFile(process.filePath(u"task/%1/children"_s.arg(thread)));
        for (const QString &child : QString::fromLatin1(children).split(u' ', Qt::SkipEmptyParts))
            megabytes += privateMegabytes(child.toLongLong());
    }
    return megabytes;
}

double play(const QString &story, const std::function<void()> &afterTheChanges)
{
    QProcess player;
    player.start(programPath(), {u"play"_s, story});
    QThread::sleep(5);
    afterTheChanges();
    const double megabytes = megabytesOf(player);
    player.kill();
    player.waitForFinished();
    return megabytes;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (!SoundServer::isInstalled())
        return EXIT_SUCCESS;
    const ScratchFolder home;
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path(u"data"_s)));
    SoundServer server(home);
    const QString pipe = home.path(u"pipe"_s);
    if (!server.start() || !SoundServer::plugInPipe(pipe, Mixer::rate))
        qFatal("The sound server did not start.");
    writeMusic(home.path(u"hall.ogg"_s));
    QFile::copy(home.path(u"hall.ogg"_s), home.path(u"yard.ogg"_s));

    const double silent = play(writeStory(home, false), [] {});
    const double loud = play(writeStory(home, true), [&] { listen(pipe); });
    report({"Memory for ten minutes of Ogg, played to the end after twenty quick changes of room", loud, "MB",
            "the story without music", silent, "under 100 MB", loud < 100});
}
