#pragma once

#include <QTreeWidget>

#include <functional>

namespace latchkey::editor {

/// Lines of findings, each of which may lead somewhere with a click or Enter.
class ReportList : public QTreeWidget
{
public:
    explicit ReportList(const QString &name, QWidget *parent = nullptr);

    /// \a icon names a line icon, or is empty. Errors, warnings and checks are coloured.
    QTreeWidgetItem *add(const QString &icon, const QString &text, std::function<void()> follow = {},
                         QTreeWidgetItem *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Line;

    static void follow(QTreeWidgetItem *item);
};

} // namespace latchkey::editor
