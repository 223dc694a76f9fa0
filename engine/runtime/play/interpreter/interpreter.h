#pragma once

#include "play/evaluator.h"
#include "play/interpreter/instances.h"
#include "play/interpreter/pacing.h"
#include "play/interpreter/triggers.h"
#include "play/realtime/contacts.h"
#include "play/rebind.h"
#include "play/step.h"

namespace latchkey::interpreter {

/// How an action, or a body of them, ended.
enum class Flow : std::uint8_t {
    Next,
    Stop,      ///< A `require*` failed, the game ended, or the step passed a limit.
    WrongItem, ///< A requireInventoryItemUseWith failed without a message.
    Suspend,   ///< A wait has deferred the rest of the body.
};

/// Plays one step on its own copy of the state; step() is the way in.
///
/// It runs bodies, collects cues and keeps to the limits. Each feature of stories has a file beside this one,
/// whose functions take the interpreter.
///
/// When a limit is passed, isOver() becomes true and every loop ends. What the step does from then on is
/// thrown away.
class Interpreter
{
public:
    using Locals = std::vector<std::pair<VariableId, Value>>;

    Interpreter(const Story &story, State state, StepOptions options);
    Interpreter(const Interpreter &) = delete;
    Interpreter &operator=(const Interpreter &) = delete;

    void begin();
    void play(const command::Act &act);
    void play(const command::Choose &choose);
    void play(const command::Answer &answer);
    void play(const command::Key &key);
    void play(const command::Wait &wait) { pacing.wait(*this, wait); }
    void play(const command::Walk &walk);
    /// If the step has passed a limit, the outcome has the state \a before it.
    [[nodiscard]] Outcome finish(const State &before);

    [[nodiscard]] const World &world() const { return scope.world; }
    /// Whether the game has ended, or the step has passed a limit.
    [[nodiscard]] bool isOver() const { return state.ended || scope.overrun; }

    Flow run(BodyId id, std::size_t from = 0);
    Flow runAs(BodyId id, Bindings bindings, std::size_t from = 0);
    /// Does nothing if the sheet has run in this turn.
    void runSheet(SheetId sheet);
    void endTurn();
    /// Carries out each `saveGame` and `loadGame` since the last call. No body may be running.
    void useCheckpoints();
    /// Calls \a change for each thing that \a things means.
    void forEach(const ThingRef &things, const std::function<void(ThingId)> &change);

    void spend(std::size_t actions = 1);
    /// Resets the counts of actions and values, so that their limits apply afresh.
    void renewLimits();
    /// Returns `depth` + 1, and refuses the step if that exceeds the limit of nesting.
    [[nodiscard]] int deeper();

    void present(Cue cue, bool takesTime = false);
    [[nodiscard]] std::size_t cueCount() const { return m_cues.size(); }
    /// Notes that the running `clue` was false.
    void noteGuess();

    void setVariable(VariableId variable, Value value);
    /// Resets the non-static local variables to their initial values, and returns the values that they had.
    Locals resetLocals();
    void setProperty(ThingId thing, PropertyId property, const Value &value)
    {
        state.setProperty(story, thing, property, value);
    }

    const Story &story;
    const Pacing &pacing;
    State state;
    Scope scope;
    Evaluator evaluator;
    Triggers triggers{*this};
    Instances instances{*this};
    Contacts contacts;
    std::set<MarkId> reached;       ///< The `once` and `every` conditions that this turn has come to.
    ThingId zone;                   ///< The one in which the player's walk has ended.
    std::optional<Point> dropPoint; ///< Where the player has dropped a thing on no target.
    /// The slots that are still to be used, each with whether it is loaded.
    std::vector<std::pair<std::string, bool>> checkpointUses;
    bool branchTaken = false; ///< Whether an earlier branch has run, so that an `else` here would be skipped.
    int depth = 0;            ///< Of the events, blocks and loops that are running inside each other.

private:
    void findSetLocals();
    void record(TraceEntry::Kind kind, BodyId body, std::size_t position);

    const StepOptions m_options;
    std::vector<Cue> m_cues;
    std::vector<TraceEntry> m_trace;
    std::vector<Place> m_guesses;
    std::set<VariableId> m_setLocals; ///< The non-static locals that may differ from their initial values.
    std::set<SheetId> m_sheetsRun;    ///< In this turn.
    std::size_t m_spent = 0;
    std::size_t m_saidBytes = 0;
    std::size_t m_scenes = 0;
};

} // namespace latchkey::interpreter
