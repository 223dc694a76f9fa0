#include "player/inn.h"
#include "player/rig.h"
#include "player/sound/mixer.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <numbers>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

std::shared_ptr<SoundStream> steady(qint16 level, int frames, int rate = Mixer::rate)
{
    return std::make_shared<DecodedSound>(Sound{.rate = rate, .samples = QList<qint16>(frames, level)});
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

/// A PulseAudio server of the test's own, and a recording of what it plays.
class SoundServer
{
public:
    explicit SoundServer(const Home &home)
        : m_socket(home.folder().path(u"socket"_s))
    {
        QCoreApplication::addLibraryPath(QFileInfo(programPath()).path() + u"/../lib/latchkey"_s);
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, QFile::encodeName(home.folder().path()));
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_socket));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }
    ~SoundServer() { stop(); }
    Q_DISABLE_COPY_MOVE(SoundServer)

    /// It has no device yet.
    [[nodiscard]] bool start()
    {
        m_server.start(u"pulseaudio"_s,
                       {u"-n"_s, u"--exit-idle-time=-1"_s, u"--use-pid-file=no"_s, u"--realtime=no"_s,
                        u"--high-priority=no"_s,
                        u"--load=module-native-protocol-unix auth-anonymous=1 socket="_s + m_socket});
        return QTest::qWaitFor([this] { return QFileInfo::exists(m_socket) && control({u"info"_s}); },
                               patience);
    }

    void stop()
    {
        for (QProcess *process : {&m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
        QFile::remove(m_socket);
    }

    /// Begins a new recording.
    [[nodiscard]] bool plugIn()
    {
        // A sink that rewinds takes back samples that the recorder has already been given as silence.
        if (!control({u"load-module"_s, u"module-null-sink"_s, u"sink_name=out"_s, u"norewinds=1"_s}))
            return false;
        m_recording.clear();
        m_recorder.start(u"parec"_s, {u"--device=out.monitor"_s, u"--format=s16ne"_s, u"--channels=1"_s,
                                      u"--latency-msec=50"_s});
        return m_recorder.waitForReadyRead();
    }

    [[nodiscard]] bool unplug()
    {
        m_recorder.kill();
        return m_recorder.waitForFinished() && control({u"unload-module"_s, u"module-null-sink"_s});
    }

    [[nodiscard]] int swings() { return swingsIn(m_recording.append(m_recorder.readAll())); }
    [[nodiscard]] bool hears(int least)
    {
        return QTest::qWaitFor([&] { return swings() >= least; }, patience);
    }

private:
    static constexpr int patience = 60'000;

    static bool control(const QStringList &arguments)
    {
        QProcess process;
        process.start(u"pactl"_s, arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }

    QString m_socket;
    QProcess m_server;
    QProcess m_recorder;
    QByteArray m_recording;
};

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
        const Home home;
        SoundServer server(home);
        QVERIFY(server.start() && server.plugIn());

        Rig rig(room(R"(<hitboxes><hitbox id="fork" width="99" height="99" eventClick="hum"/></hitboxes>
                        <events><hum><playSound>a.wav</playSound></hum></events>)",
                     {}, {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolume(1);
        QVERIFY(rig.playByMouse(u"click fork"_s));
        QVERIFY(server.hears(400));
        // Long enough for the device to be closed, so that the next sound opens it again.
        QTest::qWait(3000);
        QVERIFY(server.swings() <= 450);
        QVERIFY(rig.playByMouse(u"click fork"_s));
        QVERIFY(server.hears(800));
    }

    void musicWaitsForADevice()
    {
        if (QStandardPaths::findExecutable(u"pulseaudio"_s).isEmpty())
            QSKIP("PulseAudio is not installed.");
        const Home home;
        SoundServer server(home);
        Rig rig(storyFrom(R"(<story><locations><location id="a" music="a.wav"/></locations></story>)",
                          {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolume(1);
        // Each outage is longer than the three seconds after which Qt tries again, once.
        constexpr int outage = 4000;
        QTest::qWait(outage);
        QVERIFY(server.start() && server.plugIn() && server.hears(400));

        server.stop();
        QTest::qWait(outage);
        QVERIFY(server.start() && server.plugIn() && server.hears(400));

        QVERIFY(server.unplug());
        QTest::qWait(outage);
        QVERIFY(server.plugIn() && server.hears(400));
    }
};

QTEST_MAIN(TestSpeaker)
#include "tst_speaker.moc"
