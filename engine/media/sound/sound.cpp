#include "media/sound/sound.h"

#include "media/files/files.h"
#include "media/format.h"
#include "media/medialimits.h"
#include "media/sound/mp3.h"
#include "media/sound/soundfile.h"
#include "media/swf/swfsound.h"
#include "media/tr.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <cmath>
#include <numeric>

namespace latchkey {

using namespace media;

namespace {

/// Some programs put an MP3's ID3 tag in front of a FLAC.
bool isTaggedFlac(QIODevice &file)
{
    constexpr qint64 headerBytes = 10;
    const QByteArray header = file.peek(headerBytes);
    qint64 tagBytes = 0;
    for (const char digit : header.right(4))
        tagBytes = tagBytes << 7 | (digit & 0x7F);
    const bool isFlac = header.startsWith("ID3") && headerBytes + tagBytes < file.size()
                        && file.seek(headerBytes + tagBytes) && file.peek(4) == "fLaC";
    file.seek(0);
    return isFlac;
}

/// libsndfile would decode such a WAV too, but let libmpg123 print its complaints.
bool wrapsMp3(QIODevice &file)
{
    const QByteArray header = file.peek(22);
    return header.mid(12, 4) == "fmt " && header.endsWith(QByteArrayView("\x55\0", 2));
}

std::unique_ptr<SoundStream> open(std::unique_ptr<QIODevice> file, Reading reading)
{
    constexpr qint64 signatureBytes = 16;
    switch (formatOf(file->peek(signatureBytes))) {
    case Format::Swf:
        return swf::openSound(file->readAll(), reading);
    case Format::Mp3:
        return isTaggedFlac(*file) ? openSoundFile(std::move(file)) : openMp3(std::move(file));
    case Format::Wav:
        return wrapsMp3(*file) ? openMp3(std::move(file)) : openSoundFile(std::move(file));
    case Format::Flac:
    case Format::Ogg:
        return openSoundFile(std::move(file));
    case Format::Unknown:
        if (isPaddedMp3(*file))
            return openMp3(std::move(file));
        [[fallthrough]];
    default:
        throw Refusal{file->size() == 0 ? Tr::tr("The file is empty.")
                                        : Tr::tr("It is not a WAV, FLAC, MP3, Ogg or SWF.")};
    }
}

/// Opens the sound and returns the result of \a use on its stream. A Refusal becomes a failure that quotes
/// the name.
template <typename Use>
auto withStream(const Files &files, const QString &name, Reading reading, const Use &use)
{
    return files.stream(name).and_then([&](std::unique_ptr<QIODevice> file) {
        return attempt([&] { return use(open(std::move(file), reading)); })
            .map_error([&](const QString &cause) {
                return Tr::tr("The sound \"%1\" cannot be played: %2").arg(name, cause);
            });
    });
}

Sound decodeAll(std::unique_ptr<SoundStream> stream)
{
    Sound sound = stream->next();
    for (Sound piece = stream->next(); !piece.samples.isEmpty(); piece = stream->next()) {
        sound.samples += piece.samplesAs(sound);
        checkSoundLength(sound.samples.size(), sound.rate, sound.channels);
    }
    return sound;
}

} // namespace

std::chrono::milliseconds Sound::duration() const
{
    return std::chrono::milliseconds(samples.size() / channels * 1000 / rate);
}

QList<qint16> Sound::samplesAs(const Sound &model) const
{
    if (rate == model.rate && channels == model.channels)
        return samples;
    const qsizetype frames = samples.size() / channels;
    const auto levelAt = [&](qsizetype frame, int side) {
        const qint16 *levels = samples.constData() + std::min(frame, frames - 1) * channels;
        return model.channels == 1 ? std::midpoint<double>(levels[0], levels[channels - 1])
                                   : levels[side % channels];
    };
    const double pace = double(rate) / model.rate;
    const qint64 count =
        std::min<qint64>(qRound64(double(frames) / pace), limits::soundSamples / model.channels + 1);
    QList<qint16> converted;
    for (qint64 frame = 0; frame < count; ++frame) {
        const auto from = qsizetype(double(frame) * pace);
        for (int side = 0; side < model.channels; ++side)
            converted += qint16(
                std::lerp(levelAt(from, side), levelAt(from + 1, side), double(frame) * pace - double(from)));
    }
    return converted;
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

Result<std::unique_ptr<SoundStream>> openSound(const Files &files, const QString &name)
{
    return withStream(files, name, Reading::Whole,
                      [](std::unique_ptr<SoundStream> stream) { return stream; });
}

Result<Sound> loadSound(const Files &files, const QString &name)
{
    return withStream(files, name, Reading::Whole, decodeAll);
}

Result<void> probeSound(const Files &files, const QString &name)
{
    return withStream(files, name, Reading::Probe, [](const auto &) { return true; }).map([](bool) {});
}

} // namespace latchkey
