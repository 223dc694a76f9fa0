#pragma once

#include <QLibrary>

#undef signals // GIO has a field of that name.
#include <librsvg/rsvg.h>

namespace latchkey::media::svg {

/// The functions that we call in librsvg, and in Cairo and GLib below it.
///
/// They are loaded on first use. Linking them would add two dozen libraries, and half again, to the start-up
/// of every command.
class Librsvg
{
public:
    /// Throws Refusal if the library is not installed.
    [[nodiscard]] static const Librsvg &instance();

private:
    Librsvg();
    [[nodiscard]] QFunctionPointer resolve(const char *name);

    QLibrary m_library{QStringLiteral("rsvg-2"), 2};

public:
    // NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses): It declares their own names.
#define LATCHKEY_FUNCTION(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(resolve(#name))
    LATCHKEY_FUNCTION(cairo_create);
    LATCHKEY_FUNCTION(cairo_destroy);
    LATCHKEY_FUNCTION(cairo_image_surface_create_for_data);
    LATCHKEY_FUNCTION(cairo_scale);
    LATCHKEY_FUNCTION(cairo_surface_destroy);
    LATCHKEY_FUNCTION(cairo_translate);
    LATCHKEY_FUNCTION(g_log_set_writer_func);
    LATCHKEY_FUNCTION(g_memory_input_stream_new_from_data);
    LATCHKEY_FUNCTION(g_object_unref);
    LATCHKEY_FUNCTION(rsvg_handle_new_from_stream_sync);
    LATCHKEY_FUNCTION(rsvg_handle_render_document);
    LATCHKEY_FUNCTION(rsvg_handle_set_dpi);
#undef LATCHKEY_FUNCTION
    // NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)
};

} // namespace latchkey::media::svg
