#include "game/refusaltext.h"

#include "game/tr.h"
#include "play/step.h"

namespace latchkey {

using game::Tr;
using namespace Qt::StringLiterals;

namespace {

QString runawayText(Refusal::Cause cause, const QString &culprit)
{
    switch (cause) {
    case Refusal::Cause::NestedTooDeeply:
        return Tr::tr("%1 runs in a circle: more than %2 events and blocks are running inside each other.")
            .arg(culprit, QString::number(limits::runningDepth));
    case Refusal::Cause::TooManyValues:
        return Tr::tr("%1 runs away: its expressions compute more than the limit of %2 values in one step.")
            .arg(culprit, QString::number(limits::valuesPerStep));
    case Refusal::Cause::TooManyInstances:
        return Tr::tr("%1 creates more than the limit of %2 instances.")
            .arg(culprit, QString::number(limits::createdInstances));
    case Refusal::Cause::TextTooLong:
        return Tr::
            tr("%1 runs away: it makes more text than the limit of %2 MB in one text or %3 MB in one step.")
                .arg(culprit, QString::number(limits::textBytes >> 20U),
                     QString::number(limits::saidBytes >> 20U));
    default:
        return Tr::tr("%1 runs away in a loop: the step passes the limit of %2 actions.")
            .arg(culprit, QString::number(limits::actionsPerStep));
    }
}

} // namespace

QString explain(const World &world, const Refusal &refusal)
{
    const QString thing = refusal.thing ? QString::fromStdString(world.id(refusal.thing)) : QString();
    switch (refusal.cause) {
    case Refusal::Cause::Ended:
        return Tr::tr("The game has ended.");
    case Refusal::Cause::OutOfReach:
        return Tr::tr("There is no '%1' within reach.").arg(thing);
    case Refusal::Cause::NotCarried:
        return Tr::tr("You do not carry '%1'.").arg(thing);
    case Refusal::Cause::WithItself:
        return Tr::tr("'%1' cannot be used with itself.").arg(thing);
    case Refusal::Cause::MustChoose:
        return Tr::tr("Choose an answer first.");
    case Refusal::Cause::NoSuchChoice:
        return Tr::tr("There is no such choice.");
    case Refusal::Cause::BadWait:
        return Tr::tr("A wait cannot be negative, nor in a real-time story longer than %1 seconds.")
            .arg(limits::realTimeWaitSeconds);
    default:
        return placeText(world.story(), refusal.place) + u": "_s
               + runawayText(refusal.cause, bodyText(world.story(), refusal.body));
    }
}

QString placeText(const Story &story, Place place)
{
    const QString file =
        place.file < story.files.size() ? QString::fromStdString(story.files[place.file]) : QString();
    return u"%1:%2:%3"_s.arg(file, QString::number(place.line), QString::number(place.column));
}

QString bodyText(const Story &story, BodyId body)
{
    if (!body)
        return Tr::tr("the story");
    const QString name = QString::fromStdString(story.bodies[body].name);
    return (story.bodies[body].inSheet ? Tr::tr("the sheet '%1'") : Tr::tr("the event '%1'")).arg(name);
}

} // namespace latchkey
