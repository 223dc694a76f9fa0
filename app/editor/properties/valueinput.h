#pragma once

#include "editor/project/edits.h"

#include <QWidget>

#include <functional>

namespace latchkey::editor {

class MediaPreviews;

/// The control for one value, of whichever kind. What is typed counts once Enter is pressed or the focus
/// leaves.
class ValueInput : public QObject
{
    Q_OBJECT

public:
    /// Is asked each time that the list is needed.
    using Choices = std::function<QStringList()>;

    /// The input belongs to its widget(), which the caller must give a parent.
    [[nodiscard]] static ValueInput *make(const Field &field, Choices choices, MediaPreviews &previews);

    [[nodiscard]] QWidget *widget() const { return static_cast<QWidget *>(parent()); }
    /// Leaves alone what the author is in the middle of typing. \a fallback counts while there is no value.
    void show(const QString &value, const QString &fallback);
    void commit();

signals:
    void committed(const QString &value);

protected:
    explicit ValueInput(QWidget *widget);

    bool eventFilter(QObject *watched, QEvent *event) override;
    [[nodiscard]] virtual QString value() const = 0;
    virtual void setValue(const QString &value) = 0;
    virtual void setFallback(const QString &value) = 0;

private:
    QString m_shown;
};

} // namespace latchkey::editor
