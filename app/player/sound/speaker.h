#pragma once

#include "player/sound/mixer.h"

#include <QThread>

#include <functional>

namespace latchkey::player {

/// Feeds a Mixer to the system's audio device, on a thread of its own, so that slow painting is not heard.
/// The device is open only while there is something to play. Without one, nothing happens.
class Speaker
{
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Runs \a work on the audio thread.
    void change(std::function<void(Mixer &)> work);

private:
    class Stream;

    QThread m_thread;
    Stream *m_stream; ///< Deleted on the audio thread.
};

} // namespace latchkey::player
