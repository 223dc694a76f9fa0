#include "editor/script/speecheditor.h"

#include "editor/project/captions.h"
#include "editor/project/suggestions.h"
#include "editor/window/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

SpeechEditor::SpeechEditor(const Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_speaker(new QLineEdit)
    , m_text(new QLineEdit)
    , m_icon(new QAction(this))
    , m_condition(new QLineEdit)
    , m_variable(new QLineEdit)
    , m_once(new QCheckBox(tr("Only once")))
    , m_then(new QComboBox)
{
    m_speaker->setAccessibleName(tr("Speaker"));
    m_speaker->setPlaceholderText(tr("Speaker"));
    auto *completer = new QCompleter(new QStringListModel(this), this);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_speaker->setCompleter(completer);
    m_text->addAction(m_icon, QLineEdit::LeadingPosition);
    m_condition->setAccessibleName(tr("Condition"));
    m_condition->setPlaceholderText(tr("Only if…"));
    m_variable->setAccessibleName(tr("Variable for the answer"));
    m_variable->setPlaceholderText(tr("Keep it in…"));
    m_then->setAccessibleName(tr("Afterwards"));
    m_then->addItem(tr("Ask again"), QString());
    m_then->addItem(tr("Back"), u"back"_s);
    m_then->addItem(tr("End"), u"end"_s);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const auto &[field, stretch] : {std::pair<QWidget *, int>{m_speaker, 0},
                                         {m_text, 3},
                                         {m_condition, 1},
                                         {m_variable, 1},
                                         {m_once, 0},
                                         {m_then, 0}}) {
        layout->addWidget(field, stretch);
        field->installEventFilter(this);
    }
    setAutoFillBackground(true);
    hide();

    connect(m_text, &QLineEdit::textEdited, this, [this](const QString &text) {
        // The space tells it from a line such as "?!".
        if (m_tag == Tag::Say && text == u"? ")
            emit questionRequested();
        else
            takeSpeakerFrom(text);
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, const QWidget *now) {
        // A list that pops up is a window of its own, which isAncestorOf() would not look out of.
        const QWidget *owner = now;
        while (owner && owner != this)
            owner = owner->parentWidget();
        if (now && !owner && !isHidden())
            emit left();
    });
}

void SpeechEditor::begin(const Speech &speech, int speakerWidth)
{
    m_tag = speech.tag;
    const std::map<Tag, std::pair<QString, QString>> captions{
        {Tag::Say, {tr("Line"), tr("What is said")}},
        {Tag::Choice, {tr("Choice"), tr("What the player can say")}},
        {Tag::Ask, {tr("Question"), tr("What the player is asked")}},
        {Tag::Answer, {tr("Answer"), tr("What the player may type, such as: heron|a heron")}}};
    m_text->setAccessibleName(captions.at(m_tag).first);
    m_text->setPlaceholderText(captions.at(m_tag).second);
    m_icon->setIcon(iconOf(m_tag));
    m_icon->setVisible(m_tag != Tag::Say);
    m_text->setText(speech.text);
    show();
    m_text->setFocus();

    static_cast<QStringListModel *>(m_speaker->completer()->model())
        ->setStringList(valuesThatFit(*m_project.story(), {ValueKind::Thing}, {}));
    m_speaker->setFixedWidth(speakerWidth - layout()->spacing());
    m_speaker->setText(speech.speaker);
    m_condition->setText(speech.condition);
    m_once->setChecked(speech.once);
    m_then->setItemData(0, speech.then == u"back" || speech.then == u"end" ? QString() : speech.then);
    m_then->setCurrentIndex(m_then->findData(speech.then));
    m_variable->setText(speech.variable);
    m_variable->setVisible(m_tag == Tag::Ask);
    m_speaker->setVisible(m_tag == Tag::Say);
    for (QWidget *field : std::initializer_list<QWidget *>{m_condition, m_once, m_then})
        field->setVisible(m_tag == Tag::Choice);
}

Speech SpeechEditor::speech() const
{
    const QString text = Written{m_text->text()}.collapsed();
    if (m_tag == Tag::Say)
        return {.text = text, .speaker = m_speaker->text().trimmed()};
    if (m_tag != Tag::Choice)
        return {.tag = m_tag, .text = text, .variable = m_variable->text().trimmed()};
    return {.tag = m_tag,
            .text = text,
            .condition = m_condition->text().trimmed(),
            .once = m_once->isChecked(),
            .then = m_then->currentData().toString()};
}

void SpeechEditor::takeSpeakerFrom(const QString &text)
{
    const qsizetype colon = text.indexOf(u':');
    if (m_tag != Tag::Say || colon <= 0 || colon + 1 != m_text->cursorPosition())
        return;
    if (const QString id = speakerCalled(*m_project.story(), text.first(colon).trimmed());
        !id.isEmpty() && !id.contains(u'/')) {
        m_speaker->setText(id);
        m_text->setText(text.sliced(colon + 1));
        m_text->setCursorPosition(0);
    }
}

bool SpeechEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (claimsHistoryKeys(event)) {
        emit left();
        return true;
    }
    return event->type() == QEvent::KeyPress && handleKey(watched, *static_cast<QKeyEvent *>(event));
}

bool SpeechEditor::handleKey(const QObject *field, const QKeyEvent &event)
{
    const int key = event.key();
    const bool isEnter = isEnterKey(key);
    const bool isEmpty = field == m_text && m_text->text().trimmed().isEmpty();
    if (field == m_speaker && (isEnter || event.text() == u":")) {
        m_text->setFocus();
    } else if (isEnter) {
        emit entered();
    } else if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && field != m_then) {
        emit stepped(key == Qt::Key_Up ? -1 : 1);
    } else if (isEmpty && event.text() == u"*") {
        emit optionRequested();
    } else {
        // The space after a speaker's colon, or after a star, is no part of the text.
        return isEmpty && event.text() == u" ";
    }
    return true;
}

} // namespace latchkey::editor
