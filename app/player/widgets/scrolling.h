#pragma once

#include <QScrollArea>
#include <QTextEdit>

namespace latchkey::player {

/// Plain text that wraps, and scrolls if it is still too long. It has no background.
class TextPane : public QTextEdit
{
public:
    explicit TextPane(QWidget *parent = nullptr);

    /// The size that shows all of the text, no wider than \a widest.
    [[nodiscard]] QSize sizeWithin(int widest) const;
};

/// Scrolls \a content up and down, to wherever the focus goes. It has no background.
class ScrollPane : public QScrollArea
{
public:
    explicit ScrollPane(QWidget *content, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }
};

} // namespace latchkey::player
