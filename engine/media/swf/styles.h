#pragma once

#include <QGradient>
#include <QImage>

#include <optional>
#include <variant>
#include <vector>

namespace latchkey::media::swf {

class Reader;
struct Library;

struct Gradient
{
    enum class Kind { Linear, Radial };

    Kind kind = Kind::Linear;
    QGradient::Spread spread = QGradient::PadSpread;
    bool usesLinearRgb = false;
    qreal focus = 0; ///< From -1 to 1 along the x axis.
    QTransform matrix;
    QGradientStops stops; ///< At least one.
};

struct BitmapFill
{
    QImage image; ///< Null if the file lacks it.
    QTransform matrix;
    bool repeats = false;
    bool smooth = false;
};

using Fill = std::variant<QColor, Gradient, BitmapFill>;

struct Pen
{
    qreal width = 0; ///< In twips.
    Qt::PenCapStyle cap = Qt::RoundCap;
    Qt::PenJoinStyle join = Qt::RoundJoin;
    qreal miterLimit = 1;
    bool scales = true;
    bool closes = true;

    /// How far from its path the pen can draw, in twips. Never 0, since to Qt a flat rectangle meets no
    /// other.
    [[nodiscard]] qreal reach() const { return std::max(1.0, width) * std::max(1.5, miterLimit) / 2; }
};

struct LineStyle
{
    Pen pen;
    Fill fill;
};

struct Styles
{
    std::vector<Fill> fills;
    std::vector<LineStyle> lines;
};

/// How a tag writes its styles.
struct StyleFormat
{
    /// A morph gives two of most values, one after the other.
    enum class Side { Only, Start, End };

    int version = 1; ///< That of DefineShape to DefineShape4.
    Side side = Side::Only;
};

[[nodiscard]] Styles readStyles(Reader &reader, StyleFormat format, Library &library);

[[nodiscard]] bool isOpaque(const Fill &fill);

} // namespace latchkey::media::swf
