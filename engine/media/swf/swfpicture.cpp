#include "media/swf/swfpicture.h"

#include "media/medialimits.h"
#include "media/swf/renderer.h"
#include "media/swf/scene.h"
#include "media/swf/survey.h"
#include "media/tr.h"

#include <QMutex>

#include <numeric>

namespace latchkey::media::swf {

namespace {

class SwfPicture final : public Picture
{
public:
    SwfPicture(Movie movie, const Survey &survey)
        : Picture({movie.stageSize, movie.warnings})
        , m_movie(std::move(movie))
        , m_survey(survey)
    {}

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

    struct Run
    {
        int first = 0;
        int last = -1;
    };

    [[nodiscard]] Result<Node> tryScene(int frame) const
    {
        return attempt([&] { return buildScene(m_movie, frame); });
    }

    /// A frame that is too much to draw shows the last one before it that is not.
    [[nodiscard]] Node sceneAt(int frame) const
    {
        if (frame < m_overloaded.first || frame > m_overloaded.last) {
            if (Result<Node> scene = tryScene(frame))
                return *std::move(scene);
            m_overloaded = {startOfOverload(frame), frame};
        }
        return tryScene(m_overloaded.first - 1).value_or(Node());
    }

    /// The first of the overloaded frames that lead up to \a frame. Each try may be slow, so this is an
    /// exponential search. It ends at the run that was found before, or at frame 0, which loading has tried.
    [[nodiscard]] int startOfOverload(int frame) const
    {
        const int earliest = m_overloaded.last < frame ? std::max(0, m_overloaded.last) : 0;
        int bad = frame;
        int good = frame - 1;
        for (qint64 step = 2; good > earliest && !tryScene(good); step *= 2)
            bad = std::exchange(good, int(std::max<qint64>(earliest, good - step)));
        while (bad - good > 1) {
            const int middle = std::midpoint(good, bad);
            (tryScene(middle) ? good : bad) = middle;
        }
        return good == m_overloaded.last ? m_overloaded.first : bad;
    }

    Movie m_movie;
    Survey m_survey;
    mutable Run m_overloaded; ///< The latest run of frames that were too much to draw.
    mutable QMutex m_mutex;   ///< A QPainterPath fills its caches as it is drawn.
};

/// Throws Refusal if the first of \a count frames, or one of a few others, is too much to draw.
void trySomeFrames(const Movie &movie, int count)
{
    constexpr int others = 4;
    const int last = count - 1;
    for (int frame = last; frame > 0; frame -= last / others + 1)
        std::ignore = buildScene(movie, frame);
    std::ignore = buildScene(movie, 0);
}

} // namespace

std::shared_ptr<const Picture> readPicture(const QByteArray &content, Reading reading)
{
    Movie movie = readMovie(content, reading);
    const Survey survey = surveyMovie(movie);
    const int count = survey.lastChange ? *survey.lastChange + 1 : survey.length;
    trySomeFrames(movie, count);
    // An author can wait for all frames to be tried; a player should not have to.
    if (const std::optional<int> frame =
            reading == Reading::Probe ? findOverloadedFrame(movie, count) : std::nullopt)
        movie.warnings.append(
            Tr::tr("Frame %1 is past the drawing work limit, so the frame before it stays on show.")
                .arg(*frame + 1));
    return std::make_shared<SwfPicture>(std::move(movie), survey);
}

} // namespace latchkey::media::swf
