#include "editor/properties/valueinput.h"

#include "editor/assets/mediapreviews.h"
#include "editor/project/suggestions.h"
#include "editor/properties/effectivevalue.h"
#include "editor/tr.h"
#include "editor/window/controls.h"
#include "format/tree/node.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

bool isEnter(const QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent *>(event)->key() : 0;
    return isEnterKey(key);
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
    void setFallback(const QString &value) override { m_edit->setPlaceholderText(value); }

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
    void setFallback(const QString &value) override { m_edit->setPlaceholderText(value); }

    QPlainTextEdit *m_edit;
};

class FlagInput final : public ValueInput
{
public:
    explicit FlagInput(QCheckBox *box)
        : ValueInput(box)
        , m_box(box)
    {
        connect(box, &QCheckBox::clicked, this, [this](bool isChecked) {
            m_value = isChecked ? u"1"_s : u"0"_s;
            commit();
        });
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (key != Qt::Key_Delete && key != Qt::Key_Backspace)
            return ValueInput::eventFilter(watched, event);
        setValue({});
        commit();
        return true;
    }
    [[nodiscard]] QString value() const override { return m_value; }
    void setValue(const QString &value) override
    {
        m_value = value;
        m_box->setChecked(Written{value.isEmpty() ? m_fallback : value}.flag().value_or(false));
    }
    void setFallback(const QString &value) override
    {
        m_fallback = value;
        setValue(m_value);
    }

    QCheckBox *m_box;
    QString m_value;
    QString m_fallback;
};

/// For a flag whose absence means neither yes nor no.
class ThreeWayInput final : public ValueInput
{
public:
    ThreeWayInput(QComboBox *box, const QString &absence)
        : ValueInput(box)
        , m_box(box)
    {
        box->addItem(absence, QString());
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
    void setFallback(const QString & /*value*/) override {}

    QComboBox *m_box;
};

/// Shows each name of a list with its picture.
class ThumbnailDelegate final : public QStyledItemDelegate
{
public:
    ThumbnailDelegate(MediaPreviews &previews, QAbstractItemView *list)
        : QStyledItemDelegate(list)
        , m_previews(previews)
    {
        list->setItemDelegate(this);
        connect(&previews, &MediaPreviews::thumbnailDrawn, list->viewport(), qOverload<>(&QWidget::update));
    }

    // Only the rows that are painted ask for their pictures.
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect place(option.rect.topLeft() + QPoint(2, 2), QSize(side, side));
        m_previews.thumbnail(index.data().toString()).paint(painter, place);
    }

private:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {side + 2, side + 4};
    }

    static constexpr int side = 32;
    MediaPreviews &m_previews;
};

class NameInput final : public ValueInput
{
public:
    /// Unless \a takesNewNames, Enter completes a part of a name to the first one in the list that has it.
    NameInput(QComboBox *box, Choices choices, bool takesNewNames)
        : ValueInput(box)
        , m_box(box)
        , m_choices(std::move(choices))
        , m_takesNewNames(takesNewNames)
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
        if (!m_takesNewNames && !value().isEmpty() && m_box->findText(value()) < 0)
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
    void setFallback(const QString &value) override { m_box->lineEdit()->setPlaceholderText(value); }

    QComboBox *m_box;
    Choices m_choices;
    bool m_takesNewNames;
};

} // namespace

ValueInput *ValueInput::make(const Field &field, Choices choices, MediaPreviews &previews)
{
    const ValueKind kind = field.spec().kind;
    if (const QString absence = meaningOfAbsence(field); !absence.isEmpty())
        return new ThreeWayInput(new QComboBox, absence);
    if (kind == ValueKind::Flag)
        return new FlagInput(new QCheckBox);
    const bool namesKey = tagAt(field.owner) == Tag::On && field.attribute == u"name";
    if (isChosenFromList(kind) || namesKey) {
        auto *box = new QComboBox;
        const bool takesNewNames =
            namesKey || kind == ValueKind::Event || kind == ValueKind::Layer || kind == ValueKind::Sheet;
        auto *input = new NameInput(box, std::move(choices), takesNewNames);
        if (kind == ValueKind::Picture) {
            new ThumbnailDelegate(previews, box->view());
            new ThumbnailDelegate(previews, box->completer()->popup());
        }
        return input;
    }
    const bool isLong = kind == ValueKind::Script
                        || (kind == ValueKind::Prose && field.attribute.isEmpty()
                            && (field.child == Tag::Unknown || field.child == Tag::Description));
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

void ValueInput::show(const QString &value, const QString &fallback)
{
    setFallback(fallback);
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
        // Undo and Redo belong to the story's history, which must first get what is typed.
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
