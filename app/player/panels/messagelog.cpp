#include "player/panels/messagelog.h"

#include "format/messagetext.h"
#include "player/widgets/announcer.h"
#include "player/widgets/skin.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace latchkey::player {

using namespace Qt::StringLiterals;

MessageLog::MessageLog(QWidget *parent)
    : TextPane(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    document()->setMaximumBlockCount(request::Log::keptEntries);
    m_flush.setSingleShot(true);
    connect(&m_flush, &QTimer::timeout, this, &MessageLog::flush);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &MessageLog::scrollToNewest);
}

// Entries are laid out together, so that a long run of commands costs no more than the log keeps.
void MessageLog::add(const request::Log &log)
{
    if (log.clears) {
        m_pending.clear();
        m_turnStart = m_batchStart = {};
        clear();
    }
    m_pending.insert(m_pending.end(), log.entries.begin(), log.entries.end());
    while (m_pending.size() > request::Log::keptEntries)
        m_pending.pop_front();
    m_flush.start();
}

void MessageLog::flush()
{
    if (m_pending.empty())
        return;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    m_batchStart = {};
    cursor.beginEditBlock();
    QStringList newest;
    for (const LogEntry &entry : m_pending) {
        write(cursor, entry);
        if (entry.beginsTurn)
            newest.clear();
        newest += translated(entry.lead.empty() ? entry.text : entry.lead + ": " + entry.text);
    }
    cursor.endEditBlock();
    scrollToNewest();
    announce(*this, newest.join(u'\n'));
    m_pending.clear();
}

void MessageLog::write(QTextCursor &cursor, const LogEntry &entry)
{
    if (entry.beginsTurn && !m_turnStart.isNull()) {
        QTextCharFormat faded;
        faded.setForeground(palette().placeholderText());
        m_turnStart.clearSelection();
        m_turnStart.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        m_turnStart.mergeCharFormat(faded);
        m_turnStart = {};
    }
    QTextBlockFormat spacing;
    spacing.setTopMargin(em(*this, 0.3));
    if (!document()->isEmpty())
        cursor.insertBlock(spacing);
    // The text gives the direction, and not the name before it.
    QTextBlockFormat direction;
    direction.setLayoutDirection(translated(entry.text).isRightToLeft() ? Qt::RightToLeft
                                                                        : Qt::LayoutDirectionAuto);
    cursor.mergeBlockFormat(direction);
    for (QTextCursor *mark : {&m_turnStart, &m_batchStart}) {
        if (mark->isNull()) {
            *mark = cursor;
            mark->setKeepPositionOnInsert(true);
        }
    }

    QTextCharFormat format;
    format.setForeground(palette().highlight());
    format.setFontWeight(QFont::Bold);
    if (!entry.lead.empty())
        cursor.insertText(QString::fromStdString(entry.lead) + u'\u2002', format);
    format = {};
    format.setForeground(entry.isNote ? palette().highlight() : palette().windowText());
    format.setFontItalic(entry.isNote);
    cursor.insertText(translated(entry.text), format);
}

// Scrolls to the start of the newest entries, so that a text taller than the log is read from its beginning.
void MessageLog::scrollToNewest()
{
    if (m_batchStart.isNull())
        return;
    const double top = document()->documentLayout()->blockBoundingRect(m_batchStart.block()).top();
    verticalScrollBar()->setValue(qRound(top));
}

void MessageLog::setTall(bool tall)
{
    m_tall = tall;
    updateGeometry();
}

QSize MessageLog::sizeHint() const
{
    return {em(*this, 10), m_tall ? window()->height() * 2 / 5 : em(*this, 4.7)};
}

void MessageLog::paintEvent(QPaintEvent *event)
{
    TextPane::paintEvent(event);
    QPainter painter(viewport());

    // The descenders of a line that has scrolled away would look like dirt.
    const QRect topLine = cursorRect(cursorForPosition({0, 0}));
    if (topLine.center().y() < 0 && !skinBorder(*this, SkinPart::Panel))
        painter.fillRect(0, 0, width(), topLine.bottom() + 1, palette().window());
    if (hasFocus())
        paintBox(painter, viewport()->rect(), Qt::transparent, palette().highlight().color(), 2);
}

} // namespace latchkey::player
