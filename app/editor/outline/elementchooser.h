#pragma once

#include "format/tree/vocabulary.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace latchkey::editor {

/// Offers elements with what each does, and narrows them down as the author types.
class ElementChooser : public QDialog
{
    Q_OBJECT

public:
    ElementChooser(const QString &title, const std::vector<Tag> &tags, QWidget *parent);

    /// Unknown if none fits what was typed.
    [[nodiscard]] Tag chosen() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void narrow(const QString &typed);

    std::vector<Tag> m_tags;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
};

} // namespace latchkey::editor
