#include "construct2/objects/lettering.h"

#include "construct2/events/formula.h"

#include <QMap>
#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

struct Lettering
{
    QString text;
    QMap<QString, QString> look;
};

QMap<QString, QString> alignment(double across, double down)
{
    return {{u"align"_s, across == 1 ? u"centre"_s : (across == 2 ? u"right"_s : u"left"_s)},
            {u"valign"_s, down == 1 ? u"centre"_s : (down == 2 ? u"bottom"_s : u"top"_s)}};
}

Lettering ofText(const Properties &given)
{
    constexpr double pixelsPerPoint = 96.0 / 72;
    static const QRegularExpression fontForm(uR"(^(.*?)([\d.]+)pt\s*(.*)$)"_s);
    static const QRegularExpression colourForm(uR"(^rgb\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+))"_s);
    const QRegularExpressionMatch font = fontForm.match(given.text(2));
    const QRegularExpressionMatch colour = colourForm.match(given.text(3));
    const auto channel = [&](int at) { return std::min(colour.captured(at).toInt(), 255); };
    const auto style = [&](QStringView word) { return font.captured(1).contains(word) ? u"1"_s : u"0"_s; };
    Lettering lettering{given.text(0), alignment(given.number(4), given.number(5))};
    lettering.look.insert(
        {{u"font"_s, font.captured(3).remove(u'\'').remove(u'"')},
         {u"size"_s, numberText((font.hasMatch() ? font.captured(2).toDouble() : 12) * pixelsPerPoint, 1)},
         {u"bold"_s, style(u"bold")},
         {u"italic"_s, style(u"italic")},
         {u"colour"_s, QColor(channel(1), channel(2), channel(3)).name()}});
    return lettering;
}

Lettering ofSpriteFont(const Properties &given)
{
    constexpr double glyphShareOfCell = 0.8;
    Lettering lettering{given.text(3), alignment(given.number(6), given.number(7))};
    lettering.look.insert({{u"size"_s, numberText(given.number(1) * given.number(4) * glyphShareOfCell, 1)},
                           {u"colour"_s, u"#000000"_s}});
    return lettering;
}

Lettering ofButton(const Properties &given)
{
    const bool isCheckbox = given.number(0) == 1;
    Lettering lettering{given.text(1), alignment(isCheckbox ? 0 : 1, 1)};
    lettering.look.insert({{u"control"_s, isCheckbox ? u"checkbox"_s : u"button"_s},
                           {u"size"_s, u"13"_s},
                           {u"colour"_s, u"#000000"_s}});
    return lettering;
}

Lettering letteringOf(const ObjectType &type, const Properties &given)
{
    return (type.plugin == u"Text" ? ofText : (type.plugin == u"Button" ? ofButton : ofSpriteFont))(given);
}

} // namespace

bool isLettered(const ObjectType &type)
{
    return type.plugin == u"Text" || type.plugin == u"Button" || type.plugin == u"Spritefont2";
}

void setLettering(Node &node, const ObjectType &type, const Properties &properties, const Properties *usual)
{
    Lettering inherited{{}, alignment(0, 0)};
    inherited.look.insert({{u"bold"_s, u"0"_s}, {u"italic"_s, u"0"_s}});
    if (usual)
        inherited = letteringOf(type, *usual);
    const Lettering own = letteringOf(type, properties);
    for (const auto &[name, value] : own.look.asKeyValueRange()) {
        if (value != inherited.look.value(name))
            setAttribute(node, name, value);
    }
    // A label without a text would show its prototype's.
    if (own.text != inherited.text)
        node.text.value = own.text.isEmpty() ? u"${''}"_s : proseOf(own.text);
}

} // namespace latchkey::construct2
