#pragma once

#include "editor/preview/preview.h"

class QLineEdit;
class QTableWidget;
class QTableWidgetItem;

namespace latchkey::editor {

/// Shows and changes the inventory, the flags and the variables of the game in the preview.
class GamePanel : public QWidget
{
    Q_OBJECT

public:
    explicit GamePanel(Preview &preview, QWidget *parent = nullptr);

signals:
    /// A typed value was not taken.
    void refused(const QString &cause);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void listThings(const World &world);
    void listVariables(const World &world);
    void changeFlag(const QTableWidgetItem *cell);
    void changeVariable(const QTableWidgetItem *cell);

    Preview &m_preview;
    PlayWidget &m_player;
    QLineEdit *m_filter;
    QTableWidget *m_thingTable;
    QTableWidget *m_variableTable;
    std::vector<ThingId> m_things; ///< By row.
    std::vector<VariableId> m_variables;
    bool m_updating = false;
};

} // namespace latchkey::editor
