#pragma once

#include "editor/project/project.h"

#include <QIcon>
#include <QThreadPool>
#include <QTimer>

namespace latchkey::player {
class Soundtrack;
}

namespace latchkey::editor {

/// Small pictures of a story's art, which are drawn in the background, and its sounds to listen to.
class MediaPreviews : public QObject
{
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 96;

    MediaPreviews(Project &project, QObject *parent);
    ~MediaPreviews() override;

    /// Null until thumbnailDrawn() has told of it, and if \a name is no picture.
    [[nodiscard]] QIcon thumbnail(const QString &name);
    /// Plays the sound, or stops it if it is playing.
    void toggleSound(const QString &name);
    /// The sound that is playing, if any.
    [[nodiscard]] const QString &playing() const { return m_playing; }

signals:
    void thumbnailDrawn(const QString &name);
    void playingChanged();

private:
    Project &m_project;
    QHash<QString, QIcon> m_thumbnails;
    QSet<QString> m_requested; ///< Since the files last changed.
    std::unique_ptr<player::Soundtrack> m_soundtrack;
    QString m_playing;
    QTimer m_end;
    QThreadPool m_thread;
};

} // namespace latchkey::editor
