#include "player/panels/messagelog.h"

#include "model/overloaded.h"
#include "player/widgets/announcer.h"
#include "player/widgets/skin.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr int keptEntries = 1000;

} // namespace

MessageLog::MessageLog(QWidget *parent)
    : TextPane(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    document()->setMaximumBlockCount(keptEntries);
    m_flush.setSingleShot(true);
    connect(&m_flush, &QTimer::timeout, this, &MessageLog::flush);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &MessageLog::scrollToNewest);
}

void MessageLog::record(const Cue &cue, const Moment &context)
{
    std::visit(
        Overloaded{[this](const cue::Line &line) {
                       add({QString::fromStdString(line.speakerName), QString::fromStdString(line.text),
                            static_cast<bool>(line.speaker)});
                   },
                   [this](const cue::Still &still) {
                       add({.text = QString::fromStdString(still.caption), .isOnStage = still.seconds > 0});
                   },
                   [&](const cue::Entered &entered) { recordPlace(context.world(), entered.location); },
                   [](const auto &) {}},
        cue.what);
}

void MessageLog::recordPlace(const World &world, LocationId location)
{
    const Location &place = world.story().locations[location];
    const std::string name = world.name(location);
    // A mere id, such as "layout2", tells the player nothing.
    if (name != place.id || !place.description.empty())
        add({QString::fromStdString(name), QString::fromStdString(world.fill(place.description))});
}

void MessageLog::note(const QString &text)
{
    add({.text = text, .isNote = true});
}

QString MessageLog::narration() const
{
    return m_newest.last(std::min(m_narrated, m_newest.size())).join(u"\n\n"_s);
}

void MessageLog::forget()
{
    m_pending.clear();
    m_newest.clear();
    m_turnStart = m_batchStart = {};
    clear();
    beginTurn();
}

// Entries are laid out together, so that a step that says a million things costs no more than the log keeps.
void MessageLog::add(Entry entry)
{
    if (entry.lead.isEmpty() && entry.text.isEmpty())
        return;
    entry.beginsTurn = std::exchange(m_isNewTurn, false);
    if (entry.beginsTurn)
        m_newest.clear();
    m_newest += entry.lead.isEmpty() ? entry.text : u"%1: %2"_s.arg(entry.lead, entry.text);
    m_narrated = entry.isOnStage ? 0 : m_narrated + 1;
    m_pending.push_back(std::move(entry));
    if (m_pending.size() > keptEntries)
        m_pending.pop_front();
    if (m_newest.size() > keptEntries)
        m_newest.removeFirst();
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
    for (const Entry &entry : m_pending)
        write(cursor, entry);
    cursor.endEditBlock();
    scrollToNewest();
    announce(*this,
             m_newest.mid(std::max<qsizetype>(0, m_newest.size() - std::ssize(m_pending))).join(u'\n'));
    m_pending.clear();
}

void MessageLog::write(QTextCursor &cursor, const Entry &entry)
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
    for (QTextCursor *mark : {&m_turnStart, &m_batchStart}) {
        if (mark->isNull()) {
            *mark = cursor;
            mark->setKeepPositionOnInsert(true);
        }
    }

    QTextCharFormat format;
    format.setForeground(palette().highlight());
    format.setFontWeight(QFont::Bold);
    if (!entry.lead.isEmpty())
        cursor.insertText(entry.lead + u'\u2002', format);
    format = {};
    format.setForeground(entry.isNote ? palette().highlight() : palette().windowText());
    format.setFontItalic(entry.isNote);
    cursor.insertText(entry.text, format);
}

// What is longer than the log is read from its beginning.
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

    // The mere feet of a line that has scrolled away would look like dirt.
    const QRect topLine = cursorRect(cursorForPosition({0, 0}));
    if (topLine.center().y() < 0)
        painter.fillRect(0, 0, width(), topLine.bottom() + 1, palette().window());
    if (hasFocus())
        paintBox(painter, viewport()->rect(), Qt::transparent, palette().highlight().color(), 2);
}

} // namespace latchkey::player
