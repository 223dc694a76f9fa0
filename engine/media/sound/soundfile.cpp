#include "media/sound/soundfile.h"

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QScopeGuard>

#include <ogg/ogg.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace latchkey::media {

namespace {

/// A part of a file, which libsndfile takes for a whole one.
struct Section
{
    QIODevice *file = nullptr;
    qint64 start = 0;
    qint64 size = 0;
    qint64 position = 0;

    static Section &of(void *user) { return *static_cast<Section *>(user); }
    static sf_count_t length(void *user) { return of(user).size; }
    static sf_count_t tell(void *user) { return of(user).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void *user)
    {
        const sf_count_t origin = whence == SEEK_CUR ? tell(user) : whence == SEEK_END ? length(user) : 0;
        return of(user).position = origin + std::clamp(offset, -origin, length(user) - origin);
    }

    static sf_count_t read(void *out, sf_count_t wanted, void *user)
    {
        Section &section = of(user);
        section.file->seek(section.start + section.position);
        const qint64 count =
            std::max<qint64>(0, section.file->read(static_cast<char *>(out),
                                                   std::clamp<qint64>(wanted, 0, length(user) - tell(user))));
        section.position += count;
        return count;
    }
};

/// The links of a chained Ogg, of which libsndfile would play only the first. Any other file is one section.
std::vector<Section> sectionsOf(QIODevice &file)
{
    std::vector<Section> sections = {{&file, 0, file.size()}};
    if (file.peek(4) != "OggS")
        return sections;

    constexpr long pieceBytes = 65'536;
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const auto cleanUp = qScopeGuard([&] { ogg_sync_clear(&sync); });
    qint64 offset = 0;
    bool followsFirstPage = true;
    for (qint64 got = 0; (got = file.read(ogg_sync_buffer(&sync, pieceBytes), pieceBytes)) > 0;) {
        ogg_sync_wrote(&sync, got);
        ogg_page page;
        // A negative length is that of something other than a page.
        for (long length = 0; (length = ogg_sync_pageseek(&sync, &page)) != 0; offset += std::abs(length)) {
            if (length > 0 && !std::exchange(followsFirstPage, ogg_page_bos(&page) != 0)
                && followsFirstPage) {
                sections.back().size = offset - sections.back().start;
                sections.push_back({&file, offset, file.size() - offset});
            }
        }
    }
    return sections;
}

qint16 toSample(float level)
{
    return std::isnan(level) ? qint16(0) : qint16(std::lrint(std::clamp(level * 32768, -32768.0F, 32767.0F)));
}

class SoundFileStream final : public SoundStream
{
public:
    explicit SoundFileStream(std::unique_ptr<QIODevice> file)
        : m_file(std::move(file))
        , m_sections(sectionsOf(*m_file))
    {
        for (size_t index = 0; index < m_sections.size(); ++index) {
            if (!open(index))
                throw Refusal{Tr::tr("It is damaged, or in an encoding that is not supported.")};
            m_seconds += double(frameCount()) / m_info.samplerate;
            checkSoundLength(qRound64(m_seconds * m_info.samplerate) * m_info.channels, m_info.samplerate,
                             m_info.channels);
        }
        // A recorder that is interrupted leaves a WAV whose header counts no samples.
        constexpr qint64 longestHeader = 16'384;
        if (m_seconds == 0 && m_file->size() > longestHeader)
            refuseAsDamaged();
        rewind();
    }

    [[nodiscard]] Sound next() override
    {
        Sound piece = read();
        while (piece.samples.isEmpty() && m_current + 1 < m_sections.size() && open(m_current + 1))
            piece = read();
        return piece;
    }

    void rewind() override { open(0); }

    [[nodiscard]] std::chrono::milliseconds duration() const override
    {
        return std::chrono::milliseconds(qRound64(m_seconds * 1000));
    }

private:
    bool open(size_t index)
    {
        constexpr int highestRate = 768'000;
        SF_VIRTUAL_IO access = {Section::length, Section::seek, Section::read, nullptr, Section::tell};
        m_decoder.reset();
        m_current = index;
        m_info = {};
        m_sections[index].position = 0;
        m_decoder.reset(sf_open_virtual(&access, SFM_READ, &m_info, &m_sections[index]));
        return m_decoder && m_info.samplerate <= highestRate;
    }

    /// The length of the open section. If its header does not state one, the section is decoded to count its
    /// frames.
    qint64 frameCount()
    {
        if (m_info.frames != SF_COUNT_MAX)
            return std::min<qint64>(m_info.frames, limits::soundSamples + 1);
        qint64 frames = 0;
        for (Sound piece = read(); !piece.samples.isEmpty() && frames <= limits::soundSamples; piece = read())
            frames += piece.samples.size() / piece.channels;
        return frames;
    }

    /// More than two channels are mixed into one.
    Sound read()
    {
        if (!m_decoder)
            return {};
        // Read as floats: libsndfile's own conversion silences a float WAV and wraps a loud Ogg around.
        constexpr sf_count_t pieceFrames = 4096;
        m_levels.resize(pieceFrames * m_info.channels);
        const sf_count_t frames = sf_readf_float(m_decoder.get(), m_levels.data(), pieceFrames);

        Sound piece = {.rate = m_info.samplerate, .channels = m_info.channels == 2 ? 2 : 1};
        piece.samples.resize(std::max<sf_count_t>(0, frames) * piece.channels);
        const int mixed = m_info.channels / piece.channels;
        const float *in = m_levels.data();
        for (qint16 &sample : piece.samples) {
            sample = toSample(std::accumulate(in, in + mixed, 0.0F) / float(mixed));
            in += mixed;
        }
        return piece;
    }

    std::unique_ptr<QIODevice> m_file;
    std::vector<Section> m_sections;
    size_t m_current = 0;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE *)> m_decoder{nullptr, sf_close};
    std::vector<float> m_levels;
    double m_seconds = 0;
};

} // namespace

std::unique_ptr<SoundStream> openSoundFile(std::unique_ptr<QIODevice> file)
{
    return std::make_unique<SoundFileStream>(std::move(file));
}

} // namespace latchkey::media
