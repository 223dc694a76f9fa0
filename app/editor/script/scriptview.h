#pragma once

#include "editor/outline/elementview.h"
#include "editor/script/screenplay.h"
#include "editor/script/scriptmodel.h"

namespace latchkey::editor {

class ScriptDelegate;
class SpeechEditor;

/// Shows the event, sheet or script that the selection last lay in, and lets its dialogue be typed.
class ScriptView : public ElementView<QTreeView>
{
    Q_OBJECT

public:
    explicit ScriptView(Project &project, QWidget *parent = nullptr);

    /// Begins a new `say`, `ask` or `choice` behind the current row. In a question, a choice is an answer.
    void beginSpeech(Tag tag, const QString &text = {});
    void selectAll() override;

signals:
    /// \a root is empty if nothing is shown.
    void rootChanged(const latchkey::editor::Address &root);
    /// The author wants to change the current element, or to add one where there is a prompt.
    void valuesWanted();
    void actionWanted();
    void blockWanted();

protected:
    [[nodiscard]] std::pair<Address, bool> dropTargetAt(const QModelIndex &index) const override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The element that the SpeechEditor is editing.
    struct Typing
    {
        Address element;   ///< Empty if it is new.
        Position position; ///< Of a new one.
        Position line;     ///< Where the new one was begun.
    };

    void refresh();
    /// \a nearby becomes the current cell if the selection is only the script itself.
    void followSelection(const QModelIndex &nearby);
    void fitColumns();
    void activate(const QModelIndex &index);

    void open(const Typing &typing, const Speech &speech);
    void openDraft(const Position &position, const QString &text = {});
    void close();
    /// Writes what is typed into the story. If that is refused, the editor stays open.
    bool commit();
    void commitAndGoOn();
    void turnIntoOption();
    void turnIntoQuestion();
    void placeEditor();

    ScriptModel *m_model;
    ScriptDelegate *m_delegate;
    SpeechEditor *m_editor;
    Address m_script;
    std::optional<Typing> m_typing;
    bool m_isStale = true; ///< A hidden view does not follow the story.
    bool m_isUpdating = false;
    bool m_isCommitting = false;
};

} // namespace latchkey::editor
