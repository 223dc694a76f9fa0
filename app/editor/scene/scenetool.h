#pragma once

#include "editor/scene/snapping.h"

class QKeyEvent;

namespace latchkey::editor {

class Overlay;

/// Null unless \a key is an arrow key.
[[nodiscard]] inline QPoint directionOfKey(int key)
{
    const auto axis = [key](Qt::Key less, Qt::Key more) { return key == less ? -1 : key == more ? 1 : 0; };
    return {axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down)};
}

/// What the pointer and the keys do in the scene. Points are on the stage.
class SceneTool
{
public:
    struct Context
    {
        Project &project;
        SceneModel &model;
        QWidget *view;
        std::function<double()> zoom;
        /// Called when the tool is done, to switch back to the Select tool.
        std::function<void()> finish;

        /// Those of the pointer's last event.
        std::function<Qt::KeyboardModifiers()> modifiers;
        /// Shows a sentence in place of the tool's hint.
        std::function<void(const QString &)> tell;

        /// What a thing that is moved snaps to.
        const Snaps &snaps;

        /// In stage pixels, how far the author may miss a point.
        [[nodiscard]] double reach() const
        {
            constexpr double onScreen = 7;
            return onScreen / zoom();
        }
        /// Nothing snaps while Ctrl is held.
        [[nodiscard]] double snapReach() const
        {
            return modifiers().testFlag(Qt::ControlModifier) ? 0 : reach();
        }
        /// Whether two points are so close on screen that the author means the same.
        [[nodiscard]] bool areClose(QPointF one, QPointF other) const
        {
            return QLineF(one, other).length() <= reach();
        }
    };

    explicit SceneTool(Context context)
        : m_context(std::move(context))
    {}
    virtual ~SceneTool() = default;
    Q_DISABLE_COPY_MOVE(SceneTool)

    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual Qt::CursorShape cursorAt(QPointF /*point*/) const { return Qt::CrossCursor; }
    virtual void press(QPointF point) = 0;
    virtual void move(QPointF point) = 0;
    virtual void release() {}
    virtual void doubleClick(QPointF point) { press(point); }
    /// Tells whether the key was the tool's.
    virtual bool key(const QKeyEvent & /*event*/) { return false; }
    /// Forgets what was begun.
    virtual void cancel() = 0;
    /// Called after the model was refreshed, which drops what the tool had placed in it.
    virtual void followModel() {}
    virtual void paint(Overlay & /*overlay*/) const {}

protected:
    [[nodiscard]] const Context &context() const { return m_context; }

private:
    Context m_context;
};

} // namespace latchkey::editor
