#pragma once

#include "model/story.h"

namespace latchkey::interpreter {

class Interpreter;

/// Without a \a speaker, the narrator says it. \a voice is the file that a `say` names.
void say(Interpreter &game, const Text &text, ThingId speaker = {}, const std::string &voice = {});
/// The hero says it if the story gives it that \a kind of line, and otherwise the narrator.
void say(Interpreter &game, const Text &text, LineKind kind);

/// Lets the hero say a choice of the open menu, if the story wants that.
void sayChoice(Interpreter &game, const Choice &choice);
/// Reads out the current location's description, if the hero or a recording is there to do so.
void sayLocation(Interpreter &game);

} // namespace latchkey::interpreter
