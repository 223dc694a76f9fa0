#pragma once

#include "verify/symbolic/fold.h"

#include <unordered_map>

namespace latchkey::proving {

/// Conditioned program slicing. Once some slots of a state are known, it tells which others can still affect
/// what a move does, and which of the known ones no longer can.
///
/// It evaluates the tests of the move's rules as their slots become known. A test that fails, and that no
/// earlier write can turn true, cuts off the rules below it. One that holds, and that no earlier write
/// disturbs, needs its slots no longer.
class Slicer
{
public:
    enum class Truth : std::uint8_t { Open, Holds, Fails, Irrelevant };

    /// What is known of a test before the command. For a write, whether its fact has the written value
    /// already.
    struct Status
    {
        Truth truth = Truth::Open;
        bool needsAll = false; ///< The terms that are known cannot be summed up.
        std::int16_t sum = 0;
    };

    struct Slice
    {
        std::vector<Status> statuses; ///< Of the checks, then of the writes.
        std::vector<Level> needed;    ///< Ascending.
        std::vector<Level> written;   ///< Those of the needed slots that may change.
        std::vector<Level> watched;   ///< Those that refine() can learn something from.
    };

    /// What all slicers of one story share.
    class Context
    {
    public:
        Context(const Rules &rules, const Layout &layout);

        [[nodiscard]] const Fold &foldOf(TestId test);
        /// The rules of \a move, and those of the background that may follow it in \a location.
        [[nodiscard]] std::vector<RuleId> rulesOf(MoveId move, LocationId location) const;

        const Rules &rules;
        const Layout &layout;

    private:
        std::map<TestId, Fold> m_folds;
        Table<std::vector<RuleId>, Location> m_sheetRules;
        std::vector<RuleId> m_otherBackground;
    };

    /// An absent \a move means the waits. \a position is null for an independent move of a player who is not
    /// engaged.
    Slicer(Context &context, MoveId move, const State *position);

    // Each of these returns null if the move can change nothing. A slice lives as long as the slicer.

    /// \a state must have the position.
    [[nodiscard]] const Slice *begin(const State &state);
    /// \a state must also have the slots that \a slice and those before it needed, down to \a level.
    [[nodiscard]] const Slice *refine(const Slice &slice, Level level, const State &state);

    [[nodiscard]] std::size_t size() const { return m_checks.size() + m_writes.size(); }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    static constexpr std::size_t top = std::numeric_limits<std::size_t>::max();

    /// A guard. Parents come first.
    struct Check
    {
        TestId test;
        const Fold *fold = nullptr;
        std::size_t parent = top;
        std::size_t previousSibling = top; ///< The sibling before it, below a test that picks the first.
        bool isRepeated = false;           ///< Every write may come before it.
        /// The writes that may change what it reads, before it is tested.
        std::vector<std::size_t> disturbers;
        std::vector<std::size_t> enablers; ///< Those of them that may turn it true.
    };

    struct Write
    {
        const Rule *rule = nullptr;
        std::size_t check = top;
        std::optional<Level> level;
        std::vector<Level> reads;
        std::vector<std::size_t> rivals; ///< The writes that may give its fact another value.
    };

    void addChecks(std::span<const RuleId> ruleIds);
    void linkWrites(std::span<const GuardId> guards);
    /// Evaluates the tests and writes whose last slot is \a level. Without a level, it takes those that read
    /// no slot.
    void evaluate(std::vector<Status> &statuses, std::optional<Level> level, const State &state) const;
    void evaluate(const Check &check, Status &status, std::optional<Level> level, const State &state) const;
    [[nodiscard]] std::vector<bool> liveWrites(const std::vector<Status> &statuses) const;
    [[nodiscard]] const Slice *sliceFor(std::vector<Status> statuses, std::optional<Level> level);
    [[nodiscard]] bool mayEngage(const Rule &rule) const;
    void addNeeds(const Check &check, const Status &status, bool isSteady, std::optional<Level> level,
                  Slice &slice) const;

    Context &m_context;
    MoveId m_move;
    LocationId m_location;
    std::vector<Level> m_floors; ///< Those under the walkers. Any step settles them on what is switched on.
    std::vector<Check> m_checks;
    std::vector<Write> m_writes;
    std::unordered_map<std::string, Slice> m_slices;
    std::size_t m_bytes = 0;
};

} // namespace latchkey::proving
