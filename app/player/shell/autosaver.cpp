#include "player/shell/autosaver.h"

#include "player/shell/savefolder.h"

namespace latchkey::player {

Autosaver::Autosaver(PlayWidget &play, QString path)
    : m_play(play)
    , m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(5));
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::write);
    connect(&play, &PlayWidget::stateChanged, this, [this](bool byWaiting) {
        if (!byWaiting)
            write();
        else if (!m_delay.isActive())
            m_delay.start();
    });
}

Autosaver::~Autosaver()
{
    if (m_delay.isActive())
        write();
    m_writer.waitForDone();
}

void Autosaver::write()
{
    m_delay.stop();
    // A write that has not begun is out of date.
    m_writer.clear();
    m_writer.start([this, moment = Moment::of(*m_play.game())] {
        QMetaObject::invokeMethod(this, [this, written = writeSlot(m_path, moment)] {
            if (!std::exchange(m_isFailing, !written) && !written)
                emit failed(written.error());
        });
    });
}

} // namespace latchkey::player
