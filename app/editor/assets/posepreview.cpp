#include "editor/assets/posepreview.h"

#include "media/picture.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

namespace latchkey::editor {

PosePreview::PosePreview(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_pictures(project.document().file().files)
    , m_list(new QComboBox)
{
    constexpr int leastHeight = 96;
    setAccessibleName(tr("Animation"));
    m_list->setAccessibleName(tr("Pose to play"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addSpacing(leastHeight);
    layout->addStretch();
    layout->addWidget(m_list);
    hide();

    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PosePreview::advance);
    connect(m_list, &QComboBox::currentIndexChanged, this, [this] {
        m_step = 0;
        schedule();
    });
    connect(&project, &Project::mediaChanged, this, [this, &project] {
        m_pictures = StoryPictures(project.document().file().files);
        update();
    });
}

void PosePreview::setPoses(std::vector<Pose> poses, const QString &id)
{
    std::erase_if(poses, [](const Pose &pose) { return pose.frames.empty(); });
    m_poses = std::move(poses);
    QStringList ids;
    for (const Pose &pose : m_poses)
        ids += QString::fromStdString(pose.id);
    const qsizetype wanted = ids.indexOf(id.isEmpty() ? m_list->currentText() : id);
    const auto moving =
        std::ranges::find_if(m_poses, [](const Pose &pose) { return pose.frames.size() > 1; });
    m_list->clear();
    m_list->addItems(ids);
    m_list->setCurrentIndex(static_cast<int>(wanted >= 0               ? wanted
                                             : moving == m_poses.end() ? 0
                                                                       : moving - m_poses.begin()));
    m_list->setVisible(m_poses.size() > 1);
    setVisible(!m_poses.empty());
    schedule();
}

const Pose *PosePreview::pose() const
{
    const int index = m_list->currentIndex();
    return index >= 0 && index < std::ssize(m_poses) ? &m_poses[index] : nullptr;
}

std::string PosePreview::frame() const
{
    return pose() ? pose()->frames[m_step % pose()->frames.size()].picture : std::string();
}

void PosePreview::advance()
{
    ++m_step;
    schedule();
}

void PosePreview::schedule()
{
    update();
    m_timer.stop();
    const Pose *playing = isVisible() ? pose() : nullptr;
    if (!playing)
        return;
    constexpr double shortest = 16;
    constexpr double longest = 60'000;
    if (playing->frames.size() > 1 && playing->framesPerSecond > 0) {
        const double steps = playing->frames[m_step % playing->frames.size()].duration;
        m_timer.start(qRound(std::clamp(1000 * steps / playing->framesPerSecond, shortest, longest)));
    } else if (const auto picture = m_pictures.picture(frame());
               picture && m_step < picture->lastFrame().value_or(m_step + 1)) {
        m_timer.start(picture->frameDuration(m_step));
    }
}

void PosePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRectF room(0, 0, width(), m_list->isVisible() ? m_list->y() - 2 : height());
    painter.fillRect(room, palette().mid());
    const auto picture = m_pictures.picture(frame());
    if (!picture || picture->stageSize().isEmpty())
        return;
    // One scale for all frames, or they would seem to grow and shrink.
    QSizeF largest = picture->stageSize();
    for (const Pose::Frame &frame : pose()->frames) {
        if (const std::optional<Size> size = m_pictures.size(frame.picture))
            largest = largest.expandedTo({size->width, size->height});
    }
    const double scale = std::min(room.width() / largest.width(), room.height() / largest.height());
    const QSizeF size = picture->stageSize();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, largest.height() / 2 - size.height());
    painter.setClipRect(QRectF(QPointF(), size));
    picture->paint(painter, pose()->frames.size() == 1 ? m_step : 0);
    m_pictures.trim();
}

void PosePreview::showEvent(QShowEvent * /*event*/)
{
    schedule();
}

void PosePreview::hideEvent(QHideEvent * /*event*/)
{
    m_timer.stop();
}

} // namespace latchkey::editor
