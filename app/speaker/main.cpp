#include "player/sound/speakerprotocol.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>

#include <cstdio>

namespace {

using namespace latchkey::player::speaker;

/// Gets each block that the device asks for from the player.
class PlayerStream final : public QIODevice
{
public:
    PlayerStream() { open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return largestBlock; }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        const auto wanted = static_cast<Size>(std::min<qint64>(room - room % bytesPerFrame, largestBlock));
        if (m_isOver || wanted == 0)
            return 0;
        Size given = 0;
        m_isOver = std::fwrite(&wanted, sizeof wanted, 1, stdout) != 1 || std::fflush(stdout) != 0
                   || std::fread(&given, sizeof given, 1, stdin) != 1 || given != wanted
                   || std::fread(data, given, 1, stdin) != 1;
        if (m_isOver)
            QMetaObject::invokeMethod(this, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
        return m_isOver ? 0 : given;
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    bool m_isOver = false;
};

/// Plays until the player has no more, and tells whether the device held out.
bool play()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return false;
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);

    constexpr qint64 latencyMicroseconds = 100'000;
    PlayerStream stream;
    QAudioSink sink(device, format);
    sink.setBufferSize(format.bytesForDuration(latencyMicroseconds));
    sink.start(&stream);
    QObject::connect(&sink, &QAudioSink::stateChanged, &stream, [](QAudio::State state) {
        if (state == QAudio::StoppedState)
            QCoreApplication::exit(EXIT_FAILURE);
    });
    const bool heldOut = sink.state() != QAudio::StoppedState && QCoreApplication::exec() == 0;
    // The destructor of Qt's PulseAudio sink runs the event loop, and crashes there unless the sink is
    // stopped.
    sink.disconnect(&stream);
    sink.stop();
    return heldOut;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    while (std::getchar() == openDevice) {
        if (!play())
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
