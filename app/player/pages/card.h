#pragma once

#include "player/widgets/button.h"

#include <QGridLayout>

namespace latchkey::player {

/// A picture with two lines beneath it: a story, or a save.
class Card : public Pressable
{
    Q_OBJECT

public:
    /// The icon is shown for as long as there is no picture.
    Card(QString iconName, const QString &title, const QString &detail = {});

    void setDetail(const QString &detail);
    void setPicture(const QImage &picture);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPicture(QPainter &painter, const QRect &frame) const;

    QString m_iconName;
    QString m_detail;
    QImage m_picture;
};

/// Lays cards out in rows.
class CardGrid : public QGridLayout
{
public:
    CardGrid();

    void add(Card *card);
    /// In the corner of the card that was added last.
    void addOnLast(QWidget *badge);

private:
    int m_cards = 0;
};

} // namespace latchkey::player
