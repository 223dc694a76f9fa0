#include "media/raster/rasterpicture.h"

#include "media/format.h"
#include "media/medialimits.h"
#include "media/raster/animatedwebp.h"
#include "media/raster/apng.h"
#include "media/raster/rasterreader.h"
#include "media/tr.h"

#include <QPainter>

#include <cmath>
#include <vector>

namespace latchkey::media {

namespace {

using namespace std::chrono_literals;

class RasterPicture final : public Picture
{
public:
    RasterPicture(PictureInfo info, std::vector<Frame> frames, int repeats)
        : Picture(std::move(info))
        , m_frames(std::move(frames))
        , m_repeats(repeats)
    {}

    void paint(QPainter &painter, int frame) const override
    {
        QImage image = at(frame).image;
        // QPainter looks at only four pixels for each that it draws, which makes a shrunken picture grainy.
        const qreal scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
        if (scale < 0.7 && painter.testRenderHint(QPainter::SmoothPixmapTransform))
            image = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        painter.drawImage(bounds(), image);
    }

    [[nodiscard]] QImage pixels() const override
    {
        return frameCount() == 1 ? m_frames.front().image : QImage();
    }

    [[nodiscard]] int frameCount() const override { return int(m_frames.size()); }
    [[nodiscard]] std::chrono::milliseconds frameDuration(int frame) const override
    {
        return at(frame).duration;
    }

    [[nodiscard]] std::optional<int> lastFrame() const override
    {
        if (frameCount() == 1)
            return 0;
        return m_repeats < 0 ? std::nullopt : std::optional(frameCount() * (m_repeats + 1) - 1);
    }

private:
    [[nodiscard]] const Frame &at(int frame) const
    {
        return m_frames[std::max(0, std::min(frame, lastFrame().value_or(frame))) % frameCount()];
    }

    std::vector<Frame> m_frames;
    int m_repeats;
};

Animation animationOf(const QByteArray &content, RasterReader &reader)
{
    const Format format = formatOf(content);
    if (auto animation = format == Format::Png    ? openApng(content, reader.size())
                         : format == Format::WebP ? openAnimatedWebP(content)
                                                  : std::nullopt)
        return *std::move(animation);
    if (reader.isUnreadable())
        refuseAsDamaged();
    return {reader.frameCount(), reader.repeats(),
            [&] { return Frame{reader.read(), std::chrono::milliseconds(reader.delay())}; }};
}

std::vector<Frame> readFrames(const Animation &animation)
{
    std::vector<Frame> frames;
    while (std::ssize(frames) < animation.frameCount) {
        Frame frame = animation.next();
        if (frame.image.isNull())
            break;
        // Animations that give no delay were made for browsers, which wait a tenth of a second.
        frames.push_back({std::move(frame.image), frame.duration <= 10ms ? 100ms : frame.duration});
    }
    if (frames.empty())
        refuseAsDamaged();
    return frames;
}

} // namespace

std::shared_ptr<const Picture> rasterPictureOf(const QImage &image)
{
    return std::make_shared<RasterPicture>(PictureInfo{image.size()}, std::vector{Frame{image, 1s}}, 0);
}

std::shared_ptr<const Picture> readRasterPicture(const QByteArray &content, Reading reading)
{
    RasterReader reader(content, RasterReader::Orientation::ByExif);
    if (reader.size().isEmpty())
        refuseAsDamaged();
    const Animation animation = animationOf(content, reader);
    if (animation.frameCount > limits::animationFrames)
        throw Refusal{Tr::tr("It is past the limit of %1 frames.").arg(limits::animationFrames)};
    PixelBudget budget;
    for (int frame = 0; frame < animation.frameCount; ++frame)
        budget.spend(reader.size());

    std::vector<Frame> frames = reading == Reading::Whole ? readFrames(animation) : std::vector<Frame>(1);
    PictureInfo info{reader.size()};
    if (reader.isCutOff())
        info.warnings += partlyDamagedWarning();
    return std::make_shared<RasterPicture>(std::move(info), std::move(frames), animation.repeats);
}

} // namespace latchkey::media
