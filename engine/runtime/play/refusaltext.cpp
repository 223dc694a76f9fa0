#include "play/refusaltext.h"

#include "model/answers.h"
#include "play/step.h"

namespace latchkey {

namespace {

Message bodyText(const Story &story, BodyId body)
{
    if (!body)
        return Message::tr("the story");
    return (story.bodies[body].inSheet ? Message::tr("the sheet '%1'") : Message::tr("the event '%1'"))
        .arg(story.bodies[body].name);
}

Message runawayText(Refusal::Cause cause, const Message &culprit)
{
    switch (cause) {
    case Refusal::Cause::NestedTooDeeply:
        return Message::tr(
                   "%1 runs in a circle: more than %2 events and blocks are running inside each other.")
            .arg(culprit, std::to_string(limits::runningDepth));
    case Refusal::Cause::TooManyValues:
        return Message::tr(
                   "%1 runs away: its expressions compute more than the limit of %2 values in one step.")
            .arg(culprit, std::to_string(limits::valuesPerStep));
    case Refusal::Cause::TooManyInstances:
        return Message::tr("%1 creates more than the limit of %2 instances.")
            .arg(culprit, std::to_string(limits::createdInstances));
    case Refusal::Cause::TooManyCells:
        return Message::tr(
                   "%1 makes an array or a dictionary larger than the limit of %2 cells or %3 MB of text.")
            .arg(culprit, std::to_string(limits::cells), std::to_string(limits::cellBytes >> 20U));
    case Refusal::Cause::TextTooLong:
        return Message::
            tr("%1 runs away: it makes more text than the limit of %2 MB in one text or %3 MB in one step.")
                .arg(culprit, std::to_string(limits::textBytes >> 20U),
                     std::to_string(limits::saidBytes >> 20U));
    default:
        return Message::tr("%1 runs away in a loop: the step passes the limit of %2 actions.")
            .arg(culprit, std::to_string(limits::actionsPerStep));
    }
}

} // namespace

Message explain(const World &world, const Refusal &refusal)
{
    const std::string thing = refusal.thing ? world.id(refusal.thing) : std::string();
    switch (refusal.cause) {
    case Refusal::Cause::Ended:
        return Message::tr("The game has ended.");
    case Refusal::Cause::OutOfReach:
        return Message::tr("There is no '%1' within reach.").arg(thing);
    case Refusal::Cause::NotCarried:
        return Message::tr("You do not carry '%1'.").arg(thing);
    case Refusal::Cause::WithItself:
        return Message::tr("'%1' cannot be used with itself.").arg(thing);
    case Refusal::Cause::MustAnswer:
        return Message::tr("Type an answer first.");
    case Refusal::Cause::NoQuestion:
        return Message::tr("Nothing has been asked.");
    case Refusal::Cause::AnswerTooLong:
        return Message::tr("An answer cannot be longer than %1 characters.")
            .arg(std::to_string(limits::typedCharacters));
    case Refusal::Cause::NotDraggable:
        return Message::tr("'%1' cannot be dragged there.").arg(thing);
    case Refusal::Cause::NoSuchKey:
        return Message::tr("The story does not listen for that key here.");
    case Refusal::Cause::MustChoose:
        return Message::tr("Choose an answer first.");
    case Refusal::Cause::NoSuchChoice:
        return Message::tr("There is no such choice.");
    case Refusal::Cause::NoFloor:
        return Message::tr("There is no floor to walk on here.");
    case Refusal::Cause::BadWait:
        return Message::tr("A wait cannot be negative, nor in a real-time story longer than %1 seconds.")
            .arg(Value(limits::realTimeWaitSeconds).toText());
    default:
        return placeText(world.story(), refusal.place) + ": "
               + runawayText(refusal.cause, bodyText(world.story(), refusal.body));
    }
}

std::string placeText(const Story &story, Place place)
{
    const std::string file = place.file < story.files.size() ? story.files[place.file] : std::string();
    return file + ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
}

Message located(const Story &story, const Message &sentence, Place place)
{
    return place.line == 0 ? sentence : sentence + (" (" + placeText(story, place) + ')');
}

} // namespace latchkey
