#pragma once

#include "verify/rules/indexing.h"

namespace latchkey::proving {

template <typename Kind, typename... Kinds>
concept OneOf = (std::is_same_v<Kind, Kinds> || ...);

/// The value of \a expression, if it is a constant.
[[nodiscard]] inline std::optional<double> constantNumberOf(const Expression &expression)
{
    return expression.op == Operator::Constant ? std::optional(expression.constant.toNumber()) : std::nullopt;
}

/// Whether \a things is `self` or `used`, which a command binds.
[[nodiscard]] inline bool isBound(const ThingRef &things)
{
    return things.kind == ThingRef::Kind::Self || things.kind == ThingRef::Kind::Used;
}

/// Derives the rules by abstract interpretation. It walks every command as the Interpreter would, but takes
/// all branches, and records a Rule at each write. An absent GuardId means a branch that is never taken.
///
/// Its parts lie in deriver.cpp (tables), survey.cpp, commands.cpp, actions.cpp, blocks.cpp, expressions.cpp,
/// functions.cpp, stage.cpp (poses and layers), ticks.cpp (real time), inputs.cpp (answers, keys and drags),
/// riders.cpp (attachments) and fairness.cpp. Those for walking lie in stations.cpp (where commands are
/// given), whereabouts.cpp (where the player gets to) and walkers.cpp (the others).
class Deriver
{
public:
    explicit Deriver(Rules &rules);
    void derive();
    /// Whether it has passed the limit of size. The walk then ends early, and the rules are incomplete.
    [[nodiscard]] bool isTooLarge() const { return m_isTooLarge; }
    [[nodiscard]] const Remarks &remarks() const { return m_remarks; }

private:
    /// The abstract counterpart of Bindings: as much of them as is known without a state.
    struct Context
    {
        Subject self;
        Subject used;
        std::map<PrototypeId, Subject> picks;

        auto operator<=>(const Context &) const = default;
    };

    /// The things that a reference may mean. If `reads` is empty, it means exactly these in every state.
    struct Selection
    {
        std::vector<Subject> subjects;
        Reads reads;
    };

    /// The abstract state of the walk at one point in a body.
    struct Flow
    {
        GuardId guard;
        Context context;
        bool mayStop = false;
        bool suspended = false;
        /// What an `else` here would depend on.
        Reads branches;
        const Condition *onlyBranch = nullptr;
    };

    struct Stimulus
    {
        VerbId verb;
        Subject target;
        Subject item;
        std::optional<std::string> name; ///< Of a function, if it is known.
    };

    enum class Match : std::uint8_t { No, Maybe, Yes };

    /// A place where a command can be given.
    struct Station
    {
        LocationId location;
        PatchId patch;
        /// The settings in which the approach ends on the patch. Nothing if that is tested in each state.
        std::optional<Term> term = Term();
    };

    /// What the story's actions may do to a walker.
    struct Travels
    {
        std::set<LocationId> homes; ///< The locations that it may be in, unless roams() holds for it.
        std::set<ThingId> leaders;
        bool isMoved = false;
    };

    /// The patches that the player may be on. Nothing means any.
    using PossiblePatches = std::optional<std::set<PatchId>>;

    /// An action of the present move that may have taken the player elsewhere.
    struct Displacement
    {
        GuardId guard;
        PossiblePatches to;
        bool isCertain = false; ///< It is sure to happen once its guard has passed.
    };

    // Tables.
    FactId fact(Fact::Kind kind, std::uint32_t subject = 0, std::uint32_t detail = 0);
    FactId flagFact(Subject subject, Flag flag);
    FactId propertyFact(Subject subject, PropertyId property);
    GuardId under(GuardId parent, TestId test);
    GuardId under(GuardId parent, const std::string &key, Test test);
    GuardId underOpaque(GuardId parent, Reads reads, bool steers = false);
    GuardId underFact(GuardId parent, FactId fact, bool wanted, Test::Kind kind = Test::Kind::Is);
    GuardId underFlag(GuardId parent, Subject subject, Flag flag, bool wanted);
    GuardId underLocations(GuardId parent, const std::vector<LocationId> &locations);
    GuardId underPatches(GuardId parent, std::vector<PatchId> patches);
    GuardId underValue(GuardId parent, FactId fact, double value);
    GuardId underMenu(MenuId menu);
    [[nodiscard]] Reads readSince(std::size_t firstGuard) const;
    void write(GuardId guard, FactId fact, std::optional<Value> value = {}, Reads reads = {});
    Rule &lastRule() { return m_rules.rules[RuleId::at(m_rules.rules.size() - 1)]; }
    void writeFlag(GuardId guard, Subject subject, Flag flag, bool value);
    /// A fact that a proof does not follow, for the cause and the name given and the present place.
    FactId untracked(Doubt::Cause cause, std::string_view name);
    /// Records a feature that the rules cannot model. Only the first one is kept.
    void noteBeyondProof(Place place, std::string_view name, Doubt::Cause cause = Doubt::Cause::BeyondProof);
    void notePixel() { noteBeyondProof(m_place, {}, Doubt::Cause::Pixel); }
    void spend(std::size_t size = 1);
    /// Notes that something tells \a subject apart from the others of its kind.
    void singleOut(Subject subject) { m_remarks.mentions.insert({subject}); }

    // Commands.
    void survey();
    void surveyTriggers();
    void surveyStage();
    void surveyWalkers();
    void addCommandsOn(Subject target);
    std::set<Subject> itemsWorthUsingWith(Subject target);
    void addTriggeredPairs(std::set<std::pair<Subject, Subject>> &pairs);
    void addCommand(const Stimulus &stimulus);
    void addCommand(const Stimulus &stimulus, bool carried, const Station &station);
    void addMove(Move move, const std::function<void()> &addRules);
    GuardId underLocationOf(const Move &move);
    GuardId underReach(const Move &move);
    GuardId underInScene(GuardId parent, Subject subject, LocationId location);
    void dispatch(const Stimulus &stimulus, bool carried, GuardId guard);
    void take(Subject item, GuardId guard);
    void addChoices(MenuId menu, Subject self);
    void addSheets(GuardId guard);
    void addGoal();
    void addDeferred();
    void addResumption(MarkId id, Subject self, Subject used);
    void addOpening();

    // Answers, keys and drags.
    void addAnswers(MenuId menu, Subject self);
    void addKeys();
    void addDrags();
    GuardId underLifted(GuardId parent, const Move &move);

    // Things that move with others.
    void attach(const action::Attach &action, const Flow &flow);
    void attach(Subject rider, Subject carrier, bool turns, GuardId guard);
    void snap(const Flow &flow);
    void addRiders(std::size_t firstRule);
    [[nodiscard]] std::set<ThingId> ridersOf(ThingId carrier) const;

    // Bodies, blocks and triggers.
    void run(BodyId id, Flow &flow, std::size_t from = 0);
    Flow runAs(BodyId id, GuardId guard, Context context, std::size_t from = 0);
    void runBlock(const Block &block, Flow &flow);
    Flow runConditions(const Block &block, std::size_t from, Flow flow, Reads *branch = nullptr);
    GuardId underElse(const Flow &flow);
    GuardId underAny(const Block &block, const Flow &flow);
    GuardId under(const Condition &condition, const Flow &flow, bool inverted = false);
    GuardId underTimer(GuardId parent, const condition::Every &every, const Context &context);
    GuardId underPicks(GuardId parent, std::span<const ThingRef> things, Reads reads, const Context &context);
    GuardId underOutlines(GuardId parent, std::span<const ThingRef> things, Reads reads,
                          const Context &context);
    GuardId underLoop(GuardId parent, const Context &context, const Expression *from, const Expression *to);
    bool fire(const Stimulus &stimulus, GuardId guard, LocationId location);
    bool fire(const Block &block, const Stimulus &stimulus, GuardId guard);
    GuardId underAncestors(BlockId block, const Flow &flow);
    [[nodiscard]] Context within(const Block &block, Context context) const;
    void announce(VerbId verb, Subject subject, GuardId guard);

    // Actions.
    void perform(const Action &action, Flow &flow);
    void forEach(const ThingRef &things, const Flow &flow,
                 const std::function<void(Subject, GuardId)> &change);
    void forFirstCarried(const ThingRef &items, const Flow &flow,
                         const std::function<void(Subject, GuardId)> &change);
    void enter(LocationId location, const std::optional<Entrance> &entrance, GuardId guard);
    void runEntryEvents(LocationId location, GuardId guard);
    void planTravel(const action::GotoLater &action, const Flow &flow);
    void travel(LocationId location, GuardId guard);
    void reset(const action::Reset &action, GuardId guard);
    void pickUp(Subject item, GuardId guard);
    void replace(const action::ReplaceInInventory &action, const Flow &flow);
    void setFlag(const action::SetFlag &action, const Flow &flow);
    void setVariable(const action::SetVariable &action, const Flow &flow);
    void setProperty(Subject subject, PropertyId property, const Expression &value, GuardId guard,
                     const Context &context);
    void editCells(const action::EditCells &action, const Flow &flow);
    void overwrite(const Expression &target, const Reads &reads, const Flow &flow);
    void move(const action::Move &action, const Flow &flow);
    void create(const action::Create &action, Flow &flow);
    void destroy(Subject subject, GuardId guard);
    void discard(Subject item, GuardId guard);
    [[nodiscard]] bool hasDestroyHandler(Subject subject) const;

    // Functions.
    void surveyCalls();
    void addCallsIn(const Action &action, const Flow &flow);
    void addCallsIn(const Condition &condition, const Flow &flow);
    void addCallsIn(const Expression &expression, const Flow &flow);
    void call(const Expression &name, std::span<const Expression> arguments, const Flow &flow);

    // Poses, layers and stacking.
    void animate(const action::Animate &action, const Flow &flow);
    void showFrame(Subject subject, GuardId guard);
    void restack(Subject subject, GuardId guard);
    void setLayer(const action::SetLayer &action, const Flow &flow);
    void remake(LocationId location, GuardId guard);
    GuardId underShown(GuardId parent, Subject subject, LocationId location);
    Reads readsOfLayers(std::uint32_t detail, LocationId location = {});
    Reads readsOfOutline(Subject subject);
    Reads readsOfPresence(Subject subject);

    // What happens between commands in real time.
    void addTicks();
    void addTriggersOf(VerbId verb, Doubt::Cause cause);

    // Where commands are given.
    std::vector<Station> stationsOf(const Stimulus &stimulus);
    std::vector<Station> stationsFor(ThingId thing, LocationId location);
    GuardId underStation(GuardId parent, const Move &move, const Station &station);
    GuardId underTerm(GuardId parent, LocationId location, Term term);
    void addWalks();
    void addWalk(LocationId location, const FloorPlan::Way &way, Term term, ThingId zone);
    void probe(PatchId patch, const std::function<void(Setting)> &visit);
    [[nodiscard]] bool isStill(ThingId thing) const;

    // Where the player gets to.
    [[nodiscard]] PossiblePatches playerAt(GuardId guard) const;
    [[nodiscard]] std::vector<PatchId> dividedPatchesAt(GuardId guard) const;
    void carryPlayer(GuardId guard, const PossiblePatches &to, const Reads &reads);
    void shiftPlayer(GuardId guard, const Reads &reads,
                     const std::function<std::set<PatchId>(PatchId)> &endsFrom);
    void arrive(LocationId location, const std::optional<Entrance> &entrance, GuardId guard);
    void walkPlayer(const action::Walk &action, ThingId target, GuardId guard, const Reads &reads);
    void landHeroes(ThingId shape, GuardId guard);
    void addStrays();

    // Walkers.
    void walk(const action::Walk &action, const Flow &flow);
    void put(const action::Put &action, const Flow &flow);
    void follow(const action::Follow &action, const Flow &flow);
    void setHero(const action::SetHero &action, const Flow &flow);
    void give(const action::Give &action, const Flow &flow);
    void slide(ThingId walker, GuardId guard, const Reads &reads, bool setsBoth);
    void displace(ThingId walker, GuardId guard, Reads reads, bool setsBoth = true);
    void asPlayerOrOther(ThingId walker, GuardId guard, const std::function<void(GuardId)> &asPlayer,
                         const std::function<void(GuardId)> &asOther);
    void addFollowers();
    ThingId walkerOf(const ThingRef &walker, const Context &context);
    FactId standFact(ThingId walker);
    Reads readsOfHome(ThingId thing);
    Reads readsOfStand(Subject subject);
    Reads readsOfFloors(LocationId location = {});
    [[nodiscard]] bool isAdrift(Subject subject) const;
    [[nodiscard]] bool roams(ThingId walker) const;

    // Fairness.
    GuardId underHit(GuardId parent, Subject target);
    Reads readsOfHit(Subject target, const HitMap::Exposure &exposure);
    GuardId underClue(GuardId parent, const Expression &known, const Context &context);
    void writeGuesses(GuardId guard, const Expression &known, const Context &context);
    GuardId forFairness(GuardId guard, GuardId parent);

    // Expressions and references.
    GuardId under(GuardId parent, const Expression &expression, bool wanted, const Context &context);
    GuardId underCarried(GuardId parent, const ThingRef &items, bool wanted, const Context &context);
    Reads readsOf(const Expression &expression, const Context &context);
    Reads readsOf(const std::optional<Expression> &expression, const Context &context);
    Reads readsOf(const Text &text, const Context &context);
    void collectVariable(VariableId id, Reads &reads);
    void collectThings(const Expression &expression, const Context &context, Reads &reads);
    void collect(const Expression &expression, const Context &context, Reads &reads);
    Selection select(const ThingRef &things, const Context &context);
    std::vector<Subject> matching(const ThingRef &things, const Context &context);
    std::vector<Subject> matchingItems(const ThingRef &things, const Context &context);
    Match matches(const ThingRef &things, Subject subject, const Context &context);
    [[nodiscard]] ThingId specimenOf(Subject subject) const;
    [[nodiscard]] const Thing &definition(Subject subject) const;

    Rules &m_rules;
    const Story &m_story;
    const Patches &m_patches;
    std::map<Fact, FactId> m_facts;
    std::unordered_map<std::string, TestId> m_tests;
    std::map<Subject, GuardId> m_underCarrying;
    std::map<LocationId, GuardId> m_underLocation;
    std::size_t m_size = 0;
    bool m_isTooLarge = false;
    Remarks m_remarks;

    // What the story has.
    std::vector<Subject> m_subjects;
    std::vector<Subject> m_items;
    std::set<PrototypeId> m_creatable;
    Table<std::vector<Subject>, Symbol> m_named;
    Table<std::vector<LocationId>, Sheet> m_triggersAt;
    std::map<VerbId, std::vector<std::pair<SheetId, BlockId>>> m_triggers;
    Reads m_includeGates;
    std::set<PropertyId> m_changingProperties;
    std::vector<MarkId> m_waits;
    bool m_hidesLayers = false;
    bool m_restacks = false;
    std::vector<ThingId> m_heroes;
    std::map<ThingId, Travels> m_travels;
    std::map<ThingId, std::vector<Station>> m_stations;
    State m_probe; ///< The initial state, but for where the hero stands and how the floors are switched.

    // What is being walked.
    MoveId m_move;
    Place m_place;
    std::vector<std::pair<BodyId, Context>> m_running;
    std::set<TextTableId> m_openTables;
    std::vector<VariableId> m_assigned; ///< The variables that the running bodies are sure to have set.
    MarkId m_resumed;
    bool m_isPeeking = false;
    double m_iterations = 1; ///< The product of the iteration counts of the enclosing loops.
    double m_actions = 0;
    std::optional<Place> m_runaway;
    std::vector<Displacement> m_displacements;
    std::set<Subject> m_itemsAskedFor;
    bool m_usedWasRead = false;

    // What is left for later.
    std::set<std::pair<MenuId, Subject>> m_menus;
    std::set<std::tuple<MarkId, Subject, Subject>> m_resumptions;
    std::set<MarkId> m_onces;
    std::set<LocationId> m_destinations;
    std::map<ThingId, std::set<ThingId>> m_riders; ///< What may be attached to each thing.
    bool m_ridersTurn = false;
};

} // namespace latchkey::proving
