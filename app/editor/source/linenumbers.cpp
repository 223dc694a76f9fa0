#include "editor/source/linenumbers.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace latchkey::editor {

LineNumbers::LineNumbers(QPlainTextEdit *edit)
    : QWidget(edit)
    , m_edit(edit)
{
    connect(edit, &QPlainTextEdit::updateRequest, this, [this] { update(); });
}

QSize LineNumbers::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(QString::number(std::max(m_edit->blockCount(), 100))) + 12, 0};
}

void LineNumbers::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = m_edit->cursorForPosition({}).block(); block.isValid(); block = block.next()) {
        const QRect line = m_edit->cursorRect(QTextCursor(block));
        if (line.top() > height())
            break;
        painter.drawText(0, line.top(), width() - 6, line.height(), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace latchkey::editor
