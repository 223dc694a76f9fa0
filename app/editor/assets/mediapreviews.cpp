#include "editor/assets/mediapreviews.h"

#include "media/picture.h"
#include "media/sound/sound.h"
#include "player/sound/soundtrack.h"

#include <QPainter>

namespace latchkey::editor {

namespace {

QImage drawThumbnail(const Files &files, const QString &name)
{
    const auto picture = loadPicture(files, name);
    if (!picture || (*picture)->stageSize().isEmpty())
        return {};
    // Twice the size, for dense screens.
    constexpr int side = 2 * MediaPreviews::thumbnailSide;
    const QSizeF size = (*picture)->stageSize();
    const double scale = side / std::max(size.width(), size.height());
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.translate((side - size.width() * scale) / 2, (side - size.height() * scale) / 2);
    painter.scale(scale, scale);
    painter.setClipRect(QRectF(QPointF(), size));
    (*picture)->paint(painter);
    return image;
}

} // namespace

MediaPreviews::MediaPreviews(Project &project, QObject *parent)
    : QObject(parent)
    , m_project(project)
{
    m_thread.setMaxThreadCount(1);
    m_end.setSingleShot(true);
    connect(&m_end, &QTimer::timeout, this, [this] {
        m_playing.clear();
        emit playingChanged();
    });
    // The old thumbnails are shown until the new ones are there.
    connect(&project, &Project::mediaChanged, this, [this] { m_requested.clear(); });
}

MediaPreviews::~MediaPreviews()
{
    m_thread.clear();
}

QIcon MediaPreviews::thumbnail(const QString &name)
{
    if (!name.isEmpty() && !m_requested.contains(name)) {
        m_requested.insert(name);
        m_thread.start([this, name, files = m_project.document().file().files] {
            QMetaObject::invokeMethod(this, [this, name, image = drawThumbnail(*files, name)] {
                m_thumbnails.insert(name, image.isNull() ? QIcon() : QIcon(QPixmap::fromImage(image)));
                emit thumbnailDrawn(name);
            });
        });
    }
    return m_thumbnails.value(name);
}

void MediaPreviews::toggleSound(const QString &name)
{
    const std::shared_ptr<const Files> &files = m_project.document().file().files;
    if (!m_soundtrack) {
        m_soundtrack = std::make_unique<player::Soundtrack>();
        m_soundtrack->switchOn();
        connect(m_soundtrack.get(), &player::Soundtrack::voiceBegan, this,
                [this](double seconds) { m_end.start(qCeil(seconds * 1000)); });
    }
    m_end.stop();
    m_soundtrack->stop(player::Channel::Voice);
    if (std::exchange(m_playing, {}) != name) {
        if (const Result<void> sound = probeSound(*files, name); !sound) {
            emit m_project.noticePosted(sound.error());
        } else {
            m_playing = name;
            m_soundtrack->follow(files, {}, {});
            m_soundtrack->play(name.toStdString(), player::Channel::Voice);
        }
    }
    emit playingChanged();
}

} // namespace latchkey::editor
