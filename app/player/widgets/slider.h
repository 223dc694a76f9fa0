#pragma once

#include <QSlider>

namespace latchkey::player {

/// A horizontal slider in the player's look, whose knob jumps to a click.
class Slider : public QSlider
{
public:
    Slider();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    /// The line along which the middle of the knob moves.
    [[nodiscard]] QLine track() const;
};

} // namespace latchkey::player
