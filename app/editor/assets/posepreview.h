#pragma once

#include "editor/project/project.h"
#include "media/painting/storypictures.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace latchkey::editor {

/// Plays one of some poses in a loop, at its own pace. It is hidden while it has none.
class PosePreview : public QWidget
{
    Q_OBJECT

public:
    explicit PosePreview(Project &project, QWidget *parent = nullptr);

    /// Plays the one called \a id, or else stays with the one that it plays, if it can.
    void setPoses(std::vector<Pose> poses, const QString &id = {});
    /// The picture that is shown now.
    [[nodiscard]] std::string frame() const;
    /// Its own timer calls this.
    void advance();

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] const Pose *pose() const;
    void schedule();

    StoryPictures m_pictures;
    std::vector<Pose> m_poses;
    QComboBox *m_list;
    QTimer m_timer;
    int m_step = 0;
};

} // namespace latchkey::editor
