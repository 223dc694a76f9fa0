#include "editor/script/scriptdelegate.h"

#include "editor/window/controls.h"
#include "player/icons.h"

#include <QApplication>
#include <QPainter>
#include <QTextLayout>
#include <QTreeView>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

constexpr int padding = 4;
constexpr int step = 22;
constexpr int iconSide = 16;

bool isLine(const ScriptModel::Cell &cell)
{
    return cell.node && cell.node->tag == Tag::Say;
}

} // namespace

ScriptDelegate::ScriptDelegate(const ScriptModel &model, QTreeView *view)
    : QStyledItemDelegate(view)
    , m_model(model)
    , m_view(view)
{}

int ScriptDelegate::indentOf(const QModelIndex &index) const
{
    return std::min(padding + m_model.cell(index).depth * step, m_view->columnWidth(index.column()) / 2);
}

int ScriptDelegate::speakerWidth() const
{
    return m_view->fontMetrics().averageCharWidth() * 16;
}

int ScriptDelegate::leadOf(const QModelIndex &index) const
{
    const ScriptModel::Cell &cell = m_model.cell(index);
    if (isLine(cell))
        return speakerWidth();
    return cell.label.isEmpty()
               ? step
               : std::max(step, m_view->fontMetrics().horizontalAdvance(cell.label) + 2 * padding);
}

int ScriptDelegate::layOut(QTextLayout &layout, const QModelIndex &index, const QPalette &palette,
                           bool isSelected) const
{
    const Sentence sentence = m_model.sentence(index);
    QList<QTextLayout::FormatRange> formats;
    for (const auto &[begin, length, style] : sentence.parts) {
        QTextCharFormat format;
        if (style == Sentence::Style::Value)
            format.setFontWeight(QFont::Bold);
        else if (!isSelected)
            format.setForeground(palette.placeholderText());
        formats.append({static_cast<int>(begin), static_cast<int>(length), format});
    }
    QFont font = m_view->font();
    font.setItalic(tagAt(m_model.cell(index).address) == Tag::Choice && m_model.cell(index).node);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(sentence.text);
    layout.setFont(font);
    layout.setFormats(formats);
    layout.setTextOption(option);

    // A row that is taller than the view could not be scrolled through.
    constexpr int mostLines = 12;
    const int width = m_view->columnWidth(index.column()) - indentOf(index) - leadOf(index) - padding;
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, step));
        line.setPosition({0, height});
        height += line.height();
        if (layout.lineCount() == mostLines)
            break;
    }
    layout.endLayout();
    return qCeil(height);
}

QSize ScriptDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    int height = option.fontMetrics.height();
    if (QTextLayout layout;
        index.column() != ScriptModel::Margin && m_model.cell(index).kind != ScriptModel::Cell::Kind::Filler)
        height = std::max(height, layOut(layout, index, option.palette, false));
    return {step, height + 2 * padding};
}

void ScriptDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    const ScriptModel::Cell &cell = m_model.cell(index);
    const QRect &rect = option.rect;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QPalette &palette = option.palette;
    painter->save();
    painter->setClipRect(rect);
    if (index.column() != ScriptModel::Actions)
        painter->fillRect(rect,
                          index.column() == ScriptModel::Margin ? palette.window() : palette.alternateBase());
    if (isSelected)
        painter->fillRect(rect, palette.highlight());

    painter->setPen(palette.color(QPalette::Midlight).darker(105));
    if (m_model.row(index.row()).beginsBlock)
        painter->drawLine(rect.topLeft(), rect.topRight());
    const int indent = indentOf(index);
    for (int x = padding + iconSide / 2; x < indent && !isSelected; x += step)
        painter->drawLine(rect.left() + x, rect.top(), rect.left() + x, rect.bottom());

    painter->setPen(palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
    const QRect firstLine(rect.left(), rect.top() + padding, rect.width(), option.fontMetrics.height());
    if (index.column() == ScriptModel::Margin) {
        painter->drawText(firstLine, Qt::AlignCenter, cell.label);
    } else {
        QTextLayout layout;
        layOut(layout, index, palette, isSelected);
        layout.draw(painter, firstLine.topLeft() + QPoint(indent + leadOf(index), 0));
        paintLead(*painter,
                  {rect.left() + indent, firstLine.top(), leadOf(index) - padding, firstLine.height()}, index,
                  palette, isSelected);
    }
    painter->restore();
    if (option.state.testFlag(QStyle::State_HasFocus) && !isSelected) {
        QStyleOptionFocusRect focus;
        focus.QStyleOption::operator=(option);
        focus.state |= QStyle::State_KeyboardFocusChange;
        m_view->style()->drawPrimitive(QStyle::PE_FrameFocusRect, &focus, painter, m_view);
    }
}

void ScriptDelegate::paintLead(QPainter &painter, const QRect &rect, const QModelIndex &index,
                               const QPalette &palette, bool isSelected) const
{
    const ScriptModel::Cell &cell = m_model.cell(index);
    const QColor ink = painter.pen().color();
    const QRect icon(rect.left(), rect.center().y() - iconSide / 2 + 1, iconSide, iconSide);
    const QColor fault = isSelected ? ink : errorColour;
    if (isLine(cell) && !cell.label.isEmpty()) {
        QFont font = m_view->font();
        font.setBold(true);
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
        painter.setFont(font);
        painter.setPen(m_model.hasProblem(index) ? fault : isSelected ? ink : palette.color(QPalette::Link));
        painter.drawText(
            rect, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(cell.label.toUpper(), Qt::ElideRight, rect.width()));
    } else if (m_model.hasProblem(index)) {
        lineIcon(u"error"_s, fault).paint(&painter, icon);
    } else if (!cell.label.isEmpty()) {
        painter.drawText(rect, Qt::AlignVCenter, cell.label);
    } else if (cell.node) {
        iconOf(cell.node->tag, ink).paint(&painter, icon);
    } else if (cell.kind == ScriptModel::Cell::Kind::Prompt) {
        lineIcon(u"add"_s, ink).paint(&painter, icon);
    }
}

} // namespace latchkey::editor
