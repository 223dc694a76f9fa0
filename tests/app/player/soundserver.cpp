#include "player/soundserver.h"

#include "support/paths.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTest>

#include <span>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

bool control(const QStringList &arguments)
{
    QProcess process;
    process.start(u"pactl"_s, arguments);
    return process.waitForFinished() && process.exitCode() == 0;
}

} // namespace

SoundServer::SoundServer(const ScratchFolder &home)
    : m_socket(home.path(u"socket"_s))
{
    QCoreApplication::addLibraryPath(QFileInfo(programPath()).path() + u"/../lib/latchkey"_s);
    for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_socket));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

bool SoundServer::isInstalled()
{
    return !QStandardPaths::findExecutable(u"pulseaudio"_s).isEmpty();
}

bool SoundServer::start()
{
    m_server.start(u"pulseaudio"_s,
                   {u"-n"_s, u"--exit-idle-time=-1"_s, u"--use-pid-file=no"_s, u"--realtime=no"_s,
                    u"--high-priority=no"_s,
                    u"--load=module-native-protocol-unix auth-anonymous=1 socket="_s + m_socket});
    return QTest::qWaitFor([this] { return QFileInfo::exists(m_socket) && control({u"info"_s}); }, patience);
}

void SoundServer::stop()
{
    for (QProcess *process : {&m_recorder, &m_server}) {
        process->kill();
        process->waitForFinished();
    }
    QFile::remove(m_socket);
}

bool SoundServer::plugIn()
{
    // A sink that rewinds takes back samples that the recorder has already been given as silence.
    if (!control({u"load-module"_s, u"module-null-sink"_s, u"sink_name=out"_s, u"norewinds=1"_s}))
        return false;
    m_recording.clear();
    m_recorder.start(u"parec"_s, {u"--device=out.monitor"_s, u"--format=s16ne"_s, u"--channels=1"_s,
                                  u"--latency-msec=50"_s});
    return m_recorder.waitForReadyRead();
}

bool SoundServer::unplug()
{
    m_recorder.kill();
    return m_recorder.waitForFinished() && control({u"unload-module"_s, u"module-null-sink"_s});
}

bool SoundServer::plugInPipe(const QString &path, int rate)
{
    return control({u"load-module"_s, u"module-pipe-sink"_s, u"file="_s + path, u"format=s16ne"_s,
                    u"channels=1"_s, u"rate=%1"_s.arg(rate)});
}

int SoundServer::swings()
{
    m_recording += m_recorder.readAll();
    int count = 0;
    bool isLow = false;
    for (const qint16 sample :
         std::span(reinterpret_cast<const qint16 *>(m_recording.constData()), m_recording.size() / 2)) {
        count += isLow && sample > 5000 ? 1 : 0;
        isLow = sample < -5000 || (isLow && sample <= 5000);
    }
    return count;
}

bool SoundServer::hears(int leastSwings)
{
    return QTest::qWaitFor([&] { return swings() >= leastSwings; }, patience);
}

} // namespace latchkey::test
