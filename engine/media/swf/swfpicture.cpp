#include "media/swf/swfpicture.h"

#include "media/medialimits.h"
#include "media/swf/renderer.h"
#include "media/swf/scene.h"
#include "media/swf/survey.h"

#include <QMutex>

namespace latchkey::media::swf {

namespace {

class SwfPicture final : public Picture
{
public:
    explicit SwfPicture(Movie movie)
        : Picture({movie.stageSize, movie.warnings})
        , m_movie(std::move(movie))
        , m_survey(surveyMovie(m_movie))
    {
        // Trying every frame would take as long as playing them.
        constexpr int framesTried = 4;
        const int last = lastFrame().value_or(frameCount() - 1);
        for (qint64 frame = last; frame > 0; frame -= last / framesTried + 1)
            std::ignore = buildScene(m_movie, int(frame));
        std::ignore = buildScene(m_movie, 0);
    }

    [[nodiscard]] std::optional<QColor> backgroundColor() const override { return m_movie.background; }

    [[nodiscard]] QRectF bounds() const override
    {
        const QRectF farthest = grown(QRectF(QPointF(), stageSize()), limits::pictureSide);
        return grown(m_survey.extent.mapped(m_movie.toStage).rect(), hairline) & farthest;
    }

    [[nodiscard]] QRectF changedBounds(int from, int to) const override
    {
        const QMutexLocker lock(&m_mutex);
        return grown(difference(sceneAt(from), sceneAt(to)), hairline) & bounds();
    }

    void paint(QPainter &painter, int frame) const override
    {
        const QMutexLocker lock(&m_mutex);
        render(painter, sceneAt(frame), m_movie.version);
    }

    [[nodiscard]] int frameCount() const override { return m_movie.main.frameCount; }

    [[nodiscard]] std::chrono::milliseconds frameDuration(int /*frame*/) const override
    {
        constexpr qreal fastest = 120; // A rate of 0 asks for this, too.
        return std::chrono::milliseconds(
            qRound(1000 / (m_movie.frameRate > 0 ? std::min(m_movie.frameRate, fastest) : fastest)));
    }

    [[nodiscard]] std::optional<int> lastFrame() const override { return m_survey.lastChange; }

private:
    static constexpr qreal hairline = 1;

    /// A frame that is too much to draw, and was not among those tried, is blank.
    [[nodiscard]] Node sceneAt(int frame) const
    {
        return attempt([&] { return buildScene(m_movie, frame); }).value_or(Node());
    }

    Movie m_movie;
    Survey m_survey;
    mutable QMutex m_mutex; ///< A QPainterPath fills its caches as it is drawn.
};

} // namespace

std::shared_ptr<const Picture> readPicture(const QByteArray &content, Reading reading)
{
    return std::make_shared<SwfPicture>(readMovie(content, reading));
}

} // namespace latchkey::media::swf
