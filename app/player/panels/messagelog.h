#pragma once

#include "player/widgets/scrolling.h"
#include "playthrough/request.h"

#include <QTimer>
#include <deque>

namespace latchkey::player {

/// Keeps what was said. The newest turn stands out from those before.
class MessageLog : public TextPane
{
    Q_OBJECT

public:
    explicit MessageLog(QWidget *parent);

    void add(const request::Log &log);
    void setTall(bool tall);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void flush();
    void write(QTextCursor &cursor, const LogEntry &entry);
    void scrollToNewest();

    std::deque<LogEntry> m_pending;
    QTimer m_flush;
    QTextCursor m_turnStart;
    QTextCursor m_batchStart; ///< The start of the entries that the last flush() added.
    bool m_tall = false;
};

} // namespace latchkey::player
