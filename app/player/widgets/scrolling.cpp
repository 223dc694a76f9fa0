#include "player/widgets/scrolling.h"

#include "player/widgets/skin.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionSlider>
#include <QtMath>

namespace latchkey::player {

namespace {

constexpr int barWidth = 12;

class SlimScrollBar final : public QScrollBar
{
public:
    SlimScrollBar() { setAttribute(Qt::WA_OpaquePaintEvent, false); }

    [[nodiscard]] QSize sizeHint() const override { return {barWidth, 2 * barWidth}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRectF handle =
            style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(palette().windowText().color(), underMouse() ? 0.5 : 0.25));
        painter.drawRoundedRect(handle.adjusted(4, 0, -3, 0), 2.5, 2.5);
    }
};

void stripDown(QAbstractScrollArea &area)
{
    area.setFrameShape(QFrame::NoFrame);
    area.setVerticalScrollBar(new SlimScrollBar);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setFocusPolicy(Qt::NoFocus);
    area.viewport()->setAutoFillBackground(false);
}

} // namespace

TextPane::TextPane(QWidget *parent)
    : QTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    document()->setDocumentMargin(0);
    viewport()->unsetCursor();
    stripDown(*this);
}

QSize TextPane::sizeWithin(int widest) const
{
    const std::unique_ptr<QTextDocument> trial(document()->clone());
    trial->setDocumentMargin(0);
    trial->setTextWidth(widest);
    return {std::min(widest, qCeil(trial->idealWidth()) + 1), qCeil(trial->size().height())};
}

ScrollPane::ScrollPane(QWidget *content, QWidget *parent)
    : QScrollArea(parent)
{
    setWidget(content);
    setWidgetResizable(true);
    content->setAutoFillBackground(false);
    stripDown(*this);
    connect(qApp, &QApplication::focusChanged, content, [this, content](QWidget *, QWidget *now) {
        if (content->isAncestorOf(now))
            ensureWidgetVisible(now, 0, 0);
    });
}

QSize ScrollPane::sizeHint() const
{
    return widget()->sizeHint();
}

} // namespace latchkey::player
