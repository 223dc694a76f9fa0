#pragma once

#include "verify/fairness.h"
#include "verify/goal.h"

// What a story's commands may read and write. Rules never play a command: they only bound what step() can do.

namespace latchkey::proving {

using FactId = Index<struct Fact>;
using GuardId = Index<struct Guard>;
using MoveId = Index<struct Move>;
using RuleId = Index<struct Rule>;
using TestId = Index<struct Test>;

/// One of the story's things, or some instance of `made` that play has created, or nothing.
struct Subject
{
    ThingId thing;
    PrototypeId made;

    explicit operator bool() const { return thing || made; }
    auto operator<=>(const Subject &) const = default;
};

/// A part of a State.
struct Fact
{
    enum class Kind : std::uint8_t {
        // These always matter.
        Won,
        Ended, ///< With neither a win nor a loss, and so in a dead end.
        Lost,
        Runaway,
        Beyond, ///< Whoever writes this may read and write anything.
        Location,
        Menus,
        // These change by themselves.
        Chance,
        Clock,
        Time,
        /// Not a part of a State: the command that writes it is not fair. It matters if the command does.
        Unfair,
        // These hold one Value.
        Flag,
        Property,
        Variable,
        Group,
        Chosen,
        // These do not.
        Reached,
        Pending,
        Order,        ///< Of the carried items among which an action takes the first.
        Made,         ///< The rows, homes and flags of a prototype's created instances.
        MadeProperty, ///< One property of all of those.
        Backgrounds,  ///< Those of all locations, which give their stages a size.
    };

    Kind kind = Kind::Won;
    std::uint32_t subject = 0; ///< The thing, variable, group, mark or prototype.
    std::uint32_t detail = 0;  ///< The flag or property.

    [[nodiscard]] bool isVolatile() const { return kind >= Kind::Chance && kind <= Kind::Time; }
    [[nodiscard]] bool hasValue() const { return kind >= Kind::Flag && kind <= Kind::Chosen; }
    /// Whether it tells where the player is, rather than what has been done.
    [[nodiscard]] bool isPosition() const
    {
        return kind == Kind::Location || kind == Kind::Menus || kind == Kind::Reached;
    }
    auto operator<=>(const Fact &) const = default;

    /// The facts without a subject come first in every table, in the order of their kinds.
    static constexpr FactId won{0}, ended{1}, lost{2}, runaway{3}, beyond{4}, location{5}, menus{6},
        chance{7}, clock{8}, time{9}, unfair{10};
};

/// What something reads.
struct Reads
{
    std::vector<FactId> facts;
    std::vector<const Expression *> expressions; ///< Through which it reads them.
    bool needsBindings = false;                  ///< A state and `self` do not suffice to evaluate it.

    void add(const Reads &other);
};

struct Test
{
    enum class Kind : std::uint8_t {
        Opaque, ///< May always hold, and may always fail.
        Never,
        Is,         ///< The one fact that it reads has the truth `wanted`.
        Holds,      ///< `expression` has the truth `wanted`.
        CarriesAny, ///< Of the items whose facts it reads.
        At,         ///< The player is in one of `locations`, which are sorted.
        InMenu,     ///< `menu` is open, if not innermost.
        Exists,     ///< The Pending or Made that it reads is not empty.
        Hits,       ///< Whether the pointer can hit `self`, or else the bare ground, is `wanted`.
    };

    Kind kind = Kind::Opaque;
    bool wanted = true;
    bool steers = false; ///< It decides not only whether the rules below it run, but on what, or how often.
    Reads reads;
    const Expression *expression = nullptr;
    ThingId self;
    MenuId menu;
    std::vector<LocationId> locations;
    std::vector<GuardId> guards;
};

/// A node of the tree of tests that must pass on the way to an action.
struct Guard
{
    GuardId parent;
    TestId test;
    Place place;
    bool isForFairness = false; ///< Where its test fails the rules below still run, but not fairly.
    std::vector<GuardId> children;
    std::vector<RuleId> rules;

    static constexpr GuardId root{0};
};

/// One write that may happen.
struct Rule
{
    GuardId guard;
    FactId fact;
    std::optional<Value> value; ///< If it is always the same. A location or a menu is given by its index.
    Reads reads;
    MoveId move; ///< Absent for what may follow any command: sheets, resumed waits, the goal.
    Place place;
    const Expression *formula = nullptr; ///< What a variable is set to.
    ThingId self;
    bool creates = false;        ///< It makes an instance.
    bool isGuess = false;        ///< It stands for a clue that is false, and its own guard tests just that.
    std::vector<TestId> enables; ///< The tests that it may turn true.

    /// Of a rule that writes the location.
    [[nodiscard]] LocationId destination() const { return {static_cast<std::uint32_t>(value->toNumber())}; }
    /// The menu that it opens, if any.
    [[nodiscard]] MenuId openedMenu() const
    {
        return fact == Fact::menus && value ? MenuId{static_cast<std::uint32_t>(value->toNumber())}
                                            : MenuId{};
    }
};

/// A command, without the sheet that runs after it.
struct Move
{
    VerbId verb; ///< Absent for a choice.
    Subject target;
    Subject item;
    bool targetIsCarried = false;
    MenuId menu;
    const Choice *choice = nullptr; ///< Its `self` is the target.
    LocationId location;            ///< If there is only one where it can be made.

    std::vector<RuleId> rules;
    std::vector<RuleId> fouls; ///< Its rules that write Fact::unfair, which are not among the others.
    /// The lowest guard that is passed before any of its writes. Down to here, tests only say yes or no.
    GuardId gate;

    [[nodiscard]] bool involvesCreated() const { return target.made || item.made; }
};

/// Merges those values of a variable that no condition will ever tell apart.
struct ValueClasses
{
    std::optional<double> ceiling;              ///< All above it are alike.
    std::optional<double> floor;                ///< All below it are alike.
    std::optional<std::set<double>> leads;      ///< All whole numbers from 0 up but these are alike.
    std::optional<std::set<std::string>> codes; ///< Texts that begin none of these differ only in length,
    std::optional<double> lengthCeiling;        ///< and not even in that above this.

    [[nodiscard]] Value representative(const Value &value) const;
};

struct Rules
{
    const Story &story;
    Goal goal;
    Fairness fairness;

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

    std::set<Subject> ordered;    ///< The items that the Order is of.
    std::set<FactId> oneWay;      ///< Those that play only ever sets to one value.
    std::set<MenuId> selfClosing; ///< Those that may have nothing to offer.
    std::map<FactId, ValueClasses> valueClasses;
    /// Where the game's opening lets chance decide something that matters.
    std::optional<Place> openingChance;
    /// The name of what the rules cannot follow, if the story has any.
    std::string beyondProof;

    /// Calls \a visit with each guard from \a from up to, but without, \a to. Those for fairness stop no
    /// rule, and are left out.
    template <typename Visit>
    void climb(GuardId from, GuardId to, Visit visit) const
    {
        for (; from != to; from = guards[from].parent) {
            if (!guards[from].isForFairness)
                visit(guards[from]);
        }
    }
    /// Without a move, those of the background.
    [[nodiscard]] const std::vector<RuleId> &foulsOf(MoveId move) const
    {
        return move ? moves[move].fouls : backgroundFouls;
    }
    [[nodiscard]] bool mayBeUnfair() const { return !writers[Fact::unfair].empty(); }
    /// Calls \a visit with each move that belongs to the place, inventory or menu of \a state.
    void forEachMoveIn(const State &state, const std::function<void(MoveId)> &visit) const;
    /// Only for a fact that hasValue().
    [[nodiscard]] Value valueOf(FactId id, const State &state) const;
    /// An opaque test holds.
    [[nodiscard]] bool holds(TestId id, const State &state) const;
};

/// The rules borrow the hit map and its story. Nothing if they would pass the limit of their size.
[[nodiscard]] std::optional<Rules> deriveRules(const Goal &goal, const Fairness &fairness);

/// By rule: whether it may run, and writes what always matters or what another such rule reads.
[[nodiscard]] std::vector<bool> rulesThatMatter(const Rules &rules,
                                                const std::function<bool(RuleId)> &mayRun);

} // namespace latchkey::proving
