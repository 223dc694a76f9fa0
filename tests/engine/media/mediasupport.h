#pragma once

#include "media/picture.h"
#include "media/sound/sound.h"

namespace latchkey::test {

/// Loads \a content as the file "art".
[[nodiscard]] Result<std::shared_ptr<const Picture>> pictureOf(const QByteArray &content);
[[nodiscard]] Result<Sound> soundOf(const QByteArray &content);

/// The colours along the middle of \a image, which is cut into cells of 10 pixels: a letter for each of
/// Red, Green, Blue, Cyan, Magenta, Yellow, White and blacK, in lower case where a channel is half on;
/// a dot for a clear cell, and a question mark for any other.
[[nodiscard]] QString cellsOf(const QImage &image);

/// The same for a frame of a file, or the cause of its failure.
[[nodiscard]] QString cellsOf(const QByteArray &content, int frame = 0);

/// The most that two colours differ in one channel.
[[nodiscard]] int distance(const QColor &first, const QColor &second);

/// One of the reference cases that an earlier release got wrong.
[[nodiscard]] QByteArray referenceMedia(const QString &name);

/// Ten pixels high, with a square for each of \a colors.
[[nodiscard]] QImage stripes(const QList<QColor> &colors);

[[nodiscard]] QByteArray encoded(const QImage &image, const char *format);
[[nodiscard]] QByteArray deflated(const QByteArray &data);
[[nodiscard]] QByteArray gzipped(const QByteArray &data);

} // namespace latchkey::test
