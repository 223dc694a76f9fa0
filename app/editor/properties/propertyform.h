#pragma once

#include "editor/properties/fields.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QToolButton;

namespace latchkey::editor {

class MediaPreviews;
class PropertyRow;

/// The values of the selected element, in groups. A folded group shows only the values that are set.
class PropertyForm : public QScrollArea
{
    Q_OBJECT

public:
    PropertyForm(Project &project, MediaPreviews &previews, QWidget *parent = nullptr);

    void focusFirstValue();

private:
    /// A row of the form: a value, or else the heading of its group.
    struct Entry
    {
        FieldGroup group = FieldGroup::Main;
        std::optional<Field> field;

        bool operator==(const Entry &) const = default;
    };

    struct Row
    {
        Entry entry;
        PropertyRow *value = nullptr;
        QToolButton *heading = nullptr;
    };

    /// Writes into the story what is typed but not yet entered.
    void commit();
    void refresh();
    [[nodiscard]] bool isOpen(FieldGroup group) const
    {
        return m_isOpen.value(group, !isRarelyNeeded(group));
    }
    /// Reuses the rows that it can, because creating all controls anew would make typing lag.
    void showRowsFor(const QList<Entry> &entries);
    void insertRow(int position, const Entry &entry);
    void removeRow(int position);
    [[nodiscard]] QToolButton *makeHeading(FieldGroup group);

    Project &m_project;
    MediaPreviews &m_previews;
    QLabel *m_summary;
    QFormLayout *m_form;
    Address m_address;
    QList<Row> m_rows;
    QMap<FieldGroup, bool> m_isOpen; ///< The groups that the author has opened or folded.
};

} // namespace latchkey::editor
