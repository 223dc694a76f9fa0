#include "media/sound.h"

#include "files/files.h"
#include "media/format.h"
#include "media/mp3.h"
#include "media/soundfile.h"
#include "media/swf/swfsound.h"
#include "media/tr.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace latchkey {

using namespace media;

namespace {

Sound decode(const QByteArray &content, Reading reading)
{
    switch (formatOf(content)) {
    case Format::Swf:
        return swf::readSound(content, reading);
    case Format::Mp3:
        return decodeMp3(content, reading);
    case Format::Wav:
    case Format::Ogg:
        return decodeSoundFile(content, reading);
    default:
        throw Refusal{content.isEmpty() ? Tr::tr("The file is empty.")
                                        : Tr::tr("It is not a WAV, MP3, Ogg or SWF.")};
    }
}

Result<Sound> read(const Files &files, const QString &name, Reading reading)
{
    return files.read(name).and_then([&](const QByteArray &content) {
        return attempt([&] { return decode(content, reading); }).map_error([&](const QString &cause) {
            return Tr::tr("The sound \"%1\" cannot be played: %2").arg(name, cause);
        });
    });
}

} // namespace

std::chrono::milliseconds Sound::duration() const
{
    return std::chrono::milliseconds(samples.size() / channels * 1000 / rate);
}

QByteArray Sound::toWav() const
{
    constexpr quint16 pcm = 1;
    constexpr quint32 formatBytes = 16;
    constexpr quint32 headerBytes = 36;
    const auto dataBytes = quint32(samples.size() * sizeof(qint16));
    const auto frameBytes = quint16(channels * sizeof(qint16));

    QByteArray wav;
    QDataStream out(&wav, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << headerBytes + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << formatBytes << pcm << quint16(channels) << quint32(rate) << quint32(rate * frameBytes)
        << frameBytes << quint16(16);
    out.writeRawData("data", 4);
    out << dataBytes;

    wav.resize(wav.size() + dataBytes);
    if (!samples.isEmpty())
        qToLittleEndian<qint16>(samples.constData(), samples.size(), wav.end() - dataBytes);
    return wav;
}

Result<Sound> loadSound(const Files &files, const QString &name)
{
    return read(files, name, Reading::Whole);
}

Result<void> probeSound(const Files &files, const QString &name)
{
    return read(files, name, Reading::Probe).map([](const Sound &) {});
}

} // namespace latchkey
