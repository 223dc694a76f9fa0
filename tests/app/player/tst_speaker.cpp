#include "player/rig.h"
#include "player/sound/mixer.h"
#include "player/soundserver.h"
#include "support/inn.h"
#include "support/stories.h"

#include <QTest>
#include <cmath>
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
        mixer.setVolume(Channel::Effects, 0.5);
        QCOMPARE(after(mixer, 0.55), 500);
        QCOMPARE(after(mixer, 0.1), 0);
        QVERIFY(mixer.isSilent());
    }

    void eachChannelHasItsVolume()
    {
        Mixer mixer;
        mixer.setVolume(Channel::Voice, 0.5);
        mixer.play(steady(1000, 9999), Channel::Effects);
        mixer.play(steady(400, 9999), Channel::Voice);
        QCOMPARE(after(mixer, 0.01), 1200);
        mixer.setVolume(Channel::Effects, 0);
        QCOMPARE(after(mixer, 0.01), 200);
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
        if (!SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        const Home home;
        SoundServer server(home.folder());
        QVERIFY(server.start() && server.plugIn());

        Rig rig(room(R"(<hitboxes><hitbox id="fork" width="99" height="99" eventClick="hum"/></hitboxes>
                        <events><hum><playSound>a.wav</playSound></hum></events>)",
                     {}, {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolumes({});
        QVERIFY(rig.playByMouse(u"click fork"_s));
        QVERIFY(server.hears(400));
        // Long enough for the device to be closed, so that the next sound opens it again.
        QTest::qWait(3000);
        QVERIFY(server.swings() <= 450);
        QVERIFY(rig.playByMouse(u"click fork"_s));
        QVERIFY(server.hears(800));
    }

    void aRecordingIsHeardWhileMusicIsOff()
    {
        if (!SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        const Home home;
        SoundServer server(home.folder());
        QVERIFY(server.start() && server.plugIn());

        Rig rig(storyFrom(
            R"(<story><config><language>en</language></config><locations><location id="a" music="a.wav"><hitboxes>
                             <hitbox id="fork" width="99" height="99"><description>Hum.</description></hitbox>
                             </hitboxes></location></locations></story>)",
            {{u"a.wav"_s, tone(3000).toWav()},
             {u"voices/en/lines.jsonl"_s, R"({"name": "hum", "speaker": "", "text": "Hum."})"},
             {u"voices/en/hum.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolumes({.music = 0, .effects = 0});
        rig.click(rig.at(u"fork"_s));
        QVERIFY(server.hears(400));
        QVERIFY(server.swings() <= 450);
    }

    void theTitleHasItsMusic()
    {
        if (!SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        const Home home;
        SoundServer server(home.folder());
        QVERIFY(server.start() && server.plugIn());

        Rig rig(
            room({}, "<config><titleMusic>a.wav</titleMusic></config>", {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolumes({});
        QCOMPARE(rig.window.currentScreen(), Screen::Title);
        QVERIFY(server.hears(400));
    }

    void musicWaitsForADevice()
    {
        if (!SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        const Home home;
        SoundServer server(home.folder());
        Rig rig(storyFrom(R"(<story><locations><location id="a" music="a.wav"/></locations></story>)",
                          {{u"a.wav"_s, tone(440).toWav()}}));
        rig.settings.setVolumes({});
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
