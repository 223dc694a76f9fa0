#pragma once

class QKeyEvent;

namespace latchkey::player {

/// The Qt::Key that \a event stands for in play. A key of the top row is its digit, even where that needs
/// Shift, as in French. A letter of another script, such as Cyrillic, is what an English keyboard has in its
/// place.
[[nodiscard]] int latinKey(const QKeyEvent &event);

} // namespace latchkey::player
