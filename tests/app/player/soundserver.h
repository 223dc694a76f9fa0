#pragma once

#include "support/scratchfolder.h"

#include <QProcess>

namespace latchkey::test {

/// A PulseAudio server of the test's own, which this process and its children use from now on.
class SoundServer
{
public:
    /// In milliseconds.
    static constexpr int patience = 60'000;

    explicit SoundServer(const ScratchFolder &home);
    ~SoundServer() { stop(); }
    Q_DISABLE_COPY_MOVE(SoundServer)

    [[nodiscard]] static bool isInstalled();

    /// It has no device yet.
    [[nodiscard]] bool start();
    void stop();

    /// Adds a device that plays in real time, and begins a new recording.
    [[nodiscard]] bool plugIn();
    [[nodiscard]] bool unplug();
    /// Adds a device that plays mono samples into a named pipe, as fast as they are read.
    [[nodiscard]] static bool plugInPipe(const QString &path, int rate);

    /// How often the recording swings from far below the middle to far above it.
    [[nodiscard]] int swings();
    [[nodiscard]] bool hears(int leastSwings);

private:
    QString m_socket;
    QProcess m_server;
    QProcess m_recorder;
    QByteArray m_recording;
};

} // namespace latchkey::test
