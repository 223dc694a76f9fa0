#include "construct2/objects/lettering.h"

#include "construct2/events/formula.h"
#include "construct2/objects/forms.h"

#include <QMap>
#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

struct Lettering
{
    QString prose;
    QMap<QString, QString> look;
};

QMap<QString, QString> alignment(double across, double down)
{
    return {{u"align"_s, across == 1 ? u"centre"_s : (across == 2 ? u"right"_s : u"left"_s)},
            {u"valign"_s, down == 1 ? u"centre"_s : (down == 2 ? u"bottom"_s : u"top"_s)}};
}

Lettering ofText(const Conversion &conversion, int type, const Properties &given)
{
    constexpr double pixelsPerPoint = 96.0 / 72;
    static const QRegularExpression fontForm(uR"(^(.*?)([\d.]+)pt\s*(.*)$)"_s);
    static const QRegularExpression colourForm(uR"(^rgb\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+))"_s);
    const QRegularExpressionMatch font = fontForm.match(given.text(2));
    const QRegularExpressionMatch colour = colourForm.match(given.text(3));
    const auto channel = [&](int at) { return std::min(colour.captured(at).toInt(), 255); };
    const auto style = [&](QStringView word) { return font.captured(1).contains(word) ? u"1"_s : u"0"_s; };
    Lettering lettering{proseOf(given.text(0)), alignment(given.number(4), given.number(5))};
    lettering.look.insert(
        {{u"font"_s, conversion.typography.fontOf(type, font.captured(3).remove(u'\'').remove(u'"'))},
         {u"size"_s, numberText((font.hasMatch() ? font.captured(2).toDouble() : 12) * pixelsPerPoint, 1)},
         {u"bold"_s, style(u"bold")},
         {u"italic"_s, style(u"italic")},
         {u"colour"_s, QColor(channel(1), channel(2), channel(3)).name()}});
    return lettering;
}

Lettering ofSpriteFont(Conversion &conversion, int type, const Properties &given)
{
    Lettering lettering{proseOf(given.text(3)), alignment(given.number(6), given.number(7))};
    lettering.look.insert(
        {{u"size"_s, numberText(given.number(1) * given.number(4), 3)}, {u"colour"_s, u"#000000"_s}});
    QString characters = given.text(2);
    if (characters.isEmpty() || given.number(0) < 1 || given.number(1) < 1)
        return lettering;

    const QMap<char32_t, double> narrow = conversion.typography.widthsOf(type);
    if (narrow.contains(U' ') && !characters.contains(u' '))
        characters += u' ';
    QStringList widths;
    for (const char32_t character : narrow.isEmpty() ? QList<uint>() : characters.toUcs4())
        widths += numberText(narrow.value(character, given.number(0)));
    lettering.look.insert(
        {{u"glyphs"_s, conversion.assets.picture(conversion.project.types[type].image).path},
         {u"characters"_s, characters},
         {u"glyphWidth"_s, numberText(given.number(0))},
         {u"glyphHeight"_s, numberText(given.number(1))},
         {u"widths"_s, widths.join(u' ')},
         {u"spacing"_s, numberText(given.number(10))},
         {u"lineSpacing"_s, numberText(given.number(11))}});
    return lettering;
}

/// Imitates the default look of a browser's form controls.
Lettering ofControl(const QString &control, QString prose, bool isCentred = false)
{
    Lettering lettering{std::move(prose), alignment(isCentred ? 1 : 0, 1)};
    lettering.look.insert({{u"control"_s, control}, {u"size"_s, u"13"_s}, {u"colour"_s, u"#000000"_s}});
    return lettering;
}

Lettering letteringOf(Conversion &conversion, int type, const Properties &given)
{
    const QString &plugin = conversion.project.types[type].plugin;
    if (plugin == u"Button") {
        const bool isCheckbox = given.number(0) == 1;
        return ofControl(isCheckbox ? u"checkbox"_s : u"button"_s, proseOf(given.text(1)), !isCheckbox);
    }
    if (plugin == u"TextBox")
        return ofControl(u"field"_s, proseOf(given.text(0)));
    if (plugin == u"List")
        return ofControl(u"button"_s, listCaption());
    return plugin == u"Text" ? ofText(conversion, type, given) : ofSpriteFont(conversion, type, given);
}

} // namespace

bool isLettered(const ObjectType &type)
{
    static const QStringList plugins{u"Text"_s, u"Button"_s, u"Spritefont2"_s, u"TextBox"_s, u"List"_s};
    return plugins.contains(type.plugin);
}

void setLettering(Conversion &conversion, Node &node, int type, const Properties &properties,
                  const Properties *usual)
{
    Lettering inherited{{}, alignment(0, 0)};
    inherited.look.insert({{u"bold"_s, u"0"_s}, {u"italic"_s, u"0"_s}});
    if (usual)
        inherited = letteringOf(conversion, type, *usual);
    const Lettering own = letteringOf(conversion, type, properties);
    for (const auto &[name, value] : own.look.asKeyValueRange()) {
        if (value != inherited.look.value(name))
            setAttribute(node, name, value);
    }
    // A label without a text would show its prototype's.
    if (own.prose != inherited.prose)
        node.text.value = own.prose.isEmpty() ? u"${''}"_s : own.prose;
}

} // namespace latchkey::construct2
