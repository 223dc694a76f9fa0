#pragma once

#include "editor/scene/scenemodel.h"

class QKeyEvent;

namespace latchkey::editor {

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
        /// Tells that the tool has made its thing.
        std::function<void()> finish;

        /// Whether two points are so close on screen that the author means the same.
        [[nodiscard]] bool areClose(QPointF one, QPointF other) const
        {
            constexpr double reach = 7;
            return QLineF(one, other).length() * zoom() <= reach;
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
    virtual void paint(QPainter & /*painter*/) const {}

protected:
    [[nodiscard]] const Context &context() const { return m_context; }

private:
    Context m_context;
};

} // namespace latchkey::editor
