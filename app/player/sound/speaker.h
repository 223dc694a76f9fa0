#pragma once

#include "player/sound/mixer.h"

#include <QThread>

#include <functional>

namespace latchkey::player {

/// Feeds a Mixer to the system's audio device, on a thread of its own, so that slow painting is not heard.
/// The device is open only while there is something to play. Without one, music waits for one to appear, and
/// other sounds are dropped.
///
/// Qt Multimedia runs in a process of its own, because it connects to the sound server only once: in Qt 6.4
/// it stays silent for good if that is absent at the start, or for more than three seconds.
class Speaker
{
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Runs \a work on the audio thread.
    void change(std::function<void(Mixer &)> work);

private:
    class Feeder;

    QThread m_thread;
    Feeder *m_feeder; ///< Deleted on the audio thread.
};

} // namespace latchkey::player
