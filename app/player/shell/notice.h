#pragma once

#include "player/widgets/button.h"
#include "player/widgets/scrolling.h"

#include <QPointer>
#include <QTimer>

namespace latchkey::player {

/// A word from the program that floats over its parent: a fault, a hint, an offer.
class Notice : public QWidget
{
    Q_OBJECT

public:
    struct Offer
    {
        QString label;
        std::function<void()> accept;
        bool takesFocus = true;
    };

    explicit Notice(QWidget *parent);

    /// Stays until it is dismissed or replaced.
    void post(const QString &iconName, const QString &text, const std::optional<Offer> &offer = {});
    /// Goes by itself.
    void flash(const QString &iconName, const QString &text);
    void dismiss();
    /// Only if it is one of that icon.
    void retract(const QString &iconName);
    /// Only if it offers something.
    void retractOffer();

    /// Empty while it is hidden.
    [[nodiscard]] QString text() const { return isHidden() ? QString() : m_pane->toPlainText(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QString m_iconName;
    TextPane *m_pane;
    Button *m_accept;
    Button *m_close;
    std::function<void()> m_onAccept;
    QPointer<QWidget> m_focusBefore;
    QTimer m_lifetime;
};

} // namespace latchkey::player
