#pragma once

#include <QByteArray>

namespace latchkey::media {

// Each gives at most \a limit bytes. Of data that is damaged or cut off, it gives what came before.

/// \a data is in the zlib or the gzip format.
[[nodiscard]] QByteArray inflated(QByteArrayView data, qsizetype limit);

/// \a data is five bytes of LZMA properties and then the stream.
[[nodiscard]] QByteArray lzmaDecoded(QByteArrayView data, qsizetype limit);

} // namespace latchkey::media
