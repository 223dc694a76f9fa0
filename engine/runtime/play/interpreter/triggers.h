#pragma once

#include "model/story.h"
#include "play/state.h"

namespace latchkey::interpreter {

class Interpreter;

/// What triggers are tested against.
struct Stimulus
{
    VerbId verb;
    ThingId target;
    ThingId item;
    std::string name;       ///< In lower case.
    bool atPointer = false; ///< The target is whatever lies under the pointer.
};

/// Runs the blocks that wait for a verb, in the sheet of the current location and those that it includes.
class Triggers
{
public:
    explicit Triggers(Interpreter &game)
        : m_game(game)
    {}

    /// Tells whether any block ran.
    bool fire(const Stimulus &stimulus);
    bool fire(SheetId sheet, const Stimulus &stimulus);
    /// Runs the thing's own script for \a verb, then the triggers.
    void announce(VerbId verb, ThingId thing);
    /// Whether \a on waits for \a stimulus, which may be null. If so, it binds the things that the trigger is
    /// about.
    bool fits(const condition::On &on, const Stimulus *stimulus);

    /// Runs the sheet's function of that name.
    void call(const std::string &name, std::vector<Value> arguments);
    /// Sets what the running function will give.
    void setResult(Value value) { m_result = std::move(value); }

private:
    bool fire(SheetId sheet, const Stimulus &stimulus, std::set<SheetId> &visited);
    bool fire(const Block &block, const Stimulus &stimulus);
    [[nodiscard]] const std::vector<BlockId> &listeners(SheetId sheet, VerbId verb);

    Interpreter &m_game;
    std::map<std::pair<SheetId, VerbId>, std::vector<BlockId>> m_listeners;
    Value m_result;
};

} // namespace latchkey::interpreter
