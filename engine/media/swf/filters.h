#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QSizeF>

#include <array>
#include <variant>

namespace latchkey::media::swf {

class Reader;
struct Library;

// Lengths are pixels of the stage: a filter does not scale with its object.

struct Blur
{
    QSizeF box;
    int passes = 1;

    bool operator==(const Blur &) const = default;
};

/// A drop shadow, or without an offset a glow.
struct Shadow
{
    QColor color;
    Blur blur;
    QPointF offset;
    qreal strength = 1;
    bool inner = false;
    bool knocksOut = false;
    bool showsObject = true;

    bool operator==(const Shadow &) const = default;
};

/// For each of red, green, blue and alpha: its share of the four, and what is added.
using ColorMatrix = std::array<float, 20>;

using Filter = std::variant<Blur, Shadow, ColorMatrix>;
using Filters = QList<Filter>;

/// Leaves out, with a warning, the filters that are not drawn.
[[nodiscard]] Filters readFilters(Reader &reader, Library &library);

/// How far \a filters can spread a picture.
[[nodiscard]] qreal reachOf(const Filters &filters);

} // namespace latchkey::media::swf
