#include "player/panels/choicebox.h"

#include "player/widgets/button.h"
#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

ChoiceBox::ChoiceBox(QWidget &host, QWidget *parent)
    : QWidget(parent)
    , m_host(host)
    , m_list(new QWidget)
    , m_pane(new ScrollPane(m_list, this))
{
    m_pane->setWidgetResizable(false);
    hide();
}

void ChoiceBox::offer(const View::Choices &choices)
{
    if (std::exchange(m_choices, choices) == choices)
        return;
    if (isAncestorOf(window()->focusWidget()))
        (m_focusBefore ? m_focusBefore.get() : &m_host)->setFocus();
    for (Button *old : m_list->findChildren<Button *>())
        discard(old);
    m_list->setFont(storyFont(*this, 1.05));
    const bool isRightToLeft = std::ranges::any_of(
        choices.texts, [](const std::string &text) { return QString::fromStdString(text).isRightToLeft(); });
    m_list->setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    for (std::size_t index = 0; const std::string &choice : choices.texts) {
        auto *button = new Button({}, QString::fromStdString(choice), Button::Look::Flat, m_list);
        button->setKeyCap(QString::number(index + 1));
        connect(button, &Button::clicked, this, [this, index] { emit chosen(index); });
        button->show();
        ++index;
    }
    place();
    setVisible(!choices.texts.empty());

    QWidget *focus = window()->focusWidget();
    if (!choices.texts.empty() && m_host.isAncestorOf(focus)) {
        m_focusBefore = focus;
        m_list->findChild<Button *>()->setFocus();
    }
}

void ChoiceBox::setRoom(const QRect &room)
{
    if (std::exchange(m_room, room) != room)
        place();
}

void ChoiceBox::place()
{
    const int padding = em(*this, 0.4);
    const int outer = std::min(m_room.width(), em(*this, 38));
    const int inner = outer - 2 * padding;
    const auto stack = [this](int width) {
        int top = 0;
        for (Button *button : m_list->findChildren<Button *>()) {
            button->setGeometry(0, top, width, button->heightForWidth(width));
            top += button->height();
        }
        m_list->resize(width, top);
    };
    const int most = m_room.height() * 2 / 3;
    stack(inner);
    if (m_list->height() > most)
        stack(inner - em(*this, 0.8));

    m_pane->setGeometry(padding, padding, inner, std::min(m_list->height(), most));
    const int height = m_pane->height() + 2 * padding;
    setGeometry(m_room.center().x() - outer / 2, m_room.bottom() - height, outer, height);
}

void ChoiceBox::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), *this);
}

} // namespace latchkey::player
