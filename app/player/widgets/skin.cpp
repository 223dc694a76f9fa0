#include "player/widgets/skin.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr QColor night(0x17, 0x1b, 0x28);
constexpr QColor parchment(0xf2, 0xe9, 0xd8);
constexpr QColor brass(0xf5, 0xc0, 0x5a);
constexpr double usualPointSize = 11;

QColor colourOr(const std::string &written, const QColor &usual)
{
    const QColor colour(QString::fromStdString(written));
    return colour.isValid() ? withAlpha(colour, 1) : usual;
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QPalette paletteOf(const Theme &theme)
{
    const QColor panel = colourOr(theme.panelColour, night);
    const bool isLight = panel.lightnessF() > 0.55F;
    const QColor text = colourOr(theme.textColour, isLight ? night : parchment);
    const QColor raised = mixed(panel, text, 0.08F);
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(panel, text, 0.35F));
    }
    palette.setColor(QPalette::Window, panel);
    palette.setColor(QPalette::Button, raised);
    palette.setColor(QPalette::Base, mixed(panel, Qt::black, isLight ? 0.08F : 0.3F));
    palette.setColor(QPalette::Shadow, mixed(panel, Qt::black, isLight ? 0.85F : 0.6F));
    palette.setColor(QPalette::Mid, mixed(panel, text, 0.16F));
    palette.setColor(QPalette::PlaceholderText, mixed(panel, text, 0.6F));
    palette.setColor(QPalette::Highlight, colourOr(theme.accentColour, isLight ? brass.darker(190) : brass));
    palette.setColor(QPalette::HighlightedText, panel);
    return palette;
}

} // namespace

void applySkin(QWidget &widget, const Theme &theme, const StoryPictures *pictures, double textScale)
{
    QFont font =
        theme.font.empty() || !pictures ? QFont(QApplication::font().family()) : pictures->font(theme.font);
    font.setPointSizeF(std::max(usualPointSize, QApplication::font().pointSizeF()) * textScale);
    widget.setFont(font);
    widget.setPalette(paletteOf(theme));
    widget.setAutoFillBackground(true);
    applyThemePictures(widget, theme, pictures);
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QFont scaledFont(const QWidget &widget, double factor)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QFont storyFont(const QWidget &widget, double factor)
{
    QFont font = scaledFont(widget, factor);
    if (font.family() == QApplication::font().family())
        font.setFamilies({u"Serif"_s});
    return font;
}

QFont captionFont(const QWidget &widget)
{
    QFont font = scaledFont(widget, 0.78);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 115);
    return font;
}

int em(const QWidget &widget, double lines)
{
    return qRound(widget.fontMetrics().height() * lines);
}

void paintBox(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &border,
              double borderWidth)
{
    constexpr double radius = 8;
    const double inset = borderWidth / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.alpha() > 0 ? QPen(border, borderWidth) : Qt::NoPen);
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintPanel(QPainter &painter, const QRect &box, const QWidget &widget)
{
    if (!paintSkin(painter, box, widget, SkinPart::Panel))
        painter.fillRect(box, widget.palette().window());
}

void paintCard(QPainter &painter, const QRectF &box, const QWidget &widget)
{
    if (paintSkin(painter, box.toRect(), widget, SkinPart::Panel))
        return;
    paintBox(painter, box, withAlpha(widget.palette().window().color(), 0.93),
             widget.palette().mid().color());
}

} // namespace latchkey::player
