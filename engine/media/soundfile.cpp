#include "media/soundfile.h"

#include "media/medialimits.h"
#include "media/tr.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace latchkey::media {

namespace {

/// A file in memory, as libsndfile reads it.
struct Source
{
    QByteArrayView content;
    sf_count_t position = 0;

    static Source &of(void *user) { return *static_cast<Source *>(user); }
    static sf_count_t length(void *user) { return of(user).content.size(); }
    static sf_count_t tell(void *user) { return of(user).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void *user)
    {
        const sf_count_t origin = whence == SEEK_CUR ? tell(user) : whence == SEEK_END ? length(user) : 0;
        return of(user).position = origin + std::clamp(offset, -origin, length(user) - origin);
    }

    static sf_count_t read(void *out, sf_count_t wanted, void *user)
    {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(user) - tell(user));
        std::copy_n(of(user).content.data() + tell(user), count, static_cast<char *>(out));
        of(user).position += count;
        return count;
    }
};

qint16 toSample(float level)
{
    return std::isnan(level) ? qint16(0) : qint16(std::lrint(std::clamp(level * 32768, -32768.0F, 32767.0F)));
}

/// More than two channels are mixed into one.
void append(Sound &sound, std::span<const float> levels, int channels)
{
    const int mixed = channels / sound.channels;
    const qsizetype count = std::ssize(levels) / mixed;
    sound.samples.resize(sound.samples.size() + count);
    qint16 *out = sound.samples.data() + sound.samples.size() - count;
    for (const float *in = levels.data(); in != levels.data() + levels.size(); in += mixed)
        *out++ = toSample(std::accumulate(in, in + mixed, 0.0F) / float(mixed));
}

} // namespace

Sound decodeSoundFile(const QByteArray &content, Reading reading)
{
    Source source = {content};
    SF_VIRTUAL_IO access = {Source::length, Source::seek, Source::read, nullptr, Source::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE *)> file(
        sf_open_virtual(&access, SFM_READ, &info, &source), sf_close);
    constexpr int highestRate = 768'000;
    if (!file || info.samplerate > highestRate)
        throw Refusal{Tr::tr("It is damaged, or in an encoding that is not supported.")};
    if (info.frames != SF_COUNT_MAX)
        checkSoundLength(std::min<qint64>(info.frames, limits::soundSamples + 1) * info.channels,
                         info.samplerate, info.channels);

    Sound sound = {.rate = info.samplerate, .channels = info.channels == 2 ? 2 : 1};
    if (reading == Reading::Probe)
        return sound;

    // Read as floats: libsndfile's own conversion silences a float WAV and wraps a loud Ogg around.
    constexpr sf_count_t pieceFrames = 4096;
    std::vector<float> piece(pieceFrames * info.channels);
    qint64 total = 0;
    for (sf_count_t frames = 0; (frames = sf_readf_float(file.get(), piece.data(), pieceFrames)) > 0;) {
        total += frames * info.channels;
        checkSoundLength(total, info.samplerate, info.channels);
        append(sound, std::span(piece).first(frames * info.channels), info.channels);
    }
    return sound;
}

} // namespace latchkey::media
