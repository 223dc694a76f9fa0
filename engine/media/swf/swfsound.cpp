#include "media/swf/swfsound.h"

#include "media/medialimits.h"
#include "media/sound/mp3.h"
#include "media/swf/adpcm.h"
#include "media/swf/container.h"
#include "media/swf/tags.h"
#include "media/tr.h"

#include <QBuffer>
#include <QHash>
#include <QtEndian>

#include <array>

namespace latchkey::media::swf {

namespace {

enum class Codec { NativePcm = 0, Adpcm = 1, Mp3 = 2, LittleEndianPcm = 3, Speex = 11 };

/// A sound as the file has it.
struct Track
{
    Codec codec = Codec::NativePcm;
    int rate = 0;
    bool sixteenBits = false;
    int channels = 1;
    qint64 skipped = 0;           ///< Samples in each channel that the MP3 encoder put before the sound.
    std::optional<qint64> length; ///< Samples in each channel.
    QList<QByteArrayView> blocks;
};

Track readFormat(Reader &reader)
{
    constexpr std::array rates = {5512, 11'025, 22'050, 44'100};
    return {.codec = Codec(reader.bits(4)),
            .rate = rates[reader.bits(2)],
            .sixteenBits = reader.flag(),
            .channels = reader.flag() ? 2 : 1};
}

class TrackFinder
{
public:
    explicit TrackFinder(const QByteArray &content)
        : m_container(openContainer(content))
    {
        search(m_container.tags, false);
    }

    [[nodiscard]] std::optional<Track> track() const
    {
        return m_started ? m_started : m_longestStream ? m_longestStream : m_firstDefined;
    }

    [[nodiscard]] bool metDamage() const { return m_walker.metDamage(); }

private:
    void search(QByteArrayView tags, bool inSprite)
    {
        std::optional<Track> stream;
        m_walker.walk(tags, [&](Tag tag, Reader &reader) {
            if (tag == Tag::DefineSprite && !inSprite) {
                reader.u32(); // Its id and frame count
                search(reader.rest(), true);
            } else if ((tag == Tag::SoundStreamHead || tag == Tag::SoundStreamHead2) && !stream) {
                reader.u8(); // How it would best be played
                stream = readFormat(reader);
            } else if (tag == Tag::SoundStreamBlock && stream) {
                reader.bytes(stream->codec == Codec::Mp3 ? 4 : 0); // Its length, and how to seek to it
                stream->blocks.append(reader.rest());
            } else {
                readEvent(tag, reader);
            }
        });
        if (stream && stream->blocks.size() > (m_longestStream ? m_longestStream->blocks.size() : 0))
            m_longestStream = stream;
    }

    void readEvent(Tag tag, Reader &reader)
    {
        if (tag == Tag::DefineSound) {
            const int id = reader.u16();
            Track track = readFormat(reader);
            track.length = reader.u32();
            track.skipped = track.codec == Codec::Mp3 ? std::max(0, reader.s16()) : 0;
            track.blocks = {reader.rest()};
            m_defined.insert(id, track);
            m_firstDefined = m_firstDefined.value_or(track);
        } else if (tag == Tag::StartSound && !m_started) {
            constexpr int stops = 0x20;
            const int id = reader.u16();
            if (m_defined.contains(id) && !(reader.u8() & stops))
                m_started = m_defined.value(id);
        }
    }

    Container m_container; ///< Owns what the tracks point into.
    TagWalker m_walker;
    QHash<int, Track> m_defined;
    std::optional<Track> m_started;
    std::optional<Track> m_longestStream;
    std::optional<Track> m_firstDefined;
};

QByteArray joined(const Track &track)
{
    QByteArray data;
    for (const QByteArrayView block : track.blocks)
        data.append(block);
    return data;
}

void decodePcm(Sound &sound, const QByteArray &data, bool sixteenBits)
{
    const qsizetype count = data.size() / (sixteenBits ? 2 : 1);
    checkSoundLength(count, sound.rate, sound.channels);
    sound.samples.resize(count);
    if (count == 0)
        return;
    if (sixteenBits)
        qFromLittleEndian<qint16>(data.constData(), count, sound.samples.data());
    else
        std::ranges::transform(data, sound.samples.begin(),
                               [](char level) { return qint16((quint8(level) - 128) * 256); });
}

Sound decode(const Track &track, Reading reading)
{
    if (track.codec > Codec::LittleEndianPcm)
        throw Refusal{Tr::tr("Its sound is encoded as %1, which is not supported.")
                          .arg(QLatin1String(track.codec == Codec::Speex ? "Speex" : "Nellymoser"))};

    Sound sound = {.rate = track.rate, .channels = track.channels};
    if (reading == Reading::Probe)
        return sound;
    if (track.codec == Codec::Adpcm) {
        for (const QByteArrayView block : track.blocks)
            appendAdpcm(sound, block);
    } else {
        decodePcm(sound, joined(track), track.sixteenBits);
    }
    return sound;
}

} // namespace

std::unique_ptr<SoundStream> openSound(const QByteArray &content, Reading reading)
{
    const TrackFinder finder(content);
    const std::optional<Track> track = finder.track();
    if (!track && finder.metDamage())
        refuseAsDamaged();
    if (!track)
        throw Refusal{Tr::tr("It is an SWF without a sound.")};

    if (track->codec == Codec::Mp3) {
        auto frames = std::make_unique<QBuffer>();
        frames->setData(joined(*track));
        frames->open(QIODevice::ReadOnly);
        return openMp3(std::move(frames), track->skipped, track->length);
    }
    Sound sound = decode(*track, reading);
    const qint64 decoded = sound.samples.size() / sound.channels;
    sound.samples.resize(std::min(track->length.value_or(decoded), decoded) * sound.channels);
    return std::make_unique<DecodedSound>(std::move(sound));
}

} // namespace latchkey::media::swf
