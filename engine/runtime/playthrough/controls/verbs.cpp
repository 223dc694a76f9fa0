#include "playthrough/controls/verbs.h"

#include "model/lettercase.h"
#include "playthrough/controls/affordances.h"

namespace latchkey::playthrough {

const std::vector<CommonVerb> &commonVerbs()
{
    static const std::vector<CommonVerb> verbs{
        {{Verb::look, Message::tr("Look"), "look", 'L'}, Message::tr("Look at %1")},
        {{Verb::take, Message::tr("Take"), "take", 'T'}, Message::tr("Take %1")},
        {{Verb::use, Message::tr("Use"), "use", 'U'}, Message::tr("Use %1")},
        {{Verb::useWith, Message::tr("Use with"), "hand", 'W'}, Message::tr("Use %1 with %2")},
        {{Verb::open, Message::tr("Open"), "open", 'O'}, Message::tr("Open %1")},
        {{Verb::close, Message::tr("Close"), "close", 'C'}, Message::tr("Close %1")},
        {{Verb::talk, Message::tr("Talk"), "talk", 'K'}, Message::tr("Talk to %1")},
        {{Verb::dragTo, Message::tr("Drag"), "hand", 'D'}, Message::tr("Drag %1 to %2")},
    };
    return verbs;
}

std::vector<VerbEntry> verbsToExplain(const Story &story)
{
    std::vector<VerbEntry> entries;
    for (const CommonVerb &common : commonVerbs()) {
        if (common.entry.verb != Verb::dragTo || hasThingsToDrag(story))
            entries.push_back(common.entry);
    }
    return entries;
}

namespace {

const CommonVerb *findCommon(VerbId verb)
{
    const auto found =
        std::ranges::find(commonVerbs(), verb, [](const CommonVerb &it) { return it.entry.verb; });
    return found == commonVerbs().end() ? nullptr : &*found;
}

} // namespace

VerbEntry entryOf(const World &world, VerbId verb)
{
    if (const CommonVerb *common = findCommon(verb))
        return common->entry;
    return {verb, capitalized(world.translated(world.story().verbs[verb].id)), "verb"};
}

VerbId verbOfKey(char key)
{
    const auto found =
        std::ranges::find(commonVerbs(), key, [](const CommonVerb &it) { return it.entry.key; });
    return found == commonVerbs().end() ? VerbId{} : found->entry.verb;
}

Message labelOf(const StoryKey &key)
{
    static const std::map<std::string, Message> captions{{"space", Message::tr("Space")},
                                                         {"enter", Message::tr("Enter")},
                                                         {"escape", Message::tr("Esc")},
                                                         {"backspace", Message::tr("Backspace")},
                                                         {"delete", Message::tr("Del")},
                                                         {"home", Message::tr("Home")},
                                                         {"end", Message::tr("End")},
                                                         {"pageup", Message::tr("Page Up")},
                                                         {"pagedown", Message::tr("Page Down")},
                                                         {"shift", Message::tr("Shift")},
                                                         {"control", Message::tr("Ctrl")},
                                                         {"left", "←"},
                                                         {"right", "→"},
                                                         {"up", "↑"},
                                                         {"down", "↓"}};
    if (!key.label.empty())
        return key.label;
    const auto caption = captions.find(key.name);
    return caption == captions.end() ? Message(upperCase(key.name)) : caption->second;
}

Message sentenceOf(const World &world, const command::Act &act)
{
    const auto name = [&](ThingId thing) { return thing ? world.name(thing) : "…"; };
    if (act.verb == Verb::click)
        return Message::tr("Click %1").arg(name(act.target));
    const CommonVerb *common = findCommon(act.verb);
    if (!common) {
        //: A story's own verb, and the thing that it is applied to.
        return Message::tr("%1 %2").arg(entryOf(world, act.verb).label, name(act.target));
    }
    return Verb::hasItem(act.verb) ? common->sentence.arg(name(act.item), name(act.target))
                                   : common->sentence.arg(name(act.target));
}

} // namespace latchkey::playthrough
