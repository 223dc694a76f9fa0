#pragma once

#include "play/evaluator.h"
#include "play/rebind.h"
#include "play/step.h"

#include <utility>

namespace latchkey {

/// Plays one step on its own copy of the state; step() is the way in. Throws a Refusal past a limit.
///
/// Its parts lie in interpreter.cpp (bodies and turns), verbs.cpp, actions.cpp, instances.cpp, blocks.cpp,
/// picking.cpp, clock.cpp, travel.cpp, pointer.cpp, poses.cpp, calls.cpp and sounds.cpp.
class Interpreter
{
public:
    Interpreter(const Story &story, State state, StepOptions options);
    Interpreter(const Interpreter &) = delete;
    Interpreter &operator=(const Interpreter &) = delete;

    void begin();
    void play(const command::Act &act);
    void play(const command::Choose &choose);
    void play(const command::Wait &wait);
    [[nodiscard]] Outcome finish();

    /// Adds what was running to a refusal that this interpreter threw.
    [[nodiscard]] Refusal located(Refusal refusal) const;

private:
    /// How an action, or a body of them, ended.
    enum class Flow : std::uint8_t {
        Next,
        Stop,      ///< A `require*` failed, or the game ended.
        WrongItem, ///< A requireInventoryItemUseWith failed without a message.
        Suspend,   ///< A wait took the rest of the body.
    };

    using Picks = decltype(Bindings::picks);
    using Locals = std::vector<std::pair<VariableId, Value>>;

    /// What triggers are tested against.
    struct Stimulus
    {
        VerbId verb;
        ThingId target;
        ThingId item;
        std::string name;       ///< In lower case.
        bool atPointer = false; ///< It is about whatever covers the pointer.
    };

    /// One run of a block's conditions.
    struct BlockRun
    {
        const Block &block;
        const Stimulus *stimulus = nullptr;
        bool elseHolds = true;
        bool ran = false;
    };

    // Bodies and turns.
    Flow run(BodyId id, std::size_t from = 0);
    Flow runAs(BodyId id, Bindings bindings, std::size_t from = 0);
    void runSheet(SheetId sheet);
    void endTurn();
    void spend(std::size_t actions = 1);
    [[nodiscard]] int deeper() const;
    void record(TraceEntry::Kind kind, BodyId body, std::size_t position);
    void say(const Text &text);
    void present(Cue cue, bool takesTime = false);
    void setVariable(VariableId variable, Value value);
    Locals resetLocals();
    [[nodiscard]] const World &world() const { return m_scope.world; }

    // Verbs.
    void dispatch(const command::Act &act);
    void fallBack(const command::Act &act);
    bool reply(const command::Act &act);
    void pickUp(ThingId item);

    // Blocks, conditions and triggers.
    Flow runBlock(const Block &block, bool &branchTaken);
    Flow runConditions(BlockRun &run, std::size_t from);
    Flow runLoop(BlockRun &run, std::size_t at);
    Flow runBlockBody(BlockRun &run);
    bool anyHolds(const BlockRun &run);
    bool holds(const Condition &condition, const BlockRun *run = nullptr);
    bool triggers(const condition::On &on, const Stimulus *stimulus);
    bool fire(const Stimulus &stimulus);
    bool fire(SheetId sheet, const Stimulus &stimulus);
    bool fire(SheetId sheet, const Stimulus &stimulus, std::set<SheetId> &visited);
    bool fire(const Block &block, const Stimulus &stimulus);
    [[nodiscard]] const std::vector<BlockId> &listeners(SheetId sheet, VerbId verb);
    bool ancestorsHold(BlockId block, const Stimulus &stimulus);
    [[nodiscard]] bool isInActiveGroups(BlockId block) const;

    // Picking.
    bool narrow(const ThingRef &things, const std::function<bool(ThingId)> &test);
    void pick(const ThingRef &things, std::vector<ThingId> picked);
    bool holds(const condition::Pick &pick, bool negated);
    bool holds(const condition::PickOne &one);
    bool holds(const condition::Overlaps &test, bool negated);
    bool covers(const ThingRef &things, Point point, bool negated = false);
    [[nodiscard]] std::vector<ThingId> sorted(PrototypeId prototype, const Expression &key, bool descending);
    [[nodiscard]] std::vector<std::pair<ThingId, ThingId>> touching(const ThingRef &things,
                                                                    const ThingRef &others);
    /// What each turn of a loop over things picks.
    [[nodiscard]] std::vector<Picks> turnsOf(const condition::ForEach &each);
    [[nodiscard]] std::vector<Picks> turnsOf(const condition::Collides &collides);

    // Instances.
    ThingId make(const action::Create &action);
    void remake(LocationId location);
    void forget(ThingId thing);
    void releaseDestroyed();
    [[nodiscard]] int beginEvent();

    // Going from place to place.
    void enter(LocationId location);
    void travel();

    // The pointer.
    void aimPointer(const command::Act &act);
    void advancePointer();
    void firePointer(VerbId verb);
    [[nodiscard]] ThingId controlAtPointer() const;

    // Poses.
    void advancePoses();
    void advancePose(ThingId thing, const Pose &pose);
    void showFrame(ThingId thing, const std::string &pose, double frame);

    // The sheet's functions, and sounds.
    void call(const std::string &name, std::vector<Value> arguments);
    void endSounds();

    // The clock.
    void tick();
    void resumeUntil(double time);
    bool timerFires(const condition::Every &every);

    // Actions.
    Flow perform(const action::Require &action);
    Flow perform(const action::RunBlock &action);
    Flow perform(const action::Call &action);
    Flow perform(const action::Wait &action);
    Flow perform(const action::Cutscene &action);
    void perform(const action::Print &action);
    void perform(const action::PlaySound &action);
    void perform(const action::Goto &action);
    void perform(const action::EndGame &action);
    void perform(const action::Clue &action);
    void perform(const action::AddToInventory &action);
    void perform(const action::DropFromInventory &action);
    void perform(const action::ReplaceInInventory &action);
    void perform(const action::SetFlag &action);
    void perform(const action::SetVariable &action);
    void perform(const action::SetProperty &action);
    void perform(const action::SetText &action);
    void perform(const action::SetScenery &action);
    void perform(const action::SetGroupActive &action);
    void perform(const action::Move &action);
    void perform(const action::Create &action);
    void perform(const action::Destroy &action);
    void perform(const action::Include &action);
    void perform(const action::ResetVariable &action);
    void perform(const action::StopLoop &action);
    void perform(const action::OfferChoices &action);
    void perform(const action::Pause &action);
    void perform(const action::ShowPicture &action);
    void perform(const action::Fade &action);
    void perform(const action::GotoLater &action);
    void perform(const action::CallFunction &action);
    void perform(const action::Return &action);
    void perform(const action::Reset &action);
    void perform(const action::Animate &action);
    void perform(const action::Restack &action);
    void perform(const action::SetLayer &action);
    void perform(const action::StartSound &action);
    void perform(const action::StopSound &action);
    void perform(const action::SetVolume &action);
    void forEach(const ThingRef &things, const std::function<void(ThingId)> &change);
    void restack(ThingId thing, bool front);
    void setProperty(ThingId thing, PropertyId property, const Value &value);
    void drop(ThingId item);
    void discard(ThingId item);
    void announce(VerbId verb, ThingId thing);
    void announceLoss(ThingId thing);

    const Story &m_story;
    const StepOptions m_options;
    State m_state;
    Scope m_scope;
    Evaluator m_evaluator;
    std::vector<Cue> m_cues;
    std::vector<TraceEntry> m_trace;
    std::vector<Place> m_guesses;

    std::map<std::pair<SheetId, VerbId>, std::vector<BlockId>> m_listeners;
    std::set<VariableId> m_setLocals; ///< Every other plain local has its first value.

    std::set<SheetId> m_sheetsRun;       ///< In this turn.
    std::set<MarkId> m_reached;          ///< Likewise.
    std::set<State::Contact> m_contacts; ///< Likewise.
    std::set<ThingId> m_dying;           ///< Those whose `ondestroy` has begun.
    bool m_branchTaken = false;          ///< What an `else` in the running body would ask.
    std::size_t m_firstFreeRow = 0;      ///< No row of State::created below it is free.

    BodyId m_body;
    Place m_place;
    std::size_t m_spent = 0;
    std::size_t m_saidBytes = 0;
    std::size_t m_scenes = 0;
    int m_depth = 0;
    int m_eventDepth = 0; ///< Blocks that are running, other than groups.
    Value m_returning;    ///< What the running function will give.
};

} // namespace latchkey
