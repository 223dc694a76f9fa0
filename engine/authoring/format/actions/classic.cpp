#include "format/actions/actions.h"

namespace latchkey::elements {

using namespace latchkey::action;
using namespace Qt::StringLiterals;

namespace {

template <Flag Which>
Effect setsFlag(BodyCompiler &in, const Node &node)
{
    const ThingRef thing = in.subject(node);
    return given(thing, SetFlag{thing, Which, node.attribute(u"newValue").flag()});
}

Effect removes(BodyCompiler &in, const Node &node)
{
    const ThingRef thing = in.subject(node);
    return given(thing, SetFlag{thing, Flag::Removed, true});
}

} // namespace

Elements classicActions()
{
    const Attributes located{{"location"_L1, {V::Location}}};
    const Attributes toggle{{"location"_L1, {V::Location}}, {"newValue"_L1, {V::Flag}}};
    return {
        {.name = "addInventoryItem"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Puts an item into the inventory."),
         .text = needs(V::Item),
         .attributes = located,
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef item = in.carriable(node.text, node.attribute(u"location"));
             return given(item, AddToInventory{item});
         }},
        {.tag = Tag::Goto,
         .name = "goto"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Moves the player to a location."),
         .text = needs(V::Location),
         .attributes = {{"entrance"_L1, {V::Entrance}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const LocationId location = in.resolver().location(node.text);
             return given(location,
                          Goto{location, in.resolver().entrance(node.attribute(u"entrance"), location)});
         }},
        {.name = "playSound"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Plays a sound."),
         .text = needs(V::Sound),
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             return given(!node.text.isBlank(), PlaySound{in.unit().file(ValueKind::Sound, node.text)});
         }},
        {.tag = Tag::Print,
         .name = "print"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Shows a message."),
         .text = {V::Prose},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect { return Print{in.prose(node)}; }},
        {.name = "removeHitBox"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Takes a hitbox out of the scene for good."),
         .text = needs(V::Hitbox),
         .attributes = located,
         .compile = removes},
        {.name = "removeInventoryItem"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Takes an item out of the inventory."),
         .text = needs(V::CarriedItem),
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef item = in.resolver().match(ValueKind::CarriedItem, node.text, in.site());
             return given(item, DropFromInventory{item});
         }},
        {.name = "removeWorldItem"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Takes an item out of the scene for good."),
         .text = needs(V::Item),
         .attributes = located,
         .compile = removes},
        {.name = "replaceInventoryItem"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Puts an item in the place of a carried one."),
         .text = needs(V::Item),
         .attributes = {{"location"_L1, {V::Location}},
                        {"oldItem"_L1, needs(V::Item)},
                        {"oldLocation"_L1, {V::Location}}},
         .compile = [](BodyCompiler &in, const Node &node) -> Effect {
             const ThingRef oldItem =
                 in.carriable(node.attribute(u"oldItem"), node.attribute(u"oldLocation"));
             const ThingRef newItem = in.carriable(node.text, node.attribute(u"location"));
             return given(oldItem && newItem, ReplaceInInventory{oldItem, newItem});
         }},
        {.name = "toggleHitBoxActive"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Sets or inverts whether a hitbox is active."),
         .text = needs(V::Hitbox),
         .attributes = toggle,
         .compile = setsFlag<Flag::Active>},
        {.name = "toggleHitBoxVisible"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary =
             QT_TRANSLATE_NOOP("Vocabulary", "Sets or inverts whether a hitbox is in the scene."),
         .text = needs(V::Hitbox),
         .attributes = toggle,
         .compile = setsFlag<Flag::Visible>},
        {.name = "toggleWorldItemActive"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Sets or inverts whether an item is active."),
         .text = needs(V::Item),
         .attributes = toggle,
         .compile = setsFlag<Flag::Active>},
        {.name = "toggleWorldItemOpen"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP("Vocabulary", "Sets or inverts whether an item is open."),
         .text = needs(V::Item),
         .attributes = toggle,
         .compile = setsFlag<Flag::Open>},
        {.name = "toggleWorldItemVisible"_L1,
         .roles = ElementSpec::Action,
         .untranslatedSummary = QT_TRANSLATE_NOOP(
             "Vocabulary", "Sets or inverts whether an item, character or label is in the scene."),
         .text = needs(V::Item),
         .attributes = toggle,
         .compile = setsFlag<Flag::Visible>},
    };
}

} // namespace latchkey::elements
