#include "media/mp3.h"

#include "media/medialimits.h"
#include "media/tr.h"

#include <mpg123.h>

#include <array>
#include <memory>

namespace latchkey::media {

Sound decodeMp3(QByteArrayView data, Reading reading)
{
    const std::unique_ptr<mpg123_handle, void (*)(mpg123_handle *)> owner(mpg123_new(nullptr, nullptr),
                                                                          mpg123_delete);
    mpg123_handle *decoder = owner.get();
    Q_CHECK_PTR(decoder);
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_open_feed(decoder);
    mpg123_feed(decoder, reinterpret_cast<const unsigned char *>(data.data()), data.size());

    long rate = 0;
    Sound sound;
    if (mpg123_getformat(decoder, &rate, &sound.channels, nullptr) != MPG123_OK)
        throw Refusal{Tr::tr("Its MP3 data is damaged or cut off.")};
    sound.rate = int(rate);
    if (reading == Reading::Probe)
        return sound;

    // Frames of another rate or channel count, as in files that were joined, are converted to the first
    // one's.
    mpg123_format_none(decoder);
    mpg123_format(decoder, rate, sound.channels == 1 ? MPG123_MONO : MPG123_STEREO, MPG123_ENC_SIGNED_16);

    std::array<qint16, 16'384> piece{};
    for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;) {
        size_t bytes = 0;
        status = mpg123_read(decoder, piece.data(), sizeof(piece), &bytes);
        sound.samples.append(QList<qint16>(piece.begin(), piece.begin() + bytes / sizeof(qint16)));
        checkSoundLength(sound.samples.size(), sound.rate, sound.channels);
    }
    return sound;
}

} // namespace latchkey::media
