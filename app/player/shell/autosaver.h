#pragma once

#include "player/playwidget.h"

#include <QThreadPool>
#include <QTimer>

namespace latchkey::player {

/// Saves a game after every change, off the GUI thread; after mere waits, only every few seconds.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    Autosaver(PlayWidget &play, QString path);
    /// Waits until the newest state is on disk.
    ~Autosaver() override;

signals:
    /// Once for a run of failures.
    void failed(const QString &cause);

private:
    void write();

    PlayWidget &m_play;
    QString m_path;
    bool m_isFailing = false;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace latchkey::player
