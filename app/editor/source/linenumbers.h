#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace latchkey::editor {

/// The margin beside a text whose lines do not wrap.
class LineNumbers : public QWidget
{
public:
    explicit LineNumbers(QPlainTextEdit *edit);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QPlainTextEdit *m_edit;
};

} // namespace latchkey::editor
