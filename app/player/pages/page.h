#pragma once

#include "player/pages/backdrop.h"
#include "player/widgets/button.h"

#include <QFuture>

class QBoxLayout;
class QLabel;

namespace latchkey::player {

/// A screen other than the game: a column of text and controls over a backdrop. It is made when it is shown.
class Page : public QWidget
{
    Q_OBJECT

public:
    enum class Form : std::uint8_t {
        Poster, ///< A narrow column at the side of a sharp picture.
        Sheet,  ///< A wide column over a blurred one.
    };

    /// \a parent must have its skin already, and the page is expected to fill it. With a \a menuCorner, the
    /// backdrop's picture fills the page, and the column lies at that point of it.
    Page(Form form, Backdrop backdrop, QWidget *parent, std::optional<Point> menuCorner = {});
    ~Page() override;

    void addHeading(const QString &text);
    void addSection(const QString &text);
    void addText(const QString &text);
    /// A poster's first button is its primary one.
    Button *addButton(const QString &iconName, const QString &label, const std::function<void()> &act);
    /// A button that does what Escape does.
    void addBackButton();

    /// Gives the focus to the control of that object name, or else to the first that is checked, or to the
    /// first.
    void focusOn(const QString &name);

signals:
    void backWanted();

protected:
    [[nodiscard]] QBoxLayout &column() const { return *m_column; }
    [[nodiscard]] QLabel *makeLabel(const QString &text, const QFont &font, QPalette::ColorRole role);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Begins to draw it on another thread, unless it looks as before.
    void drawBackdrop(QSize size);

    Form m_form;
    Backdrop m_backdrop;
    std::optional<Point> m_menuCorner;
    QWidget *m_pane = nullptr;
    Backdrop::Look m_look;
    QFuture<QImage> m_drawn;
    QBoxLayout *m_column;
    bool m_hasButton = false;
};

} // namespace latchkey::player
