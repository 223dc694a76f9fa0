#pragma once

#include <QImage>
#include <QSet>

namespace latchkey::test {

/// A PNG file of squares of \a side pixels. Each of \a rows has a letter for each: `r`, `g`, `b`, `y`, `w`,
/// or `.` for nothing.
QByteArray squaresPng(const QByteArrayList &rows, int side = 1);
/// The other way round, for each pixel. Black is nothing, and any other colour is `?`.
QByteArrayList lettersOf(const QImage &image);

QSet<QRgb> coloursOf(const QImage &image);
/// Around all pixels of that colour.
QRect boundsOf(const QImage &image, const QColor &colour);

/// A font that the tests' machine has, and in which all letters are equally wide.
QByteArray monospacedFont();

} // namespace latchkey::test
