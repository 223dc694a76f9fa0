#include "media/svg/renderer.h"

#include "media/refusal.h"
#include "media/svg/librsvg.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>

namespace latchkey::media::svg {

namespace {

int threadsFor(QSize size)
{
    // Fewer are drawn sooner than another thread has read its copy of the document.
    constexpr qint64 leastPixels = 150'000;
    const int most = std::min(4, QThread::idealThreadCount());
    return int(std::clamp<qint64>(qint64(size.width()) * size.height() / leastPixels, 1, most));
}

} // namespace

Renderer::Renderer(const QByteArray &xml, QSizeF page, Bands bands)
    : m_handle(nullptr, Librsvg::instance().g_object_unref)
    , m_page(page)
    , m_xml(bands == Bands::Several ? xml : QByteArray())
{
    const Librsvg &library = Librsvg::instance();
    GInputStream *stream = library.g_memory_input_stream_new_from_data(xml.constData(), xml.size(), nullptr);
    // Without the flag, libxml2 refuses an embedded picture of more than 10 MB.
    RsvgHandle *handle = library.rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED,
                                                                  nullptr, nullptr);
    library.g_object_unref(stream);
    if (!handle)
        refuseAsDamaged();
    m_handle.reset(handle);
    library.rsvg_handle_set_dpi(handle, 96);
}

QImage Renderer::draw(QSize pixels, const QRect &part) const
{
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    const int threads = m_xml.isEmpty() ? 1 : threadsFor(part.size());
    // More bands than threads, because some take much longer than others.
    const int bands = threads == 1 ? 1 : std::min(3 * threads, part.height());
    std::atomic<int> next = 0;
    const auto drawBands = [&, bits = image.bits()](const Renderer &renderer) {
        for (int band = next++; band < bands; band = next++) {
            const int top = part.height() * band / bands;
            const int bottom = part.height() * (band + 1) / bands;
            renderer.drawBand(pixels, {part.x(), part.y() + top, part.width(), bottom - top},
                              bits + top * image.bytesPerLine());
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async([&] { drawBands(Renderer(m_xml, m_page, Bands::One)); }));
    drawBands(*this);
    for (std::future<void> &other : others)
        other.get();
    return image;
}

void Renderer::drawBand(QSize pixels, const QRect &band, uchar *bits) const
{
    const Librsvg &library = Librsvg::instance();
    const int stride = band.width() * int{sizeof(QRgb)};
    std::fill_n(bits, qsizetype{stride} * band.height(), 0);
    cairo_surface_t *surface = library.cairo_image_surface_create_for_data(
        bits, CAIRO_FORMAT_ARGB32, band.width(), band.height(), stride);
    cairo_t *cairo = library.cairo_create(surface);
    // The layers of librsvg come out right only while this transform neither turns nor mirrors.
    library.cairo_translate(cairo, -band.x(), -band.y());
    library.cairo_scale(cairo, pixels.width() / m_page.width(), pixels.height() / m_page.height());
    const RsvgRectangle viewport = {0, 0, m_page.width(), m_page.height()};
    library.rsvg_handle_render_document(static_cast<RsvgHandle *>(m_handle.get()), cairo, &viewport, nullptr);
    library.cairo_destroy(cairo);
    library.cairo_surface_destroy(surface);
}

} // namespace latchkey::media::svg
