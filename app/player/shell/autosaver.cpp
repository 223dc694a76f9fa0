#include "player/shell/autosaver.h"

namespace latchkey::player {

Autosaver::Autosaver(PlayWidget &play, Autosave autosave)
    : m_play(play)
    , m_autosave(std::move(autosave))
{
    m_writer.setMaxThreadCount(1);
    connect(&play, &PlayWidget::autosaveWanted, this, [this](const request::Autosave &wanted) {
        m_commands += wanted.countsAsCommand ? 1 : 0;
        write(wanted.game);
    });
}

Autosaver::~Autosaver()
{
    m_play.flushAutosave();
    m_writer.waitForDone();
}

void Autosaver::write(const SharedWorld &game)
{
    // A write that has not begun is out of date, unless it is the last before the ending.
    if (!game.state->ended)
        m_writer.clear();
    m_writer.start([this, game, commands = m_commands] {
        QMetaObject::invokeMethod(this, [this, written = m_autosave.write(game, commands)] {
            if (!std::exchange(m_isFailing, !written) && !written)
                emit failed(written.error());
        });
    });
}

} // namespace latchkey::player
