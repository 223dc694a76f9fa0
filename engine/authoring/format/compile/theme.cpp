#include "format/compile/theme.h"

#include "format/tr.h"
#include "format/tree/shape.h"

namespace latchkey {

using format::Tr;

namespace {

double numberOf(const Node &node, QStringView name)
{
    return node.attribute(name).number().value_or(0);
}

double scaleOf(Compilation &unit, const Node &node, const Theme &theme)
{
    constexpr int largest = 16;
    const double usual = theme.pixelArt ? 2 : 1;
    const Written &written = node.attribute(u"scale");
    const double scale = written.number().value_or(usual);
    if (scale > 0 && scale <= largest)
        return scale;
    unit.diagnostics.error(written.span,
                           Tr::tr("'scale' must be greater than 0, and at most %1").arg(largest));
    return usual;
}

/// The entry of \a entries that \a node is for. Null if it is for none, or for one that is taken.
template <typename Entry, std::size_t Count>
Entry *entryFor(Compilation &unit, const Node &node, std::array<Entry, Count> &entries)
{
    const std::optional<int> position = Compilation::word(node, u"for");
    if (!position)
        return nullptr;
    if (entries.at(*position).picture.empty())
        return &entries.at(*position);
    const Written &written = node.attribute(u"for");
    unit.diagnostics.error(
        written.span,
        Tr::tr("there is a '%1' for '%2' already").arg(specOf(node.tag).name, written.collapsed()));
    return nullptr;
}

void readPictures(Compilation &unit, const Node &config, Theme &theme)
{
    for (const Node &node : config.children) {
        const auto picture = [&] { return unit.file(ValueKind::Picture, node.attribute(u"picture")); };
        if (CursorPicture *cursor = node.tag == Tag::Cursor ? entryFor(unit, node, theme.cursors) : nullptr)
            *cursor = {picture(), {numberOf(node, u"x"), numberOf(node, u"y")}, scaleOf(unit, node, theme)};
        if (NineSlice *skin = node.tag == Tag::Skin ? entryFor(unit, node, theme.skins) : nullptr)
            *skin = {picture(), std::max(numberOf(node, u"border"), 0.0), scaleOf(unit, node, theme)};
    }
}

} // namespace

Theme compileTheme(Compilation &unit, const Node &config)
{
    const auto colour = [&](Tag tag) {
        return parseColour(config.childText(tag)).value_or(QString()).toStdString();
    };
    const auto word = [&](Tag tag) { return parseWord(config.childText(tag), specOf(tag).text).value_or(0); };
    const auto controls = static_cast<Interface>(word(Tag::Interface));
    const bool hasBars = controls == Interface::Bars;
    Theme theme{
        .titlePicture = unit.file(ValueKind::Picture, config.childText(Tag::TitlePicture)),
        .endingPicture = unit.file(ValueKind::Picture, config.childText(Tag::EndingPicture)),
        .panelColour = colour(Tag::PanelColour),
        .textColour = colour(Tag::TextColour),
        .accentColour = colour(Tag::AccentColour),
        .font = unit.font(config.childText(Tag::Font)),
        .inventoryEdge = static_cast<Edge>(word(Tag::InventoryEdge)),
        .actionsBox = hasBars && config.childText(Tag::ActionsBox).flag().value_or(true),
        .pixelArt = config.childText(Tag::PixelArt).flag().value_or(false),
        .controls = controls,
        .messageLog = hasBars && config.childText(Tag::MessageLog).flag().value_or(true),
        .speechStyle = static_cast<SpeechStyle>(word(Tag::SpeechStyle)),
        .titleMusic = unit.file(ValueKind::Sound, config.childText(Tag::TitleMusic)),
    };
    if (const Node *menu = config.child(Tag::TitleMenu))
        theme.titleMenu = {numberOf(*menu, u"x"), numberOf(*menu, u"y")};
    for (const Tag bar : {Tag::ActionsBox, Tag::MessageLog}) {
        if (const Written &wanted = config.childText(bar); !hasBars && wanted.flag() == true)
            unit.diagnostics.warning(
                wanted.span, Tr::tr("only the interface 'bars' has room for '%1'").arg(specOf(bar).name));
    }
    readPictures(unit, config, theme);
    return theme;
}

} // namespace latchkey
