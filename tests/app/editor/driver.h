#pragma once

#include "editor/window/editorwindow.h"
#include "support/scratchfolder.h"

#include <QEvent>
#include <QQueue>
#include <QTimer>

class QGraphicsView;
class QPlainTextEdit;

namespace latchkey {
class PlayWidget;
}

namespace latchkey::test {

/// Keeps settings and journals out of the user's own folders. Call it before the first window.
void useScratchSettings();

/// Two rooms, laid out by hand, with a key, a door and a variable.
[[nodiscard]] QByteArray smallStory();
[[nodiscard]] QByteArray squareSvg(const QByteArray &colour, int side = 40);

/// Works an editor's window as an author does: by the pointer, the keys, and the names of its controls.
class Driver
{
public:
    explicit Driver(const QString &storyPath);
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    [[nodiscard]] editor::Project &project() { return m_project; }
    [[nodiscard]] editor::EditorWindow &window() { return m_window; }
    [[nodiscard]] QString text(const QString &path = {});
    /// The id of what is selected, else its element's name.
    [[nodiscard]] QString selected() const;

    /// The visible control with that accessible name, or for the attribute of that name. Its absence ends the
    /// test program.
    [[nodiscard]] QWidget *control(const QString &name);
    [[nodiscard]] QGraphicsView *scene();
    [[nodiscard]] QPlainTextEdit *source();
    [[nodiscard]] PlayWidget *player() const;
    /// The texts of the cells of a list's open rows, visible or not.
    [[nodiscard]] QStringList rows(const QString &list) const;
    /// Whether a visible label has \a words.
    [[nodiscard]] bool says(const QString &words) const;
    /// What the list of a property offers.
    [[nodiscard]] QStringList choices(const QString &property);

    /// Triggers the menu item or tool with that text.
    void trigger(const QString &text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString &text);
    void clickButton(const QString &name);
    /// The first row that begins with \a text.
    void clickRow(const QString &list, const QString &text, Qt::KeyboardModifiers modifiers = {});
    /// Drops it on that row, at a \a height from 0 for its top to 1 for its bottom.
    void dragSelectionTo(const QString &list, const QString &text, double height,
                         Qt::DropAction action = Qt::MoveAction);
    /// Presses Enter after each.
    void typeLines(const QStringList &lines);
    /// Types a value into a property, and presses Enter.
    void enter(const QString &property, const QString &value);
    /// Points are on the stage.
    void hover(QPointF point);
    void click(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPointF point);
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void drop(const QString &file, QPointF point);
    /// Puts the source's cursor just behind the first \a text.
    void placeCursorAfter(const QString &text);

    /// The next dialog gets \a text and Enter, or a click on that button. One without an answer is cancelled.
    void willType(const QString &text);
    void willClick(const QString &button);
    void willAnswer(const std::function<void(QWidget *dialog)> &answer) { m_answers.enqueue(answer); }
    /// The titles of the dialogs so far.
    [[nodiscard]] const QStringList &dialogs() const { return m_dialogs; }

    /// Waits until the window has caught up with the text.
    void settle();

private:
    void unfoldProperties();
    void answerDialog();
    void sendMouse(QEvent::Type type, QPointF point, Qt::KeyboardModifiers modifiers = {});

    editor::Project m_project;
    editor::EditorWindow m_window{m_project};
    QTimer m_answering;
    QQueue<std::function<void(QWidget *)>> m_answers;
    QStringList m_dialogs;
};

} // namespace latchkey::test
