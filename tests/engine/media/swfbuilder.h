#pragma once

#include <QColor>
#include <QPolygon>
#include <QTransform>

#include <optional>

/// Writes small SWF files. Lengths are in pixels. The numbers of tags and flags are those of the format's
/// specification, and on purpose not shared with the decoder.
namespace latchkey::test::swf {

class Bits
{
public:
    Bits &add(qint64 value, int count);
    [[nodiscard]] QByteArray bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    int m_used = 0; ///< Of the last byte.
};

QByteArray u8(int value);
QByteArray u16(int value);
QByteArray u32(qint64 value);
QByteArray rgb(const QColor &color);
QByteArray rgba(const QColor &color);
QByteArray rect(const QRect &rect);
QByteArray matrix(const QTransform &transform = {});

/// Factors are out of 256. Each list has three channels, or four.
QByteArray colorTransform(const QList<int> &multiply, const QList<int> &add);

/// The square of 10 pixels at \a index in a row, or several of them.
QRect cells(int index, int count = 1);
QTransform toCell(int index);

/// A run of straight edges. Styles count from 1.
struct Contour
{
    QList<QPointF> points;
    int leftFill = 0;
    int rightFill = 1;
    int line = 0;
};

/// Clockwise, and back to its start.
QList<QPointF> around(const QRectF &rect);
QByteArray records(const QList<Contour> &contours);

QByteArray solid(const QColor &color);

/// \a flags holds spread and interpolation. The gradient spans \a box.
QByteArray gradient(int type, const QRect &box, const QList<std::pair<int, QColor>> &stops, int flags = 0);
QByteArray bitmapFill(int type, int bitmap, const QTransform &transform = {});

QByteArray tag(int code, const QByteArray &body = {});

/// DefineShape3, or with \a shape4Flags DefineShape4.
QByteArray shape(int id, const QByteArrayList &fills, const QByteArrayList &lines,
                 const QList<Contour> &contours, std::optional<int> shape4Flags = {});
QByteArray box(int id, const QByteArray &fill, const QRect &area = cells(0));
QByteArray box(int id, Qt::GlobalColor color, const QRect &area = cells(0));
QByteArray sprite(int id, const QByteArray &tags);

struct Placing
{
    std::optional<QTransform> matrix;
    QByteArray colors;
    std::optional<int> ratio;
    int masksUpTo = 0;
    QByteArrayList filters;
    int blend = 0;
    bool hidden = false;
    bool moves = false;
};

/// PlaceObject2 or PlaceObject3. A \a character of 0 is none.
QByteArray place(int depth, int character, const Placing &placing = {});
QByteArray moveTo(int depth, int cell);
QByteArray showFrame();
QByteArray script(const QByteArray &actions);

/// A file with a stage of \a width cells, at 25 frames a second. It adds the last ShowFrame.
QByteArray movie(int width, const QByteArray &tags, int version = 10);
QByteArray movie(const QRect &stage, const QByteArray &tags, int version = 10);
QByteArray withZlib(const QByteArray &movie);
QByteArray withLzma(const QByteArray &movie);

} // namespace latchkey::test::swf
