#pragma once

#include "player/flow/moment.h"
#include "player/widgets/scrolling.h"

#include <QTimer>

#include <deque>

namespace latchkey::player {

/// Keeps what was said. The newest turn stands out from those before.
class MessageLog : public TextPane
{
    Q_OBJECT

public:
    explicit MessageLog(QWidget *parent);

    /// What is added from now on is the newest turn.
    void beginTurn() { m_isNewTurn = true; }
    void record(const Cue &cue, const Moment &context);
    /// Words of the player's own, not the story's.
    void note(const QString &text);
    void forget();

    /// What the newest turn has told since anything was last spoken or captioned on the stage.
    [[nodiscard]] QString narration() const;

    void setTall(bool tall);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry
    {
        QString lead; ///< A location's name, or a speaker's.
        QString text;
        bool isOnStage = false;
        bool isNote = false;
        bool beginsTurn = false;
    };

    void recordPlace(const World &world, LocationId location);
    void add(Entry entry);
    void flush();
    void write(QTextCursor &cursor, const Entry &entry);
    void scrollToNewest();

    std::deque<Entry> m_pending;
    QTimer m_flush;
    QTextCursor m_turnStart;
    QTextCursor m_batchStart; ///< Of what came last, all at once.
    QStringList m_newest;
    qsizetype m_narrated = 0; ///< How many at the end of m_newest were not on the stage.
    bool m_isNewTurn = true;
    bool m_tall = false;
};

} // namespace latchkey::player
