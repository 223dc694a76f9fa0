#pragma once

#include "format/tree/vocabulary.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace latchkey::editor {

/// Offers elements by topic, with what each does, and narrows them down as the author types.
class ElementChooser : public QDialog
{
    Q_OBJECT

public:
    struct Offer
    {
        Tag tag;
        Tag parent;   ///< What it would go into.
        QString verb; ///< A trigger is offered once for each common verb.
    };

    ElementChooser(const QString &title, std::vector<Offer> offers, QWidget *parent);

    /// Its tag is Unknown if nothing fits what was typed.
    [[nodiscard]] Offer chosen() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void narrow(const QString &typed);
    void listByTopic();

    std::vector<Offer> m_offers;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
};

} // namespace latchkey::editor
