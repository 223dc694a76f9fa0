#include "player/shell/autosaver.h"

namespace latchkey::player {

Autosaver::Autosaver(PlayWidget &play, Autosave autosave)
    : m_play(play)
    , m_autosave(std::move(autosave))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(5));
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::write);
    connect(&play, &PlayWidget::stateChanged, this, [this](bool byWaiting) {
        m_commands += byWaiting ? 0 : 1;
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
    // A write that has not begun is out of date, unless it is the last before the ending.
    if (!m_play.game()->state().ended)
        m_writer.clear();
    m_writer.start([this, moment = Moment::of(*m_play.game()), commands = m_commands] {
        QMetaObject::invokeMethod(this, [this, written = m_autosave.write(moment, commands)] {
            if (!std::exchange(m_isFailing, !written) && !written)
                emit failed(written.error());
        });
    });
}

} // namespace latchkey::player
