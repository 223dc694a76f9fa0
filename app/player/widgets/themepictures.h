#pragma once

#include "media/painting/storypictures.h"

#include <QCursor>

class QPainter;
class QWidget;

// The pictures of a story's theme. Like a palette, they hold for a widget and all in it.
namespace latchkey::player {

/// Without \a pictures, or where one is missing, the player's own look stays.
void applyThemePictures(QWidget &widget, const Theme &theme, const StoryPictures *pictures);

/// Tells whether the theme has a picture for \a part. If not, it paints nothing.
bool paintSkin(QPainter &painter, const QRect &box, const QWidget &widget, SkinPart part);
/// The width of that picture's border, in the window's units.
[[nodiscard]] std::optional<int> skinBorder(const QWidget &widget, SkinPart part);

[[nodiscard]] QCursor cursorOf(const QWidget &widget, Cursor cursor);

} // namespace latchkey::player
