#include "player/sound/speaker.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QThread>

namespace latchkey::player {

namespace {

/// The destructor of Qt's PulseAudio sink runs the event loop, and crashes there unless the sink is stopped.
struct StopAndDelete
{
    void operator()(QAudioSink *sink) const
    {
        sink->stop();
        delete sink;
    }
};

class Stream final : public QIODevice
{
public:
    Stream() { open(ReadOnly | Unbuffered); }
    /// No change may arrive while the sink is being deleted.
    ~Stream() override { QCoreApplication::removePostedEvents(this); }

    void change(const std::function<void(Mixer &)> &work, const QAudioDevice &device)
    {
        work(m_mixer);
        if (m_mixer.isSilent())
            return;
        m_silentBytes = 0;
        if (m_sink && m_sink->state() != QAudio::StoppedState)
            return;
        m_sink.reset(device.isNull() ? nullptr : new QAudioSink(device, format()));
        if (m_sink) {
            constexpr qint64 latencyMicroseconds = 100'000;
            m_sink->setBufferSize(format().bytesForDuration(latencyMicroseconds));
            m_sink->start(this);
        }
        // What cannot be heard now must not pile up for a device that is plugged in later.
        if (!m_sink || m_sink->state() == QAudio::StoppedState)
            m_mixer = {};
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return bytesPerSecond; }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        const qint64 size = room - room % bytesPerFrame;
        m_silentBytes = m_mixer.isSilent() ? m_silentBytes + size : 0;
        m_mixer.mix({reinterpret_cast<qint16 *>(data), size / sizeof(qint16)});
        if (hasFinished())
            QMetaObject::invokeMethod(this, [this] { closeIfFinished(); }, Qt::QueuedConnection);
        return size;
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    static constexpr qint64 bytesPerFrame = Mixer::channels * sizeof(qint16);
    static constexpr qint64 bytesPerSecond = Mixer::rate * bytesPerFrame;

    static QAudioFormat format()
    {
        QAudioFormat format;
        format.setSampleRate(Mixer::rate);
        format.setChannelCount(Mixer::channels);
        format.setSampleFormat(QAudioFormat::Int16);
        return format;
    }

    /// By then the last sound has left every buffer.
    [[nodiscard]] bool hasFinished() const { return m_silentBytes > 2 * bytesPerSecond; }

    void closeIfFinished()
    {
        if (hasFinished())
            m_sink.reset();
    }

    Mixer m_mixer;
    qint64 m_silentBytes = 0;
    std::unique_ptr<QAudioSink, StopAndDelete> m_sink;
};

class DeviceSpeaker final : public Speaker
{
public:
    DeviceSpeaker()
    {
        m_stream->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_stream, &QObject::deleteLater);
        m_thread.start();
    }

    ~DeviceSpeaker() override
    {
        m_thread.quit();
        m_thread.wait();
    }

    void change(std::function<void(Mixer &)> work) override
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        QMetaObject::invokeMethod(
            m_stream, [stream = m_stream, work = std::move(work), device] { stream->change(work, device); });
    }

private:
    QThread m_thread;
    Stream *m_stream = new Stream; ///< Deleted on the audio thread.
};

} // namespace

class SpeakerPlugin final : public QObject, public SpeakerFactory
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "latchkey.SpeakerFactory")
    Q_INTERFACES(latchkey::player::SpeakerFactory)

public:
    [[nodiscard]] std::unique_ptr<Speaker> create() const override
    {
        return std::make_unique<DeviceSpeaker>();
    }
};

} // namespace latchkey::player

#include "speakerplugin.moc"
