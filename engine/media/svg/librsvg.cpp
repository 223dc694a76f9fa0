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
    // What it and Pango complain of names nothing that an author could find, and may quote a story's text.
    const auto ignore = [](GLogLevelFlags level, const GLogField *, gsize, gpointer) {
        const bool isFatal = (level & G_LOG_LEVEL_ERROR) != 0;
        return isFatal ? G_LOG_WRITER_UNHANDLED : G_LOG_WRITER_HANDLED;
    };
    g_log_set_writer_func(ignore, nullptr, nullptr);
}

QFunctionPointer Librsvg::resolve(const char *name)
{
    const QFunctionPointer function = m_library.resolve(name);
    if (!function)
        throw Refusal{m_library.errorString()};
    return function;
}

} // namespace latchkey::media::svg
