#include "media/sound/mp3.h"

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <mpg123.h>

namespace latchkey::media {

namespace {

using Decoder = std::unique_ptr<mpg123_handle, void (*)(mpg123_handle *)>;

mpg123_ssize_t readFrom(void *file, void *out, size_t wanted)
{
    return static_cast<QIODevice *>(file)->read(static_cast<char *>(out), qint64(wanted));
}

off_t seekIn(void *user, off_t offset, int whence)
{
    QIODevice &file = *static_cast<QIODevice *>(user);
    const qint64 target = offset + (whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0);
    return target >= 0 && target <= file.size() && file.seek(target) ? target : -1;
}

Decoder decoderOf(QIODevice &file)
{
    constexpr long mostPadding = limits::megabyte;
    Decoder decoder(mpg123_new(nullptr, nullptr), mpg123_delete);
    Q_CHECK_PTR(decoder.get());
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_param(decoder.get(), MPG123_RESYNC_LIMIT, mostPadding, 0);
    mpg123_format_none(decoder.get());
    mpg123_format2(decoder.get(), 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_replace_reader_handle(decoder.get(), readFrom, seekIn, nullptr);
    file.seek(0);
    mpg123_open_handle(decoder.get(), &file);
    return decoder;
}

class Mp3Stream final : public SoundStream
{
public:
    Mp3Stream(std::unique_ptr<QIODevice> file, qint64 skipped, std::optional<qint64> length)
        : m_file(std::move(file))
        , m_decoder(decoderOf(*m_file))
        , m_first(skipped)
        , m_end(length ? skipped + *length : limits::soundSamples)
    {
        if (!readFormat())
            throw Refusal{Tr::tr("Its MP3 data is damaged or cut off.")};
        mpg123_scan(m_decoder.get());
        const qint64 frames =
            std::max<qint64>(0, std::min<qint64>(mpg123_length(m_decoder.get()), m_end) - m_first);
        checkSoundLength(frames * m_channels, m_rate, m_channels);
        m_duration = std::chrono::milliseconds(frames * 1000 / m_rate);
        rewind();
    }

    [[nodiscard]] Sound next() override
    {
        constexpr qsizetype pieceSamples = 8192;
        Sound piece;
        while (piece.samples.isEmpty() && m_position < m_end) {
            piece = {m_rate, m_channels};
            piece.samples.resize(pieceSamples);
            size_t bytes = 0;
            const int status =
                mpg123_read(m_decoder.get(), piece.samples.data(), pieceSamples * sizeof(qint16), &bytes);
            const auto frames = qint64(bytes / sizeof(qint16) / piece.channels);
            piece.samples.resize(std::min(frames, m_end - m_position) * piece.channels);
            piece.samples.remove(
                0, std::clamp<qint64>((m_first - m_position) * piece.channels, 0, piece.samples.size()));
            // Files that were joined may differ in their rate and channels.
            if (status == MPG123_NEW_FORMAT)
                readFormat();
            m_position = status == MPG123_OK || status == MPG123_NEW_FORMAT ? m_position + frames : m_end;
        }
        return piece;
    }

    void rewind() override
    {
        m_decoder = decoderOf(*m_file);
        m_position = 0;
    }

    [[nodiscard]] std::chrono::milliseconds duration() const override { return m_duration; }

private:
    bool readFormat()
    {
        long rate = m_rate;
        const int status = mpg123_getformat(m_decoder.get(), &rate, &m_channels, nullptr);
        m_rate = int(rate);
        return status == MPG123_OK;
    }

    std::unique_ptr<QIODevice> m_file;
    Decoder m_decoder;
    int m_rate = 0;
    int m_channels = 0;
    std::chrono::milliseconds m_duration{};
    // These count samples in each channel.
    qint64 m_first;
    qint64 m_end;
    qint64 m_position = 0;
};

} // namespace

// Any data holds bytes that look like the header of a frame, but not several frames in a row.
bool isPaddedMp3(QIODevice &file)
{
    constexpr int enough = 4;
    const Decoder decoder = decoderOf(file);
    off_t expected = 0;
    for (int frame = 0; frame < enough; ++frame) {
        const int status = mpg123_framebyframe_next(decoder.get());
        mpg123_frameinfo info;
        if ((status != MPG123_OK && status != MPG123_NEW_FORMAT)
            || mpg123_info(decoder.get(), &info) != MPG123_OK || info.layer != 3
            || (frame > 0 && mpg123_framepos(decoder.get()) != expected))
            return false;
        expected = mpg123_framepos(decoder.get()) + info.framesize;
    }
    return true;
}

std::unique_ptr<SoundStream> openMp3(std::unique_ptr<QIODevice> file, qint64 skipped,
                                     std::optional<qint64> length)
{
    return std::make_unique<Mp3Stream>(std::move(file), skipped, length);
}

} // namespace latchkey::media
