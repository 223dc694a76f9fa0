#include "editor/window/noticebubble.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QPlainTextEdit>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

NoticeBubble::NoticeBubble(QWidget *window)
    : QLabel(window)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setStyleSheet(
        u"background: #ffe08a; color: black; border: 1px solid #a87900; border-radius: 4px; padding: 6px"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void NoticeBubble::tell(const QString &text)
{
    constexpr int widest = 420;
    constexpr int gap = 4;
    const QRect room = parentWidget()->rect();
    setText(text);
    const int width = std::min({fontMetrics().horizontalAdvance(text) + 32, widest, room.width()});
    resize(width, heightForWidth(width));

    const QRect target = anchor();
    const bool fitsBelow = target.bottom() + gap + height() <= room.bottom();
    move(std::clamp(target.left(), 0, room.width() - width),
         std::max(fitsBelow ? target.bottom() + gap : target.top() - gap - height(), 0));
    show();
    raise();
    qApp->installEventFilter(this);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QRect NoticeBubble::anchor() const
{
    const QWidget *window = parentWidget();
    const QWidget *focus = window->focusWidget();
    if (!focus || !focus->isVisible())
        return {window->rect().center(), QSize()};
    const auto inWindow = [window](const QWidget *widget, const QRect &rect) {
        return QRect(widget->mapTo(window, rect.topLeft()), rect.size());
    };
    if (const auto *text = qobject_cast<const QPlainTextEdit *>(focus))
        return inWindow(text->viewport(), text->cursorRect());
    if (const auto *list = qobject_cast<const QAbstractItemView *>(focus)) {
        if (const QRect row = list->visualRect(list->currentIndex()) & list->viewport()->rect();
            !row.isEmpty())
            return inWindow(list->viewport(), row);
    }
    constexpr int tallestField = 100;
    if (focus->height() <= tallestField)
        return inWindow(focus, focus->rect());
    const QPoint pointer = focus->mapFromGlobal(QCursor::pos());
    return inWindow(focus,
                    {focus->rect().contains(pointer) ? pointer : focus->rect().center(), QSize(1, 16)});
}

bool NoticeBubble::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ShortcutOverride) {
        qApp->removeEventFilter(this);
        hide();
    }
    return false;
}

} // namespace latchkey::editor
