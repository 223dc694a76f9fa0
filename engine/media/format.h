#pragma once

#include <QByteArray>

namespace latchkey::media {

enum class Format { Unknown, Png, Jpeg, Gif, WebP, Svg, Swf, Mp3, Wav, Flac, Ogg };

/// What the first bytes of a file say that it is.
[[nodiscard]] Format formatOf(QByteArrayView content);

/// The name of Qt's reader for a format of pixels, otherwise empty.
[[nodiscard]] QByteArray rasterName(Format format);

} // namespace latchkey::media
