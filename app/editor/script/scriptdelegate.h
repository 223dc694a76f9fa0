#pragma once

#include "editor/script/scriptmodel.h"

#include <QStyledItemDelegate>

class QTextLayout;
class QTreeView;

namespace latchkey::editor {

/// Draws the cells of a ScriptModel: indented, with their values marked, and wrapped to their column.
class ScriptDelegate : public QStyledItemDelegate
{
public:
    ScriptDelegate(const ScriptModel &model, QTreeView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    /// How far from its left edge a cell's content begins.
    [[nodiscard]] int indentOf(const QModelIndex &index) const;
    /// The room for a speaker's name.
    [[nodiscard]] int speakerWidth() const;

private:
    /// The room for what stands before the sentence.
    [[nodiscard]] int leadOf(const QModelIndex &index) const;
    /// Lays out the sentence of the cell, and returns its height.
    int layOut(QTextLayout &layout, const QModelIndex &index, const QPalette &palette, bool isSelected) const;
    void paintLead(QPainter &painter, const QRect &rect, const QModelIndex &index, const QPalette &palette,
                   bool isSelected) const;

    const ScriptModel &m_model;
    const QTreeView *m_view;
};

} // namespace latchkey::editor
