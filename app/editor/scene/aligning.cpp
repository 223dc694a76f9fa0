#include "editor/scene/aligning.h"

#include "editor/scene/handles.h"
#include "editor/tr.h"

namespace latchkey::editor {

void alignSelection(Project &project, const SceneModel &model, Qt::AlignmentFlag side)
{
    const std::vector<const SceneModel::Piece *> pieces = model.allSelected();
    QRectF all;
    for (const SceneModel::Piece *piece : pieces)
        all |= model.outline(*piece).boundingRect();
    const auto lineOf = [side](const QRectF &box) {
        const QPointF point = side == Qt::AlignLeft || side == Qt::AlignTop       ? box.topLeft()
                              : side == Qt::AlignRight || side == Qt::AlignBottom ? box.bottomRight()
                                                                                  : box.center();
        return side & Qt::AlignHorizontal_Mask ? QPointF(point.x(), 0) : QPointF(0, point.y());
    };
    QList<std::pair<Address, Values>> changes;
    for (const SceneModel::Piece *piece : pieces) {
        const QPointF way = lineOf(all) - lineOf(model.outline(*piece).boundingRect());
        changes.emplaceBack(
            piece->address,
            Handle().dragged(piece->geometry, {}, way.toPoint()).changesFrom(piece->geometry));
    }
    if (pieces.size() < 2)
        emit project.noticePosted(Tr::tr("Select several things to align them: hold Shift and click."));
    else
        Edits(project).setAttributes(Tr::tr("Align"), changes);
}

} // namespace latchkey::editor
