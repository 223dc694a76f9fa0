#pragma once

#include "verify/doubt.h"
#include "verify/fairness.h"
#include "verify/goal.h"
#include "verify/rules/fact.h"
#include "verify/rules/valueclasses.h"

// A static over-approximation of what a story's commands may read and write. Rules are never executed: they
// only bound what step() can do.

namespace latchkey::proving {

using GuardId = Index<struct Guard>;
using MoveId = Index<struct Move>;
using RuleId = Index<struct Rule>;
using TestId = Index<struct Test>;

[[nodiscard]] constexpr bool isComparison(Operator op)
{
    return op >= Operator::Equal && op <= Operator::GreaterOrEqual;
}

/// The read set of a test or a rule.
struct Reads
{
    std::vector<FactId> facts;
    std::vector<const Expression *> expressions; ///< The expressions that read those facts.
    bool needsBindings = false;                  ///< A state and `self` do not suffice to evaluate it.

    void add(const Reads &other);
    [[nodiscard]] bool contains(FactId fact) const;
};

struct Test
{
    enum class Kind : std::uint8_t {
        Opaque, ///< May always hold, and may always fail.
        Never,
        Is,         ///< The one fact that it reads has the truth `wanted`.
        Equals,     ///< The one fact that it reads has the `value`.
        Holds,      ///< `expression` has the truth `wanted`.
        CarriesAny, ///< The player carries one of the items whose facts it reads.
        At,         ///< The player is on one of `patches`, which are sorted.
        Arrives,    ///< From the one of `patches`, the approach to `self` may end on that same patch.
        Shown,      ///< The layer of `self` is visible, in the location of the one of `patches`.
        InMenu,     ///< `menu` is open, though not necessarily innermost.
        Exists,     ///< The Pending or Made that it reads is not empty.
        Hits,       ///< The hit test of `self`, or of the bare ground if that is absent, gives `wanted`.
    };

    Kind kind = Kind::Opaque;
    bool wanted = true;
    bool steers = false; ///< It decides not only whether the rules below it run, but on what, or how often.
    /// Each guard below it tests one of several interchangeable items, and only the first that is carried
    /// counts.
    bool picksFirst = false;
    Reads reads;
    const Expression *expression = nullptr;
    ThingId self;
    MenuId menu;
    Value value;
    std::vector<PatchId> patches;
    std::vector<GuardId> guards;
};

/// A node of the tree of tests that must pass on the way to an action.
struct Guard
{
    GuardId parent;
    TestId test;
    Place place;
    bool isForFairness = false; ///< If its test fails, the rules below still run, but the command is unfair.
    std::vector<GuardId> children;
    std::vector<RuleId> rules;

    static constexpr GuardId root{0};
};

/// A guarded write: if all tests from the root down to `guard` pass, `fact` may be written.
struct Rule
{
    GuardId guard;
    FactId fact;
    /// The value written, if it is constant. A patch or a menu is given by its index.
    std::optional<Value> value;
    Reads reads;
    /// Absent for background rules, which may follow any command: sheets, resumed waits and the goal.
    MoveId move;
    Place place;
    const Expression *formula = nullptr; ///< What a variable is set to.
    ThingId self;
    MarkId resumed; ///< The wait after which it runs, if any.
    /// Outside a loop, the guards of its move from this one on are tested after it, and the others before.
    GuardId nextGuard;
    bool creates = false; ///< It makes an instance.
    /// It stores what the player has typed. This fact stands for the texts that a proof does not try.
    FactId otherTexts;
    /// It is the foul of a false clue, and its innermost guard tests that the clue is false.
    bool isGuess = false;
    std::vector<TestId> enables; ///< The tests that it may turn true.

    [[nodiscard]] bool mayEnable(TestId test) const;
    /// Only for a rule that writes the location.
    [[nodiscard]] PatchId destination() const { return {static_cast<std::uint32_t>(value->toNumber())}; }
    /// The menu that it opens, if any.
    [[nodiscard]] MenuId openedMenu() const
    {
        return fact == Fact::menus && value ? MenuId{static_cast<std::uint32_t>(value->toNumber())}
                                            : MenuId{};
    }
};

/// A command, without the sheet that runs after it. An approach is no part of a move, which is made on the
/// patch where that ends. Getting there takes moves of their own.
struct Move
{
    VerbId verb; ///< Absent for a choice, an answer and a walk.
    std::string key;
    Subject target;
    Subject item;
    bool targetIsCarried = false;
    MenuId menu;
    const Choice *choice = nullptr; ///< For a choice or an answer, `target` is the menu's `self`.
    LocationId location;            ///< Set if the move can be made in only one location.
    PatchId patch;                  ///< Set if it can be made on only one patch.
    /// For a walk, `target` is the zone that it sets off, and the first rule is that of the walk itself.
    const FloorPlan::Way *way = nullptr;

    std::vector<RuleId> rules;
    std::vector<RuleId> fouls; ///< The move's rules that write Fact::unfair. They are not in `rules`.
    /// The move's precondition: the deepest guard that all of its rules share. The tests down to here decide
    /// only whether the move runs, not what it does.
    GuardId gate;

    [[nodiscard]] bool involvesCreated() const { return target.made || item.made; }
};

/// A monotonic step function of one draw, such as `floor(random(6))`. The draws that give it the same step
/// are equivalent.
struct Quantizer
{
    const Expression *quantity = nullptr; ///< Null for `choose`, whose steps are its operands.
    /// If set, the quantity is stored in a variable, and its steps are the intervals between these.
    const std::vector<double> *thresholds = nullptr;
    Place place;
};

/// An entry that is compared with a secret which play sets, such as a random code. Once the secret can no
/// longer change, the entry has the classes that it would have if that were a constant.
struct Keypad
{
    Usage usage;
    FactId secret;
    /// While none of these holds, nothing writes the secret. They then never hold again.
    std::vector<TestId> locks;
    mutable std::map<std::string, ValueClasses> classes; ///< By the secret's value.
};

/// A comparison of a typed text, perhaps after a conversion, with something else.
struct Comparison
{
    const Expression *whole = nullptr;
    const Expression *other = nullptr;
    bool isOfLength = false;
    ThingId self;
};

/// What a proof knows about the story's timers and waits.
struct Timing
{
    std::map<MarkId, double> intervals; ///< Of each `every` whose seconds are constant.
    /// The waits whose actions do the same, however often they run in a row.
    std::set<MarkId> idempotent;
    /// The variables that hold a moment, each with the time since then beyond which all times are equivalent.
    std::map<FactId, double> stopwatches;
    double grain = 1; ///< Seconds that divide all constant durations which matter.
};

/// How a proof takes `random` and `choose`.
enum class Chance : std::uint8_t {
    Free,   ///< Every outcome is possible.
    Seeded, ///< The state's generator decides, as in play. That finds wins, but rules none out.
};

struct Rules
{
    const Story &story;
    Goal goal;
    Fairness fairness;
    const Patches &patches;
    Chance chance = Chance::Free;

    Table<Fact> facts;
    Table<Test> tests;
    Table<Guard> guards;
    Table<Rule> rules;
    Table<Move> moves;

    Table<std::vector<RuleId>, Fact> writers;
    std::vector<RuleId> background;
    std::vector<RuleId> backgroundFouls;
    Table<std::vector<MoveId>, Location> movesAt;
    Table<std::vector<MoveId>, Thing> movesOnCarried;
    Table<std::vector<MoveId>, Menu> movesIn;
    std::vector<MoveId> movesAnywhere;
    /// The root's children, by what they test. Few of the first two sorts hold in any one state.
    Table<std::vector<GuardId>, Patch> guardsAt;
    Table<std::vector<GuardId>, Thing> guardsOnCarried;
    std::vector<GuardId> otherFirstGuards;

    std::set<Subject> ordered; ///< The items whose order in the inventory matters.
    /// Symmetry: items that nothing tells apart once they are taken, each with the first of its kind.
    std::map<ThingId, ThingId> interchangeable;
    /// Dead variables: every command sets them before it reads them, so they are no part of a state's key.
    std::set<FactId> dead;
    std::set<FactId> oneWay; ///< Monotonic facts: play only ever sets them to one value.
    std::set<FactId> setByOpening;
    std::set<MenuId> selfClosing; ///< The menus that may run out of choices, and then close.
    std::map<FactId, ValueClasses> valueClasses;
    std::map<FactId, Keypad> keypads;              ///< By their entries.
    std::map<const Expression *, Quantizer> draws; ///< Each `random` and `choose` that Fact::luck stands for.
    Timing timing;
    /// For each variable that a question sets, all that can tell one typed text from another.
    std::map<VariableId, std::vector<Comparison>> comparisons;
    std::map<FactId, Doubt> untracked; ///< Why an answer that depends on the fact stays open.
    /// Where the game's opening lets Fact::chance decide something that matters.
    std::optional<Place> openingChance;
    /// A command with more outcomes than a proof lists, once one has been played.
    mutable std::optional<Place> tooManyOutcomes;
    /// The first feature in the story that the rules cannot model.
    std::optional<Doubt> beyondProof;

    /// Calls \a visit with each guard from \a from up to, but not including, \a to. Guards for fairness are
    /// skipped, because they never stop a rule.
    template <typename Visit>
    void climb(GuardId from, GuardId to, Visit visit) const
    {
        for (; from != to; from = guards[from].parent) {
            if (!guards[from].isForFairness)
                visit(guards[from]);
        }
    }
    /// Adds to \a reads what the guards that climb() visits test.
    void addGuardReads(Reads &reads, GuardId from, GuardId to = Guard::root) const;
    /// The rules that make \a move unfair. An absent move means the background.
    [[nodiscard]] const std::vector<RuleId> &foulsOf(MoveId move) const
    {
        return move ? moves[move].fouls : backgroundFouls;
    }
    /// For a background rule, the patches to which its sheet confines it. Empty if it may run anywhere.
    [[nodiscard]] std::span<const PatchId> sheetPatchesOf(const Rule &rule) const;
    /// Where a rule that matters reads \a fact, if any does.
    [[nodiscard]] Place placeOfRead(FactId fact) const;
    [[nodiscard]] bool mayBeUnfair() const { return !writers[Fact::unfair].empty(); }
    /// Whether the place of \a item in the inventory matters.
    [[nodiscard]] bool isOrdered(const State &state, ThingId item) const;
    /// Whether that is so for some created instance.
    [[nodiscard]] bool ordersInstances() const;
    /// The patches on which \a move can be made. Empty if it is not tied to a location, or is absent.
    [[nodiscard]] std::span<const PatchId> originsOf(MoveId move) const;
    /// Calls \a visit with each move that belongs to the place, inventory or menu of \a state.
    void forEachMoveIn(const State &state, const std::function<void(MoveId)> &visit) const;
    /// Only for the time, and a fact that hasValue().
    [[nodiscard]] Value valueOf(FactId id, const State &state) const;
    /// Null if all values of the fact are told apart in \a state.
    [[nodiscard]] const ValueClasses *classesOf(FactId id, const State &state) const;
    /// Evaluates a test in \a state. An opaque test counts as true.
    [[nodiscard]] bool holds(TestId id, const State &state) const;
};

/// The rules borrow the hit map and its story. Returns null if they would exceed the size limit.
[[nodiscard]] std::unique_ptr<const Rules> deriveRules(const Goal &goal, const Fairness &fairness,
                                                       Chance chance = Chance::Free);

/// Computes the cone of influence. For each rule, tells whether it may run and writes either a fact that
/// always matters or one that another rule in the cone reads.
[[nodiscard]] std::vector<bool> rulesThatMatter(const Rules &rules,
                                                const std::function<bool(RuleId)> &mayRun);

} // namespace latchkey::proving
