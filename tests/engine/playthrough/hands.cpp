#include "playthrough/hands.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "scene/hittest.h"
#include "support/paths.h"
#include "support/stories.h"

namespace latchkey::test {

StoryPtr workshop()
{
    return storyAt(sourcePath(QStringLiteral("tests/engine/playthrough/workshop")));
}

Hands::Hands(const StoryPtr &story, const Memory::Entries &memory)
    : pictures(picturesOf(story))
    , play(story, pictures, {.memory = memory})
{}

ThingId Hands::thing(const QString &name) const
{
    // No command can name a plain label.
    const World world = play.game().world();
    for (const Sprite &sprite : view().scene.sprites) {
        if (sprite.kind == Sprite::Kind::Label && world.id(sprite.thing) == name.toStdString())
            return sprite.thing;
    }
    return findThing(world, name).value();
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

QString Hands::labelText(const QString &name) const
{
    const World world = play.game().world();
    const auto label = std::ranges::find(view().scene.sprites, name.toStdString(),
                                         [&](const Sprite &it) { return world.id(it.thing); });
    return label == view().scene.sprites.end() ? QString() : QString::fromStdString(label->lettering.text);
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
