#include "player/flow/verbs.h"

#include "player/titles.h"
#include "player/tr.h"

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

const CommonVerb *common(VerbId verb)
{
    const auto found = std::ranges::find(commonVerbs(), verb, &CommonVerb::verb);
    return found == commonVerbs().end() ? nullptr : &*found;
}

} // namespace

std::span<const CommonVerb> commonVerbs()
{
    static constexpr auto table = std::to_array<CommonVerb>({
        {Verb::look, "look", Qt::Key_L, QT_TRANSLATE_NOOP("latchkey::player", "Look"),
         QT_TRANSLATE_NOOP("latchkey::player", "Look at %1")},
        {Verb::take, "take", Qt::Key_T, QT_TRANSLATE_NOOP("latchkey::player", "Take"),
         QT_TRANSLATE_NOOP("latchkey::player", "Take %1")},
        {Verb::use, "use", Qt::Key_U, QT_TRANSLATE_NOOP("latchkey::player", "Use"),
         QT_TRANSLATE_NOOP("latchkey::player", "Use %1")},
        {Verb::useWith, "hand", Qt::Key_W, QT_TRANSLATE_NOOP("latchkey::player", "Use with"),
         QT_TRANSLATE_NOOP("latchkey::player", "Use %1 with %2")},
        {Verb::open, "open", Qt::Key_O, QT_TRANSLATE_NOOP("latchkey::player", "Open"),
         QT_TRANSLATE_NOOP("latchkey::player", "Open %1")},
        {Verb::close, "close", Qt::Key_C, QT_TRANSLATE_NOOP("latchkey::player", "Close"),
         QT_TRANSLATE_NOOP("latchkey::player", "Close %1")},
        {Verb::talk, "talk", Qt::Key_K, QT_TRANSLATE_NOOP("latchkey::player", "Talk"),
         QT_TRANSLATE_NOOP("latchkey::player", "Talk to %1")},
    });
    return table;
}

QString verbLabel(const World &world, VerbId verb)
{
    if (const CommonVerb *known = common(verb))
        return Tr::tr(known->label);
    return capitalized(QString::fromStdString(world.translated(world.story().verbs[verb].id)));
}

QString verbIcon(VerbId verb)
{
    const CommonVerb *known = common(verb);
    return known ? QString::fromLatin1(known->icon) : u"verb"_s;
}

QString sentenceOf(const World &world, const command::Act &act)
{
    const auto name = [&](ThingId thing) {
        return thing ? QString::fromStdString(world.name(thing)) : u"…"_s;
    };
    if (act.verb == Verb::click)
        return Tr::tr("Click %1").arg(name(act.target));
    const CommonVerb *known = common(act.verb);
    if (!known) {
        //: A story's own verb, and the thing that it is applied to.
        return Tr::tr("%1 %2").arg(verbLabel(world, act.verb), name(act.target));
    }
    const QString pattern = Tr::tr(known->sentence);
    return act.verb == Verb::useWith ? pattern.arg(name(act.item), name(act.target))
                                     : pattern.arg(name(act.target));
}

} // namespace latchkey::player
