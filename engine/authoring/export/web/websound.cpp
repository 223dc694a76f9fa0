#include "export/web/websound.h"

#include "export/tr.h"
#include "media/sound/soundstream.h"

#include <algorithm>
#include <lame/lame.h>

namespace latchkey::webexport {

using pack::Tr;

namespace {

Result<WebSound> encode(SoundStream &stream, const QString &path)
{
    // LAME's own bound for what one call can write, beside five quarters of a byte for each frame.
    constexpr int spareBytes = 7200;
    const Sound first = stream.next();
    const std::unique_ptr<lame_global_flags, int (*)(lame_t)> lame(lame_init(), lame_close);
    lame_set_in_samplerate(lame.get(), first.rate);
    lame_set_num_channels(lame.get(), first.channels);
    lame_set_VBR(lame.get(), vbr_default);
    lame_set_VBR_q(lame.get(), 4);
    if (lame_init_params(lame.get()) < 0)
        return failure(Tr::tr("\"%1\" cannot be converted to MP3.").arg(path));

    WebSound sound;
    std::vector<unsigned char> buffer(spareBytes);
    const auto keep = [&](int count) {
        sound.mp3.append(reinterpret_cast<const char *>(buffer.data()), std::max(count, 0));
    };
    for (Sound piece = first; !piece.samples.isEmpty(); piece = stream.next()) {
        QList<qint16> samples = piece.samplesAs(first);
        const auto frames = static_cast<int>(samples.size() / first.channels);
        const int room = frames * 5 / 4 * (1 + lame_get_out_samplerate(lame.get()) / first.rate) + spareBytes;
        buffer.resize(room);
        keep(first.channels == 2
                 ? lame_encode_buffer_interleaved(lame.get(), samples.data(), frames, buffer.data(), room)
                 : lame_encode_buffer(lame.get(), samples.data(), nullptr, frames, buffer.data(), room));
        sound.seconds += static_cast<double>(frames) / first.rate;
    }
    keep(lame_encode_flush(lame.get(), buffer.data(), spareBytes));

    // The first frame tells a decoder how much silence the encoder has added, so that a loop has no gap.
    const auto tagSize =
        static_cast<qsizetype>(lame_get_lametag_frame(lame.get(), buffer.data(), spareBytes));
    sound.mp3.replace(qsizetype{0}, tagSize, QByteArrayView(buffer.data(), tagSize));
    return sound;
}

} // namespace

Result<WebSound> convertSound(const Files &files, const QString &path)
{
    return openSound(files, path).and_then([&](const std::unique_ptr<SoundStream> &stream) {
        return encode(*stream, path);
    });
}

} // namespace latchkey::webexport
