#pragma once

#include "player/playwidget.h"
#include "player/shell/autosave.h"

#include <QThreadPool>

namespace latchkey::player {

/// Writes the autosaves that a game asks for, off the GUI thread.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    Autosaver(PlayWidget &play, Autosave autosave);
    /// Waits until the newest state is on disk.
    ~Autosaver() override;

    /// How many have been played since the game was new.
    [[nodiscard]] qint64 commands() const { return m_autosave.commandsBefore() + m_commands; }
    /// Saves the game as it is now.
    void write() { write(m_play.game()->share()); }
    /// Waits for the writes that have been asked for.
    void flush() { m_writer.waitForDone(); }

signals:
    /// Once for a run of failures.
    void failed(const QString &cause);

private:
    void write(const SharedWorld &game);

    PlayWidget &m_play;
    const Autosave m_autosave;
    qint64 m_commands = 0;
    bool m_isFailing = false;

    QThreadPool m_writer;
};

} // namespace latchkey::player
