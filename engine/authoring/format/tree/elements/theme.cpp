#include "format/tree/elements/rows.h"

namespace latchkey::elements {

using namespace Qt::StringLiterals;

namespace {

ValueSpec needsOneOf(std::vector<QLatin1StringView> words)
{
    return {V::Word, true, std::move(words)};
}

} // namespace

Elements theme()
{
    return {
        {Tag::TitlePicture,
         "titlePicture"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Shown before the game begins."),
         {V::Picture}},
        {Tag::EndingPicture,
         "endingPicture"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Shown when the game has ended."),
         {V::Picture}},
        {Tag::PanelColour,
         "panelColour"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "The colour of the window's bars."),
         {V::Colour}},
        {Tag::TextColour,
         "textColour"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "The colour of the window's text."),
         {V::Colour}},
        {Tag::AccentColour,
         "accentColour"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "The colour of highlights."),
         {V::Colour}},
        {Tag::Font,
         "font"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "The font of the window's text: a file of the story, or a family."),
         {V::Font}},
        {Tag::InventoryEdge, "inventoryEdge"_L1, single,
         QT_TRANSLATE_NOOP("Vocabulary", "Where the inventory bar lies."),
         oneOf({"top"_L1, "bottom"_L1, "left"_L1, "right"_L1})},
        {Tag::ActionsBox,
         "actionsBox"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Whether the window has its box of verbs."),
         {V::Flag}},
        {Tag::PixelArt,
         "pixelArt"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Draws all pictures in whole pixels, without smoothing."),
         {V::Flag}},
        {Tag::Interface, "interface"_L1, single,
         QT_TRANSLATE_NOOP("Vocabulary", "How the player gives verbs, and where the inventory is."),
         oneOf({"bars"_L1, "twoButtons"_L1, "verbCoin"_L1})},
        {Tag::MessageLog,
         "messageLog"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Whether the message log is always shown."),
         {V::Flag}},
        {Tag::SpeechStyle, "speechStyle"_L1, single,
         QT_TRANSLATE_NOOP("Vocabulary", "How spoken lines are shown."),
         oneOf({"bubble"_L1, "outlined"_L1, "box"_L1})},
        {Tag::Cursor,
         "cursor"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary", "A picture for the mouse pointer, with the point that clicks."),
         {},
         {{"for"_L1, needsOneOf({"arrow"_L1, "hand"_L1, "exit"_L1})},
          {"picture"_L1, needs(V::Picture)},
          {"x"_L1, {V::Number}},
          {"y"_L1, {V::Number}},
          {"scale"_L1, {V::Number}}}},
        {Tag::Skin,
         "skin"_L1,
         part,
         QT_TRANSLATE_NOOP("Vocabulary", "A nine-slice picture for panels, slots, buttons or bubbles."),
         {},
         {{"for"_L1, needsOneOf({"panel"_L1, "slot"_L1, "button"_L1, "bubble"_L1})},
          {"picture"_L1, needs(V::Picture)},
          {"border"_L1, needs(V::Number)},
          {"scale"_L1, {V::Number}}}},
        {Tag::TitleMusic,
         "titleMusic"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Plays on the title screen."),
         {V::Sound}},
        {Tag::TitleMenu,
         "titleMenu"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Where on the title picture the menu lies."),
         {},
         {{"x"_L1, needs(V::Number)}, {"y"_L1, needs(V::Number)}}},
        {Tag::Credits,
         "credits"_L1,
         single,
         QT_TRANSLATE_NOOP("Vocabulary", "Who made what. The title screen leads to it."),
         {V::Prose},
         {},
         {Tag::Paragraph}},
    };
}

} // namespace latchkey::elements
