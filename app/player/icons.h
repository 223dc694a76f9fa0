#pragma once

#include <QCursor>
#include <QIcon>

namespace latchkey {

/// The line icon assets/icons/NAME.svg, drawn sharp at any size in \a colour, or else in the application's
/// text colour.
[[nodiscard]] QIcon lineIcon(const QString &name, const QColor &colour = {});

/// The program's own, in its colours.
[[nodiscard]] QIcon appIcon();

/// The pointer over a way out.
[[nodiscard]] QCursor exitCursor(double pixelRatio);

} // namespace latchkey
