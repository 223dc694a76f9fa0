#include "player/sound/speaker.h"

#include "player/sound/speakerprotocol.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

namespace latchkey::player {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

static_assert(speaker::rate == Mixer::rate && speaker::channels == Mixer::channels);

namespace {

QString speakerProgram()
{
    const QStringList folders = QStringList(QCoreApplication::applicationDirPath() + u"/../lib/latchkey"_s)
                                + QCoreApplication::libraryPaths();
    const QString program = QStandardPaths::findExecutable(u"latchkey-speaker"_s, folders);
    if (program.isEmpty())
        qWarning("There is no sound without latchkey-speaker, which belongs in %s",
                 qPrintable(folders.first()));
    return program;
}

} // namespace

/// The player's side of speakerprotocol.h.
class Speaker::Feeder final : public QObject
{
public:
    Feeder()
    {
        m_process.setProgram(speakerProgram());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        connect(&m_process, &QProcess::readyReadStandardOutput, this, &Feeder::answer);
        connect(&m_process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning)
                recover();
        });
        m_retry.setSingleShot(true);
        connect(&m_retry, &QTimer::timeout, this, &Feeder::open);
        // Qt does not report a stream whose device is gone. It just stops asking for samples.
        m_watchdog.setSingleShot(true);
        m_watchdog.setInterval(5s);
        connect(&m_watchdog, &QTimer::timeout, &m_process, &QProcess::kill);
    }

    ~Feeder() override
    {
        m_process.disconnect(this);
        m_process.kill();
        m_process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Feeder)

    void change(const std::function<void(Mixer &)> &work)
    {
        work(m_mixer);
        m_silentBytes = m_mixer.isSilent() ? m_silentBytes : 0;
        if (!m_retry.isActive())
            open();
    }

private:
    void open()
    {
        if (m_isOpen || m_mixer.isSilent())
            return;
        m_isOpen = true;
        m_watchdog.start();
        if (m_process.state() == QProcess::NotRunning)
            m_process.start();
        if (m_process.state() != QProcess::NotRunning)
            m_process.putChar(speaker::openDevice);
    }

    void answer()
    {
        speaker::Size size = 0;
        if (m_process.bytesAvailable() < qint64{sizeof size})
            return;
        m_process.read(reinterpret_cast<char *>(&size), sizeof size);
        m_hasPlayed = true;
        m_watchdog.start();
        // After two seconds of silence the last sound has left every buffer, so the device can be closed.
        if (m_silentBytes > qint64{2} * speaker::rate * speaker::bytesPerFrame) {
            size = 0;
            m_isOpen = false;
            m_watchdog.stop();
        }
        m_silentBytes = m_mixer.isSilent() ? m_silentBytes + size : 0;
        std::vector<qint16> samples(size / sizeof(qint16));
        m_mixer.mix(samples);
        m_process.write(reinterpret_cast<const char *>(&size), sizeof size);
        m_process.write(reinterpret_cast<const char *>(samples.data()), size);
    }

    void recover()
    {
        m_isOpen = false;
        m_watchdog.stop();
        // The device worked until now, so retry at once: the sound server may only have restarted.
        if (std::exchange(m_hasPlayed, false)) {
            m_retry.start(0ms);
            return;
        }
        // What cannot be heard now must not pile up for later, so it fades out unheard.
        m_mixer.stop(Channel::Effects);
        m_mixer.stop(Channel::Voice);
        std::vector<qint16> unheard(static_cast<std::size_t>(Mixer::crossFadeSeconds * Mixer::rate)
                                    * Mixer::channels);
        m_mixer.mix(unheard);
        m_retry.start(2s);
    }

    Mixer m_mixer;
    QProcess m_process{this};
    QTimer m_retry{this};
    QTimer m_watchdog{this};
    qint64 m_silentBytes = 0;
    bool m_isOpen = false;
    bool m_hasPlayed = false; ///< Since the process began.
};

Speaker::Speaker()
    : m_feeder(new Feeder)
{
    m_feeder->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_feeder, &QObject::deleteLater);
    m_thread.start();
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::change(std::function<void(Mixer &)> work)
{
    QMetaObject::invokeMethod(m_feeder,
                              [feeder = m_feeder, work = std::move(work)] { feeder->change(work); });
}

} // namespace latchkey::player
