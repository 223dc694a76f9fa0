#include "player/stage/curtain.h"

#include "play/step.h"
#include "player/flow/countdown.h"

#include <QPen>

namespace latchkey::player {

namespace {

void animate(QVariantAnimation &animation, double from, double to, double seconds)
{
    animation.stop();
    animation.setDuration(toMilliseconds(seconds));
    animation.setKeyValues({{0, from}, {1, to}});
    animation.start();
}

} // namespace

Curtain::Curtain(Art &art, QGraphicsItem *parent)
    : m_art(art)
    , m_parent(parent)
    , m_darkness(parent)
{
    m_darkness.setPen(Qt::NoPen);
    m_darkness.setBrush(Qt::black);
    m_darkness.setOpacity(0);
    QObject::connect(&m_darkening, &QVariantAnimation::valueChanged,
                     [this](const QVariant &opacity) { m_darkness.setOpacity(opacity.toDouble()); });
    for (QVariantAnimation *fading : {&m_fadingIn, &m_fadingOut}) {
        QObject::connect(fading, &QVariantAnimation::valueChanged, [this](const QVariant &opacity) {
            if (m_picture)
                m_picture->setOpacity(opacity.toDouble());
        });
    }
    QObject::connect(&m_fadingIn, &QVariantAnimation::finished, [this] { m_previous.reset(); });
    QObject::connect(&m_fadingOut, &QVariantAnimation::finished, [this] { m_picture.reset(); });
    m_frameTimer.callOnTimeout([this] { showFrame(); });
}

void Curtain::setStageSize(QSizeF size)
{
    m_darkness.setRect({QPointF(), size});
}

void Curtain::fade(const cue::Fade &fade)
{
    if (!fade.out)
        m_darkness.setOpacity(1);
    animateDarkness(fade.out ? 1 : 0, fade.seconds);
}

void Curtain::animateDarkness(double to, double seconds)
{
    animate(m_darkening, m_darkness.opacity(), to, seconds);
    if (toMilliseconds(seconds) == 0)
        m_darkness.setOpacity(to);
}

void Curtain::cover(const cue::Still &still)
{
    m_fadingOut.stop();
    m_still = still;
    m_previous = std::exchange(m_picture, std::make_unique<PictureItem>(m_art, m_parent));
    m_shownFor.start();
    showFrame();
    if (toMilliseconds(still.fadeSeconds) > 0) {
        m_picture->setOpacity(0);
        animate(m_fadingIn, 0, 1, still.fadeSeconds);
    } else {
        m_previous.reset();
    }
    if (still.picture.frames.size() > 1 && still.picture.framesPerSecond > 0)
        m_frameTimer.start(toMilliseconds(1 / std::min(still.picture.framesPerSecond, ticksPerSecond)));
}

void Curtain::showFrame()
{
    const std::string name = Stage::frameName(m_still.picture, m_shownFor.elapsed() / 1000.0);
    Stage::Figure figure = m_art.stage().backdrop(name, m_darkness.rect().size());
    figure.opacity = m_picture->opacity();
    if (figure.bare)
        figure.ground = Qt::black;
    m_picture->setSprite({name, figure});
}

void Curtain::endCue()
{
    if (m_darkening.state() == QAbstractAnimation::Running)
        m_darkening.setCurrentTime(m_darkening.duration());
    m_frameTimer.stop();
    m_fadingIn.stop();
    m_previous.reset();
    if (!m_picture || m_fadingOut.state() == QAbstractAnimation::Running)
        return;
    if (toMilliseconds(m_still.fadeSeconds) > 0)
        animate(m_fadingOut, m_picture->opacity(), 0, m_still.fadeSeconds);
    else
        m_picture.reset();
}

void Curtain::lift()
{
    constexpr double seconds = 0.4;
    if (m_darkness.opacity() > 0 && m_darkening.state() != QAbstractAnimation::Running)
        animateDarkness(0, seconds);
}

void Curtain::clear()
{
    endCue();
    m_fadingOut.stop();
    m_picture.reset();
    m_darkness.setOpacity(0);
}

} // namespace latchkey::player
