#include "media/files/folderfiles.h"
#include "media/files/memoryfiles.h"
#include "media/files/packfiles.h"
#include "media/mediasupport.h"
#include "media/sound/soundstream.h"
#include "media/swfbuilder.h"
#include "support/paths.h"
#include "support/results.h"
#include "support/scratchfolder.h"

#include <QRandomGenerator>
#include <QTest>

#include <sndfile.h>

#include <cmath>

using namespace latchkey;
using namespace latchkey::test;
using namespace latchkey::test::swf;

namespace {

using Samples = QList<qint16>;

constexpr int rate = 22'050;

float tone(qsizetype frame)
{
    return 0.5F * std::sin(float(frame) / 10);
}

/// A second of the tone.
QByteArray recorded(int format, int channels, int samplerate = rate)
{
    const ScratchFolder folder;
    SF_INFO info = {.samplerate = samplerate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(qPrintable(folder.path("tone")), SFM_WRITE, &info);
    for (int frame = 0; frame < samplerate; ++frame)
        sf_writef_float(file, std::vector(channels, tone(frame)).data(), 1);
    sf_close(file);
    return readFile(folder.path("tone"));
}

QByteArray noise(qsizetype bytes)
{
    QByteArray data(bytes, 0);
    std::ranges::generate(data, QRandomGenerator(1));
    return data;
}

Samples rest(SoundStream &stream)
{
    Samples samples;
    for (Sound piece = stream.next(); !piece.samples.isEmpty(); piece = stream.next())
        samples += piece.samples;
    return samples;
}

constexpr int vorbis = int(SF_FORMAT_OGG) | SF_FORMAT_VORBIS;
constexpr int opus = int(SF_FORMAT_OGG) | SF_FORMAT_OPUS;
constexpr int flac = int(SF_FORMAT_FLAC) | SF_FORMAT_PCM_16;
constexpr int mp3 = int(SF_FORMAT_MPEG) | SF_FORMAT_MPEG_LAYER_III;

// The byte that gives a sound's codec, rate, sample size and channels.
constexpr int pcm8 = 0x08;
constexpr int pcm16 = 0x3A;
constexpr int adpcm = 0x1A;
constexpr int mp3InSwf = 0x2A;
constexpr int stereo = 1;

QByteArray defineSound(int id, int format, int count, const QByteArray &data)
{
    return tag(14, u16(id) + u8(format) + u32(count) + data);
}

QByteArray stream(int format, const QByteArrayList &blocks)
{
    QByteArray tags = tag(45, u8(0) + u8(format) + u16(0));
    for (const QByteArray &block : blocks)
        tags += tag(19, block) + showFrame();
    return tags;
}

} // namespace

class SoundsTest : public QObject
{
    Q_OBJECT

private slots:
    void decodesFiles_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("channels");
        const auto wav = [](int encoding, int channels) {
            return recorded(SF_FORMAT_WAV | encoding, channels);
        };
        QTest::newRow("8 bits") << wav(SF_FORMAT_PCM_U8, 1) << 1;
        QTest::newRow("24 bits") << wav(SF_FORMAT_PCM_24, 2) << 2;
        QTest::newRow("float") << wav(SF_FORMAT_FLOAT, 2) << 2;
        QTest::newRow("six channels") << wav(SF_FORMAT_PCM_16, 6) << 1;
        QTest::newRow("Ogg") << recorded(vorbis, 2) << 2;
        QTest::newRow("FLAC") << recorded(flac, 2) << 2;
        QTest::newRow("FLAC after a tag")
            << "ID3\3" + QByteArray(5, 0) + u8(20) + QByteArray(20, 0) + recorded(flac, 1) << 1;
        QTest::newRow("MP3 after zeros") << QByteArray(100'000, 0) + recorded(mp3, 1) << 1;
        QTest::newRow("MP3 after spaces") << QByteArray(417, ' ') + recorded(mp3, 1) << 1;
        QTest::newRow("MP3") << recorded(mp3, 1) << 1;
        QTest::newRow("MP3 after a tag and padding")
            << "ID3\3" + QByteArray(5, 0) + u8(20) + QByteArray(300, 0) + recorded(mp3, 2) << 2;
    }

    void decodesFiles()
    {
        QFETCH(QByteArray, content);
        QFETCH(int, channels);
        const Result<Sound> sound = soundOf(content);
        VERIFY_SUCCEEDS(sound);
        QCOMPARE(sound->rate, rate);
        QCOMPARE(sound->channels, channels);
        QCOMPARE(sound->duration().count(), 1000);
        for (qsizetype frame = 2000; frame < 2100; ++frame)
            QCOMPARE_LT(std::abs(sound->samples[frame * channels] / 32768.0 - tone(frame)), 0.05);
        VERIFY_SUCCEEDS(probeSound(MemoryFiles({{"a", content}}), "a"));
    }

    void playsEveryPart_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray link = recorded(vorbis, 1);
        QTest::newRow("one Ogg twice") << link + link;
        QTest::newRow("Vorbis and Opus") << link + recorded(opus, 2, 48'000);
        QTest::newRow("stereo and mono") << recorded(vorbis, 2, 8000) + link;
    }

    void playsEveryPart()
    {
        QFETCH(QByteArray, content);
        const Sound sound = soundOf(content).value();
        QCOMPARE_LE(std::abs(sound.duration().count() - 2000), 2);
        QCOMPARE_GT(std::ranges::max(sound.samples.last(1000)), 12'000);
        QCOMPARE(openSound(MemoryFiles({{"a", content}}), "a").value()->duration().count(), 2000);
    }

    void streamsInPieces_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("long WAV") << Sound{.samples = Samples(1'000'000, 7)}.toWav();
        QTest::newRow("chained Ogg") << recorded(vorbis, 2).repeated(2);
        QTest::newRow("MP3") << recorded(mp3, 2);
        QTest::newRow("MP3 in an SWF")
            << movie(1, defineSound(1, mp3InSwf, 20'000, u16(1000) + recorded(mp3, 1)));
    }

    void streamsInPieces()
    {
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        folder.write("story/a", content);
        VERIFY_SUCCEEDS(writePack(FolderFiles(folder.path("story")), {"a"}, folder.path("story.zip")));
        const Samples whole = soundOf(content).value().samples;
        // Each outlives the files that it came from.
        const std::array streams = {
            openSound(FolderFiles(folder.path("story")), "A").value(),
            openSound(*PackFiles::open(folder.path("story.zip")).value(), "A").value()};
        for (const std::unique_ptr<SoundStream> &sound : streams) {
            QCOMPARE_LE(sound->next().samples.size(), 8192);
            for (int round = 0; round < 2; ++round) {
                sound->rewind();
                QVERIFY(rest(*sound) == whole);
            }
        }
    }

    void playsTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        const QByteArray chain = referenceMedia("chain.ogg");
        const qsizetype second = chain.lastIndexOf(QByteArray("OggS\0\2", 6));
        const auto lengthOf = [](const QByteArray &content) {
            return soundOf(content).value().duration().count();
        };
        QCOMPARE_LE(
            std::abs(lengthOf(chain) - lengthOf(chain.first(second)) - lengthOf(chain.sliced(second))), 2);
        const QByteArray padded = referenceMedia("zeropad.mp3");
        QCOMPARE(lengthOf(padded), lengthOf(padded.sliced(padded.indexOf('\xFF'))));
    }

    void writesAWav()
    {
        const Sound sound = {.rate = 8000, .channels = 2, .samples = {1, -2, 32767, -32768}};
        QCOMPARE(sound.toWav(), "RIFF" + u32(44) + "WAVEfmt " + u32(16) + u16(1) + u16(2) + u32(8000)
                                    + u32(32'000) + u16(4) + u16(16) + "data" + u32(8)
                                    + QByteArray::fromHex("0100 feff ff7f 0080"));
        QCOMPARE(soundOf(sound.toWav()).value().samples, sound.samples);
    }

    void decodesSwf_data()
    {
        QTest::addColumn<QByteArray>("tags");
        QTest::addColumn<Samples>("samples");
        const QByteArray two = defineSound(1, pcm16, 1, u16(11)) + defineSound(2, pcm16, 1, u16(22));
        // From 100 with a step of 7: up by 7 + 3 + 1, then with a step of 16 down by 4 + 2.
        const QByteArray packet =
            Bits().add(2, 2).add(100, 16).add(0, 6).add(0b0111, 4).add(0b1001, 4).bytes();
        QTest::newRow("8 bits") << defineSound(1, pcm8, 3, QByteArray::fromHex("0080ff"))
                                << Samples{-32768, 0, 32512};
        QTest::newRow("cut to its count")
            << defineSound(1, pcm16 | stereo, 1, u16(1) + u16(-2) + u16(3) + u16(4)) << Samples{1, -2};
        QTest::newRow("no samples") << defineSound(1, pcm16, 0, {}) << Samples();
        QTest::newRow("first defined") << two << Samples{11};
        QTest::newRow("first started")
            << two + tag(15, u16(1) + u8(0x20)) + sprite(3, tag(15, u16(2) + u8(0))) << Samples{22};
        QTest::newRow("ADPCM") << defineSound(1, adpcm, 3, packet) << Samples{100, 111, 105};
        QTest::newRow("ADPCM stream")
            << stream(adpcm, {packet, packet}) << Samples{100, 111, 105, 100, 111, 105};
        QTest::newRow("stream in a sprite")
            << stream(pcm8, {}) + sprite(1, stream(pcm16, {u16(1), u16(2)})) << Samples{1, 2};
    }

    void decodesSwf()
    {
        QFETCH(QByteArray, tags);
        QFETCH(Samples, samples);
        const Sound sound = soundOf(withZlib(movie(1, tags))).value();
        QCOMPARE(sound.samples, samples);
        QCOMPARE(sound.rate, rate);
    }

    void decodesMp3InSwf()
    {
        const QByteArray frames = recorded(mp3, 1);
        const Samples whole = soundOf(frames).value().samples;
        QCOMPARE(soundOf(movie(1, defineSound(1, mp3InSwf, 500, u16(1000) + frames))).value().samples,
                 whole.mid(1000, 500));
        QCOMPARE(soundOf(movie(1, stream(mp3InSwf, {u32(0) + frames.left(700), u32(0) + frames.mid(700)})))
                     .value()
                     .samples,
                 whole);
    }

    /// This suite has no QGuiApplication, just as `latchkey check` need not have one.
    void probesPicturesWithoutFonts()
    {
        const QByteArray field = tag(37, u16(1) + rect(cells(0)) + u8(0x80) + u16(0) + "text" + u8(0));
        const MemoryFiles files({{"a.svg", "<svg width='10' height='10'><text>Text</text></svg>"},
                                 {"a.swf", movie(1, field + place(1, 1))},
                                 {"a.png", encoded(stripes({Qt::red}), "png")}});
        for (const QString &path : files.list())
            QCOMPARE(probePicture(files, path).value().stageSize, QSize(10, 10));
    }

    void convertsAPartToTheFormatOfTheFirst()
    {
        const Sound rightOnly{.rate = 10, .channels = 2, .samples = {0, 100, 0, 200}};
        QCOMPARE(rightOnly.samplesAs({.rate = 20, .channels = 1}), Samples({50, 75, 100, 100}));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const QString tooLong = "sound length limit of 30 minutes";
        const QByteArray silentSecond = (QByteArray::fromHex("ffe318c0") + QByteArray(68, 0)).repeated(14);
        QTest::newRow("empty") << QByteArray() << "\"art\" cannot be played: The file is empty";
        QTest::newRow("picture") << encoded(stripes({Qt::red}), "png") << "not a WAV";
        QTest::newRow("noise") << QByteArray(3, 0) + noise(2'000'000) << "not a WAV";
        QTest::newRow("cut WAV") << Sound().toWav().left(20) << "damaged";
        QTest::newRow("unfinished WAV") << Sound().toWav() + QByteArray(50'000, 1) << "damaged";
        QTest::newRow("cut MP3") << recorded(mp3, 1).left(10) << "damaged";
        QTest::newRow("silent SWF") << movie(1, box(1, Qt::red)) << "without a sound";
        QTest::newRow("Nellymoser") << movie(1, defineSound(1, 0x6A, 1, "a")) << "Nellymoser";
        QTest::newRow("long WAV") << Sound{.rate = 10, .samples = Samples(18'001)}.toWav() << tooLong;
        QTest::newRow("long MP3") << silentSecond.repeated(1900) << tooLong;
        QTest::newRow("long PCM") << movie(1, stream(0x00, {QByteArray(10'000'000, 0)})) << tooLong;
        QTest::newRow("long ADPCM") << movie(1, stream(0x12, {QByteArray(3'000'000, 0)})) << tooLong;
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        VERIFY_FAILS(soundOf(content), words);
    }
};

QTEST_GUILESS_MAIN(SoundsTest)
#include "tst_sounds.moc"
