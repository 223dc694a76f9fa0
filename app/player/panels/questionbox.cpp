#include "player/panels/questionbox.h"

#include "model/answers.h"
#include "player/tr.h"
#include "player/widgets/announcer.h"
#include "player/widgets/skin.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyle>

namespace latchkey::player {

namespace {

class AnswerField final : public QLineEdit
{
public:
    explicit AnswerField(QWidget *parent)
        : QLineEdit(parent)
    {
        setMaxLength(limits::typedCharacters);
        setInputMethodHints(Qt::ImhNoAutoUppercase | Qt::ImhNoPredictiveText);
        setFrame(false);
        setTextMargins(8, 0, 8, 0);
        QPalette clear;
        clear.setColor(QPalette::Base, Qt::transparent);
        setPalette(clear);
    }

protected:
    void inputMethodEvent(QInputMethodEvent *event) override
    {
        m_isComposing = !event->preeditString().isEmpty();
        QLineEdit::inputMethodEvent(event);
    }

    // QLineEdit would pass Enter on to the game, where it would end the line that the answer has begun.
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && !m_isComposing && !event->isAutoRepeat())
            emit returnPressed();
        else if (!isEnter && !(m_isComposing && event->key() == Qt::Key_Escape))
            QLineEdit::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent *event) override
    {
        const QPalette &colours = parentWidget()->palette();
        QPainter painter(this);
        paintBox(painter, rect(), colours.base().color(),
                 (hasFocus() ? colours.highlight() : colours.mid()).color(), hasFocus() ? 2 : 1);
        painter.end();
        QLineEdit::paintEvent(event);
    }

private:
    bool m_isComposing = false;
};

} // namespace

QuestionBox::QuestionBox(QWidget &host, QWidget *parent)
    : QWidget(parent)
    , m_host(host)
    , m_text(new TextPane(this))
    , m_field(new AnswerField(this))
    , m_ok(new Button({}, {}, Button::Look::Primary, this))
{
    connect(m_field, &QLineEdit::returnPressed, this, &QuestionBox::submit);
    connect(m_ok, &Button::clicked, this, &QuestionBox::submit);
    hide();
}

void QuestionBox::ask(const std::optional<View::Question> &question)
{
    if (question ? m_isOpen && question == m_question : !m_isOpen)
        return;
    const bool wasOpen = std::exchange(m_isOpen, question.has_value());
    QWidget *focus = window()->focusWidget();
    if (!question) {
        if (isAncestorOf(focus))
            (m_focusBefore && m_host.isAncestorOf(m_focusBefore) ? m_focusBefore.get() : &m_host)->setFocus();
        hide();
        return;
    }

    const View::Question before = std::exchange(m_question, *question);
    const bool isNew = before.round != question->round || before.value != question->value;
    const QString text = QString::fromStdString(question->text);
    setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    m_text->setPlainText(text);
    if (isNew) {
        m_field->setText(QString::fromStdString(question->value));
        m_field->selectAll();
    }
    m_field->setAccessibleName(text.isEmpty() ? Tr::tr("Your answer") : text);
    place();
    show();
    if ((wasOpen && !isNew) || !m_host.isAncestorOf(focus))
        return;
    if (!isAncestorOf(focus))
        m_focusBefore = focus;
    // A screen reader says the field's name only when the focus comes to it.
    if (m_field->hasFocus())
        announce(*this, text);
    takeFocus();
}

void QuestionBox::takeFocus()
{
    if (!m_isOpen)
        return;
    m_field->setFocus();
    if (m_field->hasFocus())
        QGuiApplication::inputMethod()->show();
}

void QuestionBox::dress()
{
    m_text->setFont(storyFont(*this, 1.05));
    m_field->setFont(m_text->font());
    m_ok->setLabel(Tr::tr("OK"));
    m_question = {};
}

void QuestionBox::submit()
{
    QGuiApplication::inputMethod()->commit();
    emit answered(m_field->text().normalized(QString::NormalizationForm_C));
}

void QuestionBox::setRoom(const QRect &room)
{
    if (std::exchange(m_room, room) != room)
        place();
}

void QuestionBox::place()
{
    const int padding = std::max(em(*this, 0.7), skinBorder(*this, SkinPart::Panel).value_or(0));
    const int gap = em(*this, 0.4);
    const int outer = std::min(m_room.width(), em(*this, 30));
    const int inner = outer - 2 * padding;
    const QSize button = m_ok->sizeHint().expandedTo({em(*this, 4), fingerSize});
    const int most = std::max(em(*this, 1.2), m_room.height() * 2 / 3 - button.height() - 2 * padding);
    const int textHeight = m_question.text.empty() ? 0 : std::min(m_text->sizeWithin(inner).height(), most);
    const int top = padding + textHeight + (textHeight > 0 ? gap : 0);
    const int height = top + button.height() + padding;
    setGeometry(m_room.center().x() - outer / 2, m_room.bottom() - height, outer, height);

    const auto mirrored = [this](const QRect &part) {
        return QStyle::visualRect(layoutDirection(), rect(), part);
    };
    m_text->setGeometry(padding, padding, inner, textHeight);
    m_field->setGeometry(mirrored({padding, top, inner - gap - button.width(), button.height()}));
    m_ok->setGeometry(mirrored({QPoint(outer - padding - button.width(), top), button}));
}

void QuestionBox::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), *this);
}

} // namespace latchkey::player
