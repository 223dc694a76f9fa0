#pragma once

#include <QColor>

#include <array>

class QImage;

namespace latchkey::media::swf {

class Reader;

/// Multiplies red, green, blue and alpha, then adds to them.
struct ColorTransform
{
    std::array<float, 4> multiply = {1, 1, 1, 1};
    std::array<float, 4> add = {};

    /// \a channels is 3, or 4 with alpha.
    [[nodiscard]] static ColorTransform read(Reader &reader, int channels);

    /// Turns white into \a color.
    [[nodiscard]] static ColorTransform tint(const QColor &color);

    [[nodiscard]] ColorTransform then(const ColorTransform &outer) const;
    [[nodiscard]] bool keepsOpaque() const { return 255 * multiply[3] + add[3] >= 255; }
    [[nodiscard]] bool hidesAll() const { return multiply[3] <= 0 && add[3] <= 0; }

    [[nodiscard]] int mapLevel(size_t channel, int level) const;
    [[nodiscard]] QRgb map(QRgb color) const;

    /// \a image is premultiplied. Its clear pixels stay clear.
    void apply(QImage &image) const;

    bool operator==(const ColorTransform &) const = default;
};

} // namespace latchkey::media::swf
