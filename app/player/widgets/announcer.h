#pragma once

#include <QString>

class QWidget;

namespace latchkey::player {

/// Has a screen reader speak \a text, which \a source shows, once its window is active and the focus at rest.
void announce(QWidget &source, const QString &text);

} // namespace latchkey::player
