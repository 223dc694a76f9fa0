#pragma once

#include "player/widgets/themepictures.h"

#include <QColor>
#include <QFont>

namespace latchkey::player {

/// Gives \a widget and all in it the colours, the font and the \a pictures of \a theme, or the player's own
/// where it has none.
///
/// The colours are in the palette: Window is a panel, Base a recessed area, Button a raised one, Mid a
/// border, Shadow the bars beside the stage, PlaceholderText lesser text, and Highlight the accent.
void applySkin(QWidget &widget, const Theme &theme, const StoryPictures *pictures, double textScale);

[[nodiscard]] QColor withAlpha(QColor colour, double alpha);

/// The widget's font, \a factor times as large.
[[nodiscard]] QFont scaledFont(const QWidget &widget, double factor);
/// Likewise, for a story's words and for headings.
[[nodiscard]] QFont storyFont(const QWidget &widget, double factor = 1);

/// Small capitals, for the name of a group.
[[nodiscard]] QFont captionFont(const QWidget &widget);

/// \a lines times the height of the widget's font, so that spacing grows with the text size.
[[nodiscard]] int em(const QWidget &widget, double lines);

/// A rounded box that fills \a box to the pixel. Either colour may be transparent.
void paintBox(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &border,
              double borderWidth = 1);
/// The face of a bar, or of a drawer.
void paintPanel(QPainter &painter, const QRect &box, const QWidget &widget);
/// A box that floats over the stage.
void paintCard(QPainter &painter, const QRectF &box, const QWidget &widget);

} // namespace latchkey::player
