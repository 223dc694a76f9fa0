#include "player/panels/keybar.h"

#include "format/messagetext.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QEvent>
#include <QGraphicsOpacityEffect>
#include <QPainter>
#include <QScrollBar>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr int gap = 4;

/// It is down from the press to the release, wherever the pointer goes between them.
class KeyButton final : public Button
{
public:
    explicit KeyButton(QWidget *parent)
        : Button({}, {}, Look::Raised, parent)
    {
        // Qt turns only one finger into mouse events, and a game may need two keys at once.
        setAttribute(Qt::WA_AcceptTouchEvents);
    }

protected:
    [[nodiscard]] bool hitButton(const QPoint & /*position*/) const override { return true; }

    bool event(QEvent *event) override
    {
        switch (event->type()) {
        case QEvent::TouchBegin:
            setDown(true);
            emit pressed();
            return true;
        case QEvent::TouchUpdate:
            return true;
        case QEvent::TouchEnd:
        case QEvent::TouchCancel:
            setDown(false);
            emit released();
            return true;
        default:
            return Button::event(event);
        }
    }
};

} // namespace

KeyBar::KeyBar(Send send, QWidget *parent)
    : QWidget(parent)
    , m_send(std::move(send))
    , m_list(new QWidget)
    , m_pane(new ScrollPane(m_list, this))
    , m_more(new Button(u"right"_s, {}, Button::Look::IconOnly, this))
{
    // The buttons are dimmed, since disabling one would take its focus and release it.
    auto *dimming = new QGraphicsOpacityEffect(m_list);
    dimming->setOpacity(0.5);
    m_list->setGraphicsEffect(dimming);
    m_pane->setWidgetResizable(false);
    m_pane->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_more->setFocusPolicy(Qt::NoFocus);
    connect(m_more, &Button::clicked, this, &KeyBar::turnPage);
    hide();
}

void KeyBar::showKeys(const View &view)
{
    m_list->graphicsEffect()->setEnabled(!view.canAct);
    if (m_keys == view.keys)
        return;
    m_keys = view.keys;
    rebuild();
}

void KeyBar::dress()
{
    setAccessibleName(Tr::tr("Keys of the story"));
    m_more->setLabel(Tr::tr("More keys"));
    m_more->setToolTip(m_more->label());
    rebuild();
}

Button *KeyBar::makeButton(const std::string &name)
{
    auto *button = new KeyButton(m_list);
    connect(button, &Button::pressed, this, [this, name] { m_send(input::StoryKey{name}); });
    connect(button, &Button::released, this, [this, name] { m_send(input::StoryKey{name, false}); });
    button->show();
    return button;
}

void KeyBar::rebuild()
{
    auto gone = std::exchange(m_buttons, {});
    for (const View::Key &key : m_keys) {
        const auto kept = gone.extract(key.name);
        Button *button = m_buttons[key.name] = kept ? kept.mapped() : makeButton(key.name);
        button->setLabel(translated(key.label));
        button->setKeyCap(key.cap == key.label ? QString() : translated(key.cap));
        // The order of the children is that of Tab.
        button->raise();
    }
    for (const auto &[name, button] : gone) {
        if (button->isDown())
            m_send(input::StoryKey{name, false});
        if (button->hasFocus())
            parentWidget()->setFocus();
        discard(button);
    }
    place();
    setVisible(!m_keys.empty());
}

void KeyBar::place()
{
    const int side = std::max(fingerSize, m_more->sizeHint().height());
    const int rows = std::clamp(parentWidget()->height() / 4 / (side + gap), 1, 3);
    const int most = rows * (side + gap) - gap;
    const int room = width() - 2 * gap;
    const bool overflows = flow(room, side) > most;
    const int height = std::min(flow(overflows ? room - side - gap : room, side), most);
    m_pane->setGeometry(gap, gap, m_list->width(), height);
    m_more->setGeometry(width() - gap - side, gap, side, height);
    m_more->setVisible(overflows);
    setFixedHeight(height + 2 * gap);
}

int KeyBar::flow(int width, int rowHeight)
{
    QList<Button *> row;
    QPoint next;
    const auto endRow = [&] {
        for (Button *button : std::exchange(row, {}))
            button->move(button->pos() + QPoint((width - next.x() + gap) / 2, 0));
        next = {0, next.y() + rowHeight + gap};
    };
    for (const View::Key &key : m_keys) {
        Button *button = m_buttons.at(key.name);
        const int length = std::max(rowHeight, std::min(button->sizeHint().width(), width));
        if (!row.isEmpty() && next.x() + length > width)
            endRow();
        button->setGeometry({next, QSize(length, rowHeight)});
        next.rx() += length + gap;
        row += button;
    }
    endRow();
    m_list->resize(width, next.y() - gap);
    return m_list->height();
}

void KeyBar::turnPage()
{
    QScrollBar &bar = *m_pane->verticalScrollBar();
    bar.setValue(bar.value() == bar.maximum() ? 0 : bar.value() + m_pane->height() + gap);
}

void KeyBar::resizeEvent(QResizeEvent * /*event*/)
{
    place();
}

void KeyBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), *this);
}

} // namespace latchkey::player
