#include "media/medialimits.h"

#include "media/refusal.h"
#include "media/tr.h"

#include <cmath>

namespace latchkey::media {

namespace {

constexpr qint64 megapixel = 1'000'000;

} // namespace

double largestScale(QSizeF size)
{
    return std::min(limits::pictureSide / std::max(size.width(), size.height()),
                    std::sqrt(limits::picturePixels / (size.width() * size.height())));
}

QSize withinSizeLimit(QSizeF size)
{
    if (!(largestScale(size) < 1))
        return size.toSize();
    size *= largestScale(size);
    return QSize(int(size.width()), int(size.height())).expandedTo({1, 1});
}

void checkPictureSize(QSizeF size)
{
    if (size.width() > limits::pictureSide || size.height() > limits::pictureSide
        || size.width() * size.height() > limits::picturePixels) {
        throw Refusal{
            Tr::tr("At %1 by %2 pixels, it is past the picture size limit of %3 pixels a side and %4 "
                   "megapixels.")
                .arg(size.width(), 0, 'f', 0)
                .arg(size.height(), 0, 'f', 0)
                .arg(limits::pictureSide)
                .arg(limits::picturePixels / megapixel)};
    }
}

void checkSoundLength(qint64 samples, int rate, int channels)
{
    if (samples > std::min(limits::soundSamples, qint64(limits::soundMinutes) * 60 * rate * channels)) {
        throw Refusal{
            Tr::tr("It is past the sound length limit of %1 minutes, or as much data as that takes at "
                   "48 kHz in stereo.")
                .arg(limits::soundMinutes)};
    }
}

void PixelBudget::spend(QSize size)
{
    checkPictureSize(size);
    m_spent += qint64(size.width()) * size.height();
    if (m_spent > limits::filePixels) {
        throw Refusal{Tr::tr("Its frames and bitmaps together are past the limit of %1 megapixels.")
                          .arg(limits::filePixels / megapixel)};
    }
}

} // namespace latchkey::media
