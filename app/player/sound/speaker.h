#pragma once

#include "player/sound/mixer.h"

#include <QtPlugin>

#include <functional>

namespace latchkey::player {

/// Feeds a Mixer to the system's audio device, on a thread of its own, so that slow painting is not heard.
/// The device is open only while there is something to play. Without one, nothing happens.
class Speaker
{
public:
    Speaker() = default;
    virtual ~Speaker() = default;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Loads the plug-in at the first call. Null, with a warning, if that fails.
    [[nodiscard]] static std::unique_ptr<Speaker> open();

    /// Runs \a work on the audio thread.
    virtual void change(std::function<void(Mixer &)> work) = 0;
};

/// Qt Multimedia is linked by a plug-in, since loading its libraries would slow the start of every command.
class SpeakerFactory
{
public:
    SpeakerFactory() = default;
    virtual ~SpeakerFactory() = default;
    Q_DISABLE_COPY_MOVE(SpeakerFactory)

    [[nodiscard]] virtual std::unique_ptr<Speaker> create() const = 0;
};

} // namespace latchkey::player

Q_DECLARE_INTERFACE(latchkey::player::SpeakerFactory, "latchkey.SpeakerFactory")
