#pragma once

#include "player/input/send.h"
#include "player/widgets/button.h"
#include "player/widgets/scrolling.h"
#include "playthrough/view.h"

namespace latchkey::player {

/// A button for each key that the story listens for, in a few rows. A further button turns to those that do
/// not fit.
class KeyBar : public QWidget
{
    Q_OBJECT

public:
    KeyBar(Send send, QWidget *parent);

    /// Hides itself if there are none. A button that is held stays so for as long as its key is on offer.
    void showKeys(const View &view);
    /// For another language, theme or text size.
    void dress();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] Button *makeButton(const std::string &name);
    void rebuild();
    void place();
    /// Fills rows of \a width with the buttons, and tells how high they are together.
    int flow(int width, int rowHeight);
    void turnPage();

    Send m_send;
    QWidget *m_list;
    ScrollPane *m_pane;
    Button *m_more;
    std::vector<View::Key> m_keys;
    std::map<std::string, Button *> m_buttons;
};

} // namespace latchkey::player
