#pragma once

#include "editor/script/screenplay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace latchkey::editor {

/// The fields in which a Speech is typed, in one row. It changes nothing itself.
class SpeechEditor : public QWidget
{
    Q_OBJECT

public:
    SpeechEditor(const Project &project, QWidget *parent);

    /// Shows \a speech, and takes the focus. A speaker gets \a speakerWidth pixels.
    void begin(const Speech &speech, int speakerWidth);
    [[nodiscard]] Speech speech() const;

signals:
    void entered();
    void cancelled();
    /// The focus has gone elsewhere, or Undo is about to run.
    void left();
    /// Up (-1) or Down (1) was pressed.
    void stepped(int direction);
    /// A `*` was typed where there is no text yet.
    void optionRequested();
    /// A line was begun with a question mark and a space.
    void questionRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handleKey(const QObject *field, const QKeyEvent &event);
    /// Takes "name:" from the front of the text, if the story has such a speaker.
    void takeSpeakerFrom(const QString &text);

    const Project &m_project;
    Tag m_tag = Tag::Say;
    QLineEdit *m_speaker;
    QLineEdit *m_text;
    QAction *m_icon; ///< Tells a question, an answer and a choice apart while they are typed.
    QLineEdit *m_condition;
    QLineEdit *m_variable;
    QCheckBox *m_once;
    QComboBox *m_then;
};

} // namespace latchkey::editor
