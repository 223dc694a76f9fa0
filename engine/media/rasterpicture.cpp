#include "media/rasterpicture.h"

#include "media/medialimits.h"
#include "media/rasterreader.h"
#include "media/tr.h"

#include <QPainter>

#include <cmath>
#include <vector>

namespace latchkey::media {

namespace {

using namespace std::chrono_literals;

struct Frame
{
    QImage image;
    std::chrono::milliseconds duration;
};

class RasterPicture final : public Picture
{
public:
    RasterPicture(QSize size, std::vector<Frame> frames, int repeats)
        : Picture({.stageSize = size})
        , m_frames(std::move(frames))
        , m_repeats(repeats)
    {}

    void paint(QPainter &painter, int frame) const override
    {
        QImage image = at(frame).image;
        // QPainter looks at only four pixels for each that it draws, which makes a shrunken picture grainy.
        const qreal scale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
        if (scale < 0.7)
            image = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(bounds(), image);
        painter.restore();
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

std::vector<Frame> readFrames(RasterReader &reader, int count)
{
    std::vector<Frame> frames;
    while (std::ssize(frames) < count) {
        QImage image = reader.read();
        if (image.isNull())
            break;
        // Animations that give no delay were made for browsers, which wait a tenth of a second.
        const std::chrono::milliseconds delay(reader.delay());
        frames.push_back({std::move(image), delay <= 10ms ? 100ms : delay});
    }
    if (frames.empty())
        refuseAsDamaged();
    return frames;
}

} // namespace

std::shared_ptr<const Picture> readRasterPicture(const QByteArray &content, Reading reading)
{
    RasterReader reader(content, RasterReader::Orientation::ByExif);
    if (reader.size().isEmpty())
        refuseAsDamaged();
    const int count = reader.frameCount();
    if (count > limits::animationFrames)
        throw Refusal{Tr::tr("It is past the limit of %1 frames.").arg(limits::animationFrames)};
    PixelBudget budget;
    for (int frame = 0; frame < count; ++frame)
        budget.spend(reader.size());

    std::vector<Frame> frames = reading == Reading::Whole ? readFrames(reader, count) : std::vector<Frame>(1);
    return std::make_shared<RasterPicture>(reader.size(), std::move(frames), reader.repeats());
}

} // namespace latchkey::media
