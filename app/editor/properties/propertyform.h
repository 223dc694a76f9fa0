#pragma once

#include "editor/project/edits.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QToolButton;

namespace latchkey::editor {

class ValueInput;

/// The values of the selected element, with a control for each that the vocabulary allows.
class PropertyForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit PropertyForm(Project &project, QWidget *parent = nullptr);

    void focusFirstValue();

private:
    struct Row
    {
        Field field;
        ValueInput *input;
        QToolButton *button; ///< May be null.
    };

    /// Takes over what is typed but not yet entered.
    void commit();
    void refresh();
    /// Keeps the rows that it can, as making controls takes longer than a key press may.
    void showRowsFor(const QList<Field> &fields);
    void insertRow(int position, const Field &field);
    void removeRow(int position);
    [[nodiscard]] Row makeRow(const Field &field);
    [[nodiscard]] QToolButton *makeButton(const Field &field);
    [[nodiscard]] QStringList choicesFor(const Field &field) const;
    void browse(const Field &field);
    void openEvent(const Field &field);

    Project &m_project;
    QLabel *m_summary;
    QFormLayout *m_form;
    Address m_address;
    QList<Row> m_rows;
};

} // namespace latchkey::editor
