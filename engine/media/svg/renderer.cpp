#include "media/svg/renderer.h"

#include "media/refusal.h"

#undef signals // GIO has a field of that name.
#include <librsvg/rsvg.h>

#include <mutex>

namespace latchkey::media::svg {

namespace {

/// Their complaints name nothing that an author could find, and a story's text may be among them.
void silenceLibraries()
{
    const auto ignore = [](const gchar *, GLogLevelFlags, const gchar *, gpointer) {};
    for (const char *domain : {"librsvg", "Pango", "GdkPixbuf"})
        g_log_set_handler(domain, G_LOG_LEVEL_MASK, ignore, nullptr);
}

} // namespace

Renderer::Renderer(const QByteArray &xml, QSizeF page)
    : m_handle(nullptr, g_object_unref)
    , m_page(page)
{
    static std::once_flag silenced;
    std::call_once(silenced, silenceLibraries);

    GInputStream *stream = g_memory_input_stream_new_from_data(xml.constData(), xml.size(), nullptr);
    // Without the flag, libxml2 refuses an embedded picture of more than 10 MB.
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, nullptr);
    g_object_unref(stream);
    if (!handle)
        refuseAsDamaged();
    m_handle.reset(handle);
    rsvg_handle_set_dpi(handle, 96);
}

QImage Renderer::draw(QSize pixels, const QRect &part) const
{
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(), int(image.bytesPerLine()));
    cairo_t *cairo = cairo_create(surface);
    // The layers of librsvg come out right only while this transform neither turns nor mirrors.
    cairo_translate(cairo, -part.x(), -part.y());
    cairo_scale(cairo, pixels.width() / m_page.width(), pixels.height() / m_page.height());
    const RsvgRectangle viewport = {0, 0, m_page.width(), m_page.height()};
    rsvg_handle_render_document(static_cast<RsvgHandle *>(m_handle.get()), cairo, &viewport, nullptr);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return image;
}

} // namespace latchkey::media::svg
