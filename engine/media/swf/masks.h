#pragma once

#include <QPainterPath>

#include <optional>

/// Finds the masks that need no image of their own.
namespace latchkey::media::swf {

struct Node;

/// If \a mask consists of a single filled path, returns that path in device pixels.
[[nodiscard]] std::optional<QPainterPath> solePath(const Node &mask, const QTransform &stageToDevice);

/// If \a path is an upright rectangle: the pixels of \a area whose middles lie in it.
[[nodiscard]] std::optional<QRect> asClipRect(const QPainterPath &path, const QRect &area);

} // namespace latchkey::media::swf
