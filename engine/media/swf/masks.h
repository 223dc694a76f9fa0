#pragma once

#include <QPainterPath>

#include <optional>

/// Finds the masks that need no image of their own.
namespace latchkey::media::swf {

struct Node;

/// The path of a mask that fills only one, in pixels of the device.
[[nodiscard]] std::optional<QPainterPath> solePath(const Node &mask, const QTransform &stageToDevice);

/// If \a path is an upright rectangle: the pixels of \a area whose middles lie in it.
[[nodiscard]] std::optional<QRect> asClipRect(const QPainterPath &path, const QRect &area);

} // namespace latchkey::media::swf
