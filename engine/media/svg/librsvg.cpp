#include "media/svg/librsvg.h"

#include "media/refusal.h"

namespace latchkey::media::svg {

const Librsvg &Librsvg::instance()
{
    static const Librsvg library;
    return library;
}

Librsvg::Librsvg()
{
    // Their complaints name nothing that an author could find, and a story's text may be among them.
    const auto ignore = [](const gchar *, GLogLevelFlags, const gchar *, gpointer) {};
    for (const char *domain : {"librsvg", "Pango", "GdkPixbuf"})
        g_log_set_handler(domain, G_LOG_LEVEL_MASK, ignore, nullptr);
}

QFunctionPointer Librsvg::resolve(const char *name)
{
    const QFunctionPointer function = m_library.resolve(name);
    if (!function)
        throw Refusal{m_library.errorString()};
    return function;
}

} // namespace latchkey::media::svg
