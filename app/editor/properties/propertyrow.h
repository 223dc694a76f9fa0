#pragma once

#include "editor/properties/effectivevalue.h"

#include <QWidget>

class QToolButton;

namespace latchkey::editor {

class MediaPreviews;
class ValueInput;

/// The controls for one value: its input, the buttons that its kind has, and where the value comes from.
class PropertyRow : public QWidget
{
    Q_OBJECT

public:
    PropertyRow(Project &project, MediaPreviews &previews, Field field);

    [[nodiscard]] QWidget *input() const;
    /// All that Tab may stop at, in order.
    [[nodiscard]] QList<QWidget *> controls() const;
    void showValue(const EffectiveValue &value);
    /// Writes into the story what is typed but not yet entered.
    void commit();
    /// Discards what is typed but not yet entered.
    void abandon();

signals:
    void refused();

private:
    QToolButton *addButton(const QString &purpose, const std::function<void()> &work);
    void addButtons();
    void showButtons();
    void showOrigin();
    void enter(const QString &value);
    [[nodiscard]] QStringList choices() const;
    void browse();
    void pickColour();
    /// Where the event, sheet or variable that the value names is defined, if it is.
    [[nodiscard]] std::optional<Span> definition() const;
    void openDefinition();
    void followOrigin();

    Project &m_project;
    MediaPreviews &m_previews;
    Field m_field;
    EffectiveValue m_value;
    ValueInput *m_input;
    QToolButton *m_button = nullptr; ///< The one that shows the value: a thumbnail, a swatch or the like.
    QToolButton *m_origin;
    QList<QWidget *> m_controls;
};

} // namespace latchkey::editor
