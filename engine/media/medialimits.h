#pragma once

#include "media/files/filelimits.h"

#include <QSize>

namespace latchkey::limits {

constexpr int pictureSide = 16'384;
constexpr qint64 picturePixels = 50'000'000;
constexpr qint64 filePixels = 200'000'000; ///< All frames or bitmaps of one file.
constexpr int animationFrames = 10'000;    ///< Of a GIF, PNG or WebP.

constexpr qint64 swfBytes = 128 * megabyte; ///< Inflated.
constexpr qint64 swfParts = 4'000'000;      ///< Tags, edges, styles and glyphs.
constexpr int spriteDepth = 64;

constexpr qint64 svgBytes = 64 * megabyte; ///< Inflated, with entities expanded and pictures embedded.
constexpr int svgDepth = 200;              ///< Elements within, or referred to by, each other.
constexpr int svgPictureDepth = 8;         ///< SVG files that show each other.
constexpr int svgPictures = 1000;

constexpr qint64 drawnObjects = 200'000; ///< In one frame.
constexpr double drawingWork = 2e9;      ///< In one frame; see DrawingWork.
constexpr double magnifiedDrawingWork = 4 * drawingWork;
constexpr double svgDrawingWork = 2 * drawingWork; ///< In a small window.

constexpr int soundMinutes = 30;
constexpr qint64 soundSamples = qint64(soundMinutes) * 60 * 48'000 * 2;

} // namespace latchkey::limits

namespace latchkey::media {

/// The largest scale at which \a size is within the picture size limit.
[[nodiscard]] double largestScale(QSizeF size);

/// \a size, shrunk as far as the picture size limit asks.
[[nodiscard]] QSize withinSizeLimit(QSizeF size);

// Each of these throws a Refusal that names the limit.

void checkPictureSize(QSizeF size);
void checkSoundLength(qint64 samples, int rate, int channels);

/// Adds up the pixels that one file decodes to.
class PixelBudget
{
public:
    void spend(QSize size);

private:
    qint64 m_spent = 0;
};

} // namespace latchkey::media
