#include "playthrough/hands.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "scene/hittest.h"
#include "support/stories.h"

namespace latchkey::test {

Hands::Hands(const StoryPtr &story)
    : pictures(picturesOf(story))
    , play(story, pictures)
{}

ThingId Hands::thing(const QString &name) const
{
    return findThing(play.game().world(), name).value();
}

input::PointerPlace Hands::at(const QString &name) const
{
    const auto slot = std::ranges::find(view().inventory, thing(name), &View::Slot::item);
    if (slot == view().inventory.end())
        return at(pointOn(view().scene, *pictures, thing(name)).value());
    const auto index = static_cast<std::size_t>(slot - view().inventory.begin());
    const Point aboveTheStage{50.0 * static_cast<double>(index), -50};
    return {aboveTheStage, aboveTheStage, 1, index};
}

void Hands::click(const input::PointerPlace &place, input::Button button)
{
    play.handle(input::PointerPressed{place, button});
    play.handle(input::PointerReleased{place, button});
}

void Hands::doubleClick(const input::PointerPlace &place)
{
    click(place);
    play.handle(input::PointerPressed{.place = place, .isSecondClick = true});
    release(place);
}

void Hands::beginDrag(const input::PointerPlace &from, const input::PointerPlace &to)
{
    play.handle(input::PointerPressed{from});
    hover(to);
}

void Hands::wait(double seconds)
{
    do {
        const double step = std::min(seconds, play.secondsUntilWake().value_or(seconds));
        play.advance(step);
        seconds -= step;
    } while (seconds > 0);
}

QString Hands::commands()
{
    QStringList lines;
    for (const request::ReportCommand &played : requests<request::ReportCommand>())
        lines += spellCommand({play.game().story(), *played.before}, played.command);
    return lines.join(u"; ");
}

QString Hands::log()
{
    QStringList texts;
    for (const request::Log &log : requests<request::Log>()) {
        if (log.clears)
            texts.clear();
        for (const LogEntry &entry : log.entries)
            texts += QString::fromStdString(entry.text.toText());
    }
    return texts.join(u'|');
}

} // namespace latchkey::test
