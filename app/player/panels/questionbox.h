#pragma once

#include "player/widgets/button.h"
#include "player/widgets/scrolling.h"
#include "playthrough/view.h"

#include <QPointer>

class QLineEdit;

namespace latchkey::player {

/// A question with a field for the answer, at the foot of the stage.
class QuestionBox : public QWidget
{
    Q_OBJECT

public:
    /// It takes the focus only from within \a host, and not from another part of the window.
    QuestionBox(QWidget &host, QWidget *parent);

    /// Hides itself if there is none, and then gives the focus back.
    void ask(const std::optional<View::Question> &question);
    /// Does nothing unless a question is open.
    void takeFocus();
    /// For another story, language or text size. The next question counts as new.
    void dress();
    void setRoom(const QRect &room);

signals:
    /// \a text is in Unicode form NFC.
    void answered(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void submit();
    void place();

    QWidget &m_host;
    TextPane *m_text;
    QLineEdit *m_field;
    Button *m_ok;
    View::Question m_question; ///< The last one, if none is open.
    bool m_isOpen = false;
    QRect m_room;
    QPointer<QWidget> m_focusBefore;
};

} // namespace latchkey::player
