#pragma once

#include "editor/assets/assetfiles.h"
#include "editor/document/backgroundjob.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace latchkey::editor {

class MediaPreviews;
class PosePreview;
class ReportList;

/// The story's pictures, sounds and fonts: what uses each, and which are unused or missing.
class AssetsPanel : public QWidget
{
    Q_OBJECT

public:
    AssetsPanel(Project &project, MediaPreviews &previews, QWidget *parent = nullptr);

    /// Whether the list is that of the story as it is now.
    [[nodiscard]] bool isCurrent() const { return !m_job.isBusy(); }

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void scanFiles();
    void list();
    void showCurrent();
    void showPlaying();
    void askAndMove();
    [[nodiscard]] const Asset *current() const;

    Project &m_project;
    MediaPreviews &m_previews;
    StoryPtr m_story; ///< The version that m_assets describes.
    std::vector<Asset> m_assets;
    QString m_currentPath;
    QComboBox *m_filter;
    QLineEdit *m_search;
    QListWidget *m_list;
    QLabel *m_title;
    PosePreview *m_preview;
    ReportList *m_uses;
    QAction *m_move;
    QAction *m_play;
    BackgroundJob m_job;
};

} // namespace latchkey::editor
