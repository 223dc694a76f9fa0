#pragma once

#include <QLabel>

namespace latchkey::editor {

/// Shows a sentence beside what has the focus, or the pointer, until the author's next key or click.
class NoticeBubble : public QLabel
{
    Q_OBJECT

public:
    explicit NoticeBubble(QWidget *window);

    void tell(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// What the author is most likely looking at, in the window's coordinates.
    [[nodiscard]] QRect anchor() const;
};

} // namespace latchkey::editor
