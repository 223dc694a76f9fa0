#include "game/stage.h"

#include "game/placement.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace latchkey {

using namespace placement;

namespace {

Qt::Alignment alignmentOf(const LabelStyle &style)
{
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    return across[static_cast<std::size_t>(style.horizontal)]
           | down[static_cast<std::size_t>(style.vertical)];
}

/// Gives what is left of \a box for the text.
QRectF paintControl(QPainter &painter, const QRectF &box, Control control, bool checked)
{
    constexpr double side = 14;
    const QRectF face =
        control == Control::Button ? box : QRectF(box.left() + 2, box.center().y() - side / 2, side, side);
    painter.setPen(QColor(0x76, 0x76, 0x76));
    painter.setBrush(QColor(0xef, 0xef, 0xef));
    painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (control == Control::Button)
        return box;
    if (checked)
        painter.fillRect(face.adjusted(3, 3, -3, -3), QColor(0x1a, 0x6f, 0xd4));
    return box.adjusted(side + 6, 0, 0, 0);
}

/// Moves the top of \a box, which reaches to the stage's foot, up until \a text fits; then shrinks the font.
void fitOnStage(QPainter &painter, QRectF &box, const QString &text, const QTextOption &layout)
{
    constexpr int smallest = 6;
    const auto needed = [&] { return painter.boundingRect(box, text, layout).height(); };
    if (box.isEmpty() || needed() <= box.height())
        return;
    for (QFont font = painter.font(); needed() > box.bottom() && font.pixelSize() > smallest;) {
        font.setPixelSize(font.pixelSize() * 7 / 8);
        painter.setFont(font);
    }
    box.setTop(std::max(0.0, box.bottom() - needed()));
}

} // namespace

QRectF Stage::labelBox(const World &world, ThingId label, QSizeF stageSize)
{
    QRectF box = rectangle(world, label);
    const bool overhangs = box.left() < stageSize.width() && box.right() > stageSize.width();
    if (box.width() <= 0 || (overhangs && world.definition(label).style.horizontal == Alignment::Start))
        box.setRight(stageSize.width());
    if (box.height() <= 0)
        box.setBottom(stageSize.height());
    return box;
}

void Stage::paintLabel(QPainter &painter, const World &world, ThingId label, QSizeF stageSize)
{
    constexpr double largest = 1000;
    const Thing &definition = world.definition(label);
    const std::string &family =
        definition.style.font.empty() ? world.story().config.theme.font : definition.style.font;
    QFont font = family.empty() ? painter.font() : QFont(QString::fromStdString(family));
    const double size = coordinate(world, label, Property::textSize);
    font.setPixelSize(qRound(std::clamp(size > 0 ? size : definition.style.size, 1.0, largest)));
    font.setItalic(definition.style.italic);
    font.setBold(definition.style.bold);
    QTextOption layout(alignmentOf(definition.style));
    layout.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    painter.save();
    painter.setFont(font);
    const Control control = definition.style.control;
    const bool disabled = control != Control::None && !world.has(label, Flag::Active);
    painter.setOpacity(painter.opacity() * opacityOf(world, label) * (disabled ? 0.5 : 1));
    const QPointF pivot(coordinate(world, label, Property::x), coordinate(world, label, Property::y));
    painter.translate(pivot);
    painter.rotate(coordinate(world, label, Property::angle));
    const QString text = QString::fromStdString(world.labelText(label));
    QRectF box = labelBox(world, label, stageSize);
    if (world.number(label, Property::height) <= 0)
        fitOnStage(painter, box, text, layout);
    box.translate(-pivot);
    if (control != Control::None)
        box = paintControl(painter, box, control, world.has(label, Flag::Open));

    const std::string changed = world.property(label, Property::textColour).toText();
    const QColor colour(QString::fromStdString(changed.empty() ? definition.colour : changed));
    painter.setPen(colour.isValid() ? colour : QColor(control == Control::Button ? Qt::black : Qt::white));
    painter.drawText(box, text, layout);
    painter.restore();
}

} // namespace latchkey
