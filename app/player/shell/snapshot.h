#pragma once

#include "media/painting/storypictures.h"
#include "play/world.h"

#include <QImage>

namespace latchkey::player {

/// The story's \a picture or, if that is empty, the scene, as large as fits into \a room. Safe to call on any
/// thread.
[[nodiscard]] QImage snapshot(const World &world, const StoryPictures &pictures, QSize room,
                              const std::string &picture = {});

/// The size of a picture on a card, with pixels enough for a dense screen.
constexpr QSize thumbnailSize(448, 336);

/// The size of what snapshot() shows, before it is scaled.
[[nodiscard]] QSizeF snapshotSize(const World &world, const StoryPictures &pictures,
                                  const std::string &picture);
/// Stretches it over \a target.
void paintSnapshot(QPainter &painter, const QRect &target, const World &world, const StoryPictures &pictures,
                   const std::string &picture);

} // namespace latchkey::player
