#include "player/inn.h"
#include "player/rig.h"
#include "player/sound/mixer.h"
#include "support/paths.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

#include <numbers>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

Sound steady(qint16 level, int frames, int rate = Mixer::rate)
{
    return {.rate = rate, .samples = QList<qint16>(frames, level)};
}

Sound tone(double hertz)
{
    Sound sound{.rate = 22'050};
    for (int frame = 0; frame < sound.rate; ++frame)
        sound.samples +=
            static_cast<qint16>(20'000 * std::sin(2 * std::numbers::pi * hertz * frame / sound.rate));
    return sound;
}

/// The last sample of the next \a seconds.
int after(Mixer &mixer, double seconds)
{
    std::vector<qint16> samples(static_cast<std::size_t>(seconds * Mixer::rate) * Mixer::channels);
    mixer.mix(samples);
    return samples.back();
}

/// How often a recording swings from far below the middle to far above it.
int swingsIn(const QByteArray &recording)
{
    int swings = 0;
    bool isLow = false;
    for (const qint16 sample :
         std::span(reinterpret_cast<const qint16 *>(recording.constData()), recording.size() / 2)) {
        swings += isLow && sample > 5000 ? 1 : 0;
        isLow = sample < -5000 || (isLow && sample <= 5000);
    }
    return swings;
}

} // namespace

class TestSpeaker : public QObject
{
    Q_OBJECT

private slots:
    void effectsAddUpAndEnd()
    {
        Mixer mixer;
        mixer.play(steady(1000, 8000, 8000), Channel::Effects);
        mixer.play(steady(400, Mixer::rate / 2), Channel::Effects, 0.5);
        QCOMPARE(after(mixer, 0.4), 1200);
        mixer.setVolume(0.5);
        QCOMPARE(after(mixer, 0.55), 500);
        QCOMPARE(after(mixer, 0.1), 0);
        QVERIFY(mixer.isSilent());
    }

    void loudSumsAreClipped()
    {
        Mixer mixer;
        mixer.play(steady(30'000, 999), Channel::Effects);
        mixer.play(steady(30'000, 999), Channel::Voice);
        QCOMPARE(after(mixer, 0.01), 32'767);
    }

    void musicLoopsAndCrossFades()
    {
        Mixer mixer;
        mixer.play(steady(1000, 10), Channel::Music);
        QCOMPARE(after(mixer, 5), 1000);
        mixer.play(steady(3000, 10), Channel::Music);
        QVERIFY(std::abs(after(mixer, Mixer::crossFadeSeconds / 2) - 2000) < 20);
        QCOMPARE(after(mixer, 5), 3000);
        mixer.stop(Channel::Music);
        QCOMPARE(after(mixer, 5), 0);
        QVERIFY(mixer.isSilent());
    }

    void soundComesOut()
    {
        if (QStandardPaths::findExecutable(u"pulseaudio"_s).isEmpty())
            QSKIP("PulseAudio is not installed.");
        QCoreApplication::addLibraryPath(QFileInfo(programPath()).path() + u"/../lib/latchkey"_s);
        const Home home;
        const QString socket = home.folder().path(u"socket"_s);
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, QFile::encodeName(home.folder().path()));
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(socket));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");

        QProcess server;
        QProcess recorder;
        const auto stop = qScopeGuard([&] {
            for (QProcess *process : {&recorder, &server}) {
                process->kill();
                process->waitForFinished();
            }
        });
        // A sink that rewinds takes back samples that the recorder has already been given as silence.
        server.start(u"pulseaudio"_s,
                     {u"-n"_s, u"--exit-idle-time=-1"_s, u"--use-pid-file=no"_s, u"--realtime=no"_s,
                      u"--high-priority=no"_s, u"--load=module-null-sink sink_name=out norewinds=1"_s,
                      u"--load=module-native-protocol-unix auth-anonymous=1 socket="_s + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(socket)
                                     && QProcess::execute(u"pactl"_s, {u"set-default-sink"_s, u"out"_s}) == 0,
                                 30'000);
        recorder.start(u"parec"_s, {u"--device=out.monitor"_s, u"--format=s16ne"_s, u"--channels=1"_s,
                                    u"--latency-msec=50"_s});
        QVERIFY(recorder.waitForReadyRead());

        Rig rig(room(R"(<hitboxes><hitbox id="fork" width="99" height="99" eventClick="hum"/></hitboxes>
                        <events><hum><playSound>a.wav</playSound></hum></events>)",
                     {}, {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolume(1);
        QVERIFY(rig.playByMouse(u"click fork"_s));
        QByteArray recording;
        QTRY_VERIFY_WITH_TIMEOUT(swingsIn(recording.append(recorder.readAll())) >= 400, 30'000);
        QTest::qWait(1000);
        QVERIFY(swingsIn(recording + recorder.readAll()) <= 450);
    }
};

QTEST_MAIN(TestSpeaker)
#include "tst_speaker.moc"
