#include "editor/properties/valueinput.h"

#include "editor/project/suggestions.h"
#include "editor/tr.h"
#include "editor/window/controls.h"
#include "format/tree/node.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextDocument>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

bool isEnter(const QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent *>(event)->key() : 0;
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

class LineInput final : public ValueInput
{
public:
    explicit LineInput(QLineEdit *edit)
        : ValueInput(edit)
        , m_edit(edit)
    {}

private:
    [[nodiscard]] QString value() const override { return m_edit->text(); }
    void setValue(const QString &value) override
    {
        m_edit->setText(value);
        m_edit->setCursorPosition(0);
    }

    QLineEdit *m_edit;
};

class TextInput final : public ValueInput
{
public:
    explicit TextInput(QPlainTextEdit *edit)
        : ValueInput(edit)
        , m_edit(edit)
    {
        edit->setTabChangesFocus(true);
        edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 3 + 12);
    }

private:
    // toPlainText() would turn no-break spaces into plain ones.
    [[nodiscard]] QString value() const override
    {
        return m_edit->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    }
    void setValue(const QString &value) override { m_edit->setPlainText(value); }

    QPlainTextEdit *m_edit;
};

class FlagInput final : public ValueInput
{
public:
    explicit FlagInput(QComboBox *box)
        : ValueInput(box)
        , m_box(box)
    {
        box->addItem(Tr::tr("default"), QString());
        box->addItem(Tr::tr("yes"), u"1"_s);
        box->addItem(Tr::tr("no"), u"0"_s);
        connect(box, &QComboBox::activated, this, &ValueInput::commit);
    }

private:
    [[nodiscard]] QString value() const override { return m_box->currentData().toString(); }
    void setValue(const QString &value) override
    {
        const std::optional<bool> flag = Written{value}.flag();
        m_box->setCurrentIndex(!flag ? 0 : *flag ? 1 : 2);
    }

    QComboBox *m_box;
};

class NameInput final : public ValueInput
{
public:
    /// \a isOpen if a value that is not in the list is to be expected.
    NameInput(QComboBox *box, Choices choices, bool isOpen)
        : ValueInput(box)
        , m_box(box)
        , m_choices(std::move(choices))
        , m_isOpen(isOpen)
    {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        box->completer()->popup()->installEventFilter(this);
        connect(box, &QComboBox::activated, this, &ValueInput::commit);
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched != m_box)
            return isEnter(event) && enterFromPopup();
        const bool isEntered = event->type() == QEvent::FocusIn
                               && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason;
        if (isEntered || event->type() == QEvent::MouseButtonPress) {
            const QString typed = value();
            m_box->clear();
            m_box->addItems(m_choices());
            setValue(typed);
        }
        return ValueInput::eventFilter(watched, event);
    }

    /// Unless a row is chosen, Qt would only close the list.
    bool enterFromPopup()
    {
        QAbstractItemView *popup = m_box->completer()->popup();
        if (popup->currentIndex().isValid())
            return false;
        popup->hide();
        if (!m_isOpen && !value().isEmpty() && m_box->findText(value()) < 0)
            setValue(popup->model()->index(0, 0).data().toString());
        commit();
        return true;
    }
    [[nodiscard]] QString value() const override { return m_box->currentText(); }
    void setValue(const QString &value) override
    {
        m_box->setCurrentIndex(m_box->findText(value));
        m_box->setEditText(value);
    }

    QComboBox *m_box;
    Choices m_choices;
    bool m_isOpen;
};

} // namespace

ValueInput *ValueInput::make(const ValueSpec &spec, bool isLong, Choices choices)
{
    if (spec.kind == ValueKind::Flag)
        return new FlagInput(new QComboBox);
    if (isChosenFromList(spec.kind))
        return new NameInput(new QComboBox, std::move(choices),
                             spec.kind == ValueKind::Event || spec.kind == ValueKind::Layer);
    if (isLong)
        return new TextInput(new QPlainTextEdit);
    return new LineInput(new QLineEdit);
}

ValueInput::ValueInput(QWidget *widget)
    : QObject(widget)
{
    widget->installEventFilter(this);
    widget->setFocusPolicy(Qt::StrongFocus);
}

void ValueInput::show(const QString &value)
{
    if (this->value() == m_shown && value != m_shown) {
        setValue(value);
        m_shown = this->value();
    }
}

void ValueInput::commit()
{
    if (const QString typed = value(); std::exchange(m_shown, typed) != typed)
        emit committed(typed);
}

bool ValueInput::eventFilter(QObject * /*watched*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusOut:
        if (static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
            commit();
        return false;
    case QEvent::KeyPress: {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Escape)
            setValue(m_shown);
        if (!isEnter(event))
            return false;
        if (auto *text = qobject_cast<QPlainTextEdit *>(widget());
            text && (key->modifiers() & Qt::ShiftModifier))
            text->textCursor().insertBlock();
        else
            commit();
        return true;
    }
    case QEvent::ShortcutOverride:
        // Whatever the shortcut does, it should find the story as the author sees it.
        if (claimsHistoryKeys(event))
            commit();
        return claimsHistoryKeys(event);
    case QEvent::Wheel:
        // Scrolling the form must not change the values that pass under the pointer.
        event->ignore();
        return true;
    default:
        return false;
    }
}

} // namespace latchkey::editor
