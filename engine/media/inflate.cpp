#include "media/inflate.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <lzma.h>
#include <zlib.h>

#include <array>
#include <cstdlib>

namespace latchkey::media {

namespace {

/// Runs a zlib or LZMA \a stream, whose fields have the same names, while \a step says that there is more.
template <typename Stream, typename Step>
QByteArray drain(Stream &stream, QByteArrayView data, qsizetype limit, const Step &step)
{
    stream.next_in = reinterpret_cast<const quint8 *>(data.data());
    stream.avail_in = data.size();
    QByteArray out;
    for (bool more = true; more && out.size() < limit;) {
        const qsizetype done = out.size();
        out.resize(std::min(limit, 2 * done + 4 * data.size() + 64));
        stream.next_out = reinterpret_cast<quint8 *>(out.data() + done);
        stream.avail_out = out.size() - done;
        more = step() && stream.avail_out == 0;
        out.chop(stream.avail_out);
    }
    return out;
}

} // namespace

QByteArray inflated(QByteArrayView data, qsizetype limit)
{
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        return {};
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    return drain(stream, data, limit, [&] { return inflate(&stream, Z_NO_FLUSH) == Z_OK; });
}

QByteArray lzmaDecoded(QByteArrayView data, qsizetype limit)
{
    constexpr qsizetype propertyBytes = 5;
    std::array<lzma_filter, 2> filters = {{{LZMA_FILTER_LZMA1, nullptr}, {LZMA_VLI_UNKNOWN, nullptr}}};
    lzma_stream stream{};
    const auto cleanUp = qScopeGuard([&] {
        lzma_end(&stream);
        std::free(filters[0].options);
    });
    if (data.size() < propertyBytes
        || lzma_properties_decode(filters.data(), nullptr, reinterpret_cast<const quint8 *>(data.data()),
                                  propertyBytes)
               != LZMA_OK)
        return {};

    // The file may ask for gigabytes, but a dictionary larger than the output is of no use.
    quint32 &dictionaryBytes = static_cast<lzma_options_lzma *>(filters[0].options)->dict_size;
    dictionaryBytes = std::min<qint64>(dictionaryBytes, limit);
    if (lzma_raw_decoder(&stream, filters.data()) != LZMA_OK)
        return {};
    return drain(stream, data.sliced(propertyBytes), limit,
                 [&] { return lzma_code(&stream, LZMA_RUN) == LZMA_OK; });
}

} // namespace latchkey::media
