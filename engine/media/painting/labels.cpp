#include "media/painting/painting.h"

#include "media/painting/qtgeometry.h"

#include <QPainter>
#include <array>
#include <cmath>

namespace latchkey {

namespace {

Qt::Alignment alignmentOf(const LabelStyle &style, bool isRightToLeft)
{
    const std::array across{isRightToLeft ? Qt::AlignRight : Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    return Qt::AlignAbsolute | across[static_cast<std::size_t>(style.horizontal)]
           | down[static_cast<std::size_t>(style.vertical)];
}

/// Gives what is left of \a box for the text.
QRectF paintControl(QPainter &painter, const QRectF &box, Control control, bool checked)
{
    constexpr double side = 14;
    constexpr double padding = 4;
    const QRectF face =
        control == Control::Checkbox ? QRectF(box.left() + 2, box.center().y() - side / 2, side, side) : box;
    painter.setPen(QColor(0x76, 0x76, 0x76));
    painter.setBrush(control == Control::Field ? QColor(Qt::white) : QColor(0xef, 0xef, 0xef));
    painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (control == Control::Button)
        return box;
    if (control == Control::Field)
        return box.adjusted(padding, 0, -padding, 0);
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

void paintGlyphs(QPainter &painter, const Sprite &label, const Picture &sheet)
{
    if (const Sprite::Lettering &lettering = label.lettering; lettering.style.control != Control::None)
        paintControl(painter, toQt(label.bounds), lettering.style.control, lettering.isChecked);
    const QImage pixels = sheet.pixels();
    for (const auto &[source, target] : label.lettering.glyphs) {
        // Unlike a clip, this does not smooth the neighbouring cells into the glyph.
        if (!pixels.isNull()) {
            painter.drawImage(toQt(target), pixels, toQt(source));
            continue;
        }
        painter.save();
        painter.setClipRect(toQt(target), Qt::IntersectClip);
        painter.translate(target.x, target.y);
        painter.scale(target.width / source.width, target.height / source.height);
        painter.translate(-source.x, -source.y);
        sheet.paint(painter, label.frame);
        painter.restore();
    }
}

void paintText(QPainter &painter, const Sprite &label, const StoryPictures &pictures)
{
    const Sprite::Lettering &lettering = label.lettering;
    const LabelStyle &style = lettering.style;
    QFont font = style.font.empty() ? painter.font() : pictures.font(style.font);
    font.setPixelSize(qRound(style.size));
    font.setItalic(style.italic || font.italic());
    font.setWeight(style.bold ? QFont::Bold : font.weight());
    if (!painter.testRenderHint(QPainter::TextAntialiasing))
        font.setStyleStrategy(QFont::NoAntialias);
    const QString text = QString::fromStdString(lettering.text);
    const bool isRightToLeft = text.isRightToLeft();
    QTextOption layout(alignmentOf(style, isRightToLeft));
    layout.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    painter.setFont(font);
    QRectF box = toQt(label.bounds);
    if (lettering.mayGrow)
        fitOnStage(painter, box, text, layout);
    if (style.control != Control::None)
        box = paintControl(painter, box, style.control, lettering.isChecked);
    // Shrink the box to the text. Otherwise right-to-left text would be aligned to the far edge of the stage.
    if (isRightToLeft && lettering.mayWiden && style.horizontal == Alignment::Start)
        box.setWidth(std::ceil(painter.boundingRect(box, text, layout).width()) + 1);
    const QColor colour(QString::fromStdString(lettering.colour));
    const bool isOnFace = style.control == Control::Button || style.control == Control::Field;
    painter.setPen(colour.isValid() ? colour : QColor(isOnFace ? Qt::black : Qt::white));
    painter.drawText(box, text, layout);
}

} // namespace

void paintLabel(QPainter &painter, const Sprite &label, const StoryPictures &pictures)
{
    painter.save();
    painter.setOpacity(painter.opacity() * label.opacity);
    painter.setTransform(toQt(label.toStage), true);
    if (const std::shared_ptr<const Picture> sheet = pictures.picture(label.picture))
        paintGlyphs(painter, label, *sheet);
    else
        paintText(painter, label, pictures);
    painter.restore();
}

} // namespace latchkey
