#pragma once

#include "verify/space/successors.h"
#include "verify/symbolic/codebook.h"
#include "verify/symbolic/slicer.h"

#include <deque>

namespace latchkey::proving {

/// Which commands count.
enum class Commands : std::uint8_t { Any, Fair };

/// A partitioned transition relation that is learnt on the fly, as in LTSmin. Each part is one move from one
/// position. The interpreter plays it once for each combination of the codes that its Slicer needs, and that
/// outcome then stands for all states that share them.
///
/// As a diagram, a part has two nodes for each slot that it needs: for the code before, and for the code
/// after. It skips the other slots, which stay as they are.
class Relation
{
public:
    using PartId = std::uint32_t;

    Relation(const ConeOfInfluence &cone, const Layout &layout, Codebook &codebook, Forest &forest);

    /// Adds the parts for the positions that the codebook has met since the last call.
    void addNewPositions();
    /// The parts whose topmost slot is \a level. The list grows while parts are learnt.
    [[nodiscard]] const std::vector<PartId> &partsAt(Level level) const { return m_partsAt[level]; }
    [[nodiscard]] MoveId moveOf(PartId part) const { return m_parts[part].move; }

    /// Plays what has not been played of \a part in the states of \a set, which must begin at the part's
    /// level. Returns whether it learnt anything new.
    bool learn(PartId part, Diagram set);
    /// What has been learnt of \a part.
    [[nodiscard]] Diagram diagramOf(PartId part, Commands commands);

    /// Whether some command that was played committed a Foul.
    [[nodiscard]] bool hasFouls() const { return m_hasFouls; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    using QuestionId = std::uint32_t;
    /// A list of changed slots, the lowest first, as a node of a trie. 0 is the empty list.
    using ChangesId = std::uint32_t;

    struct Change
    {
        ChangesId above = 0;
        Level level = 0;
        Code code = 0;

        auto operator<=>(const Change &) const = default;
    };

    /// What follows from one code of a Question. A command with several outcomes has an answer for each.
    struct Answer
    {
        enum class Kind : std::uint8_t { Nothing, Question, Fair, Unfair };

        Code code = 0;
        Kind kind = Kind::Nothing;
        std::uint32_t target = 0; ///< A QuestionId, or a ChangesId.
    };

    /// The part of the relation below a Question, for the outcomes that make the same changes above it.
    struct Branch
    {
        ChangesId changes = 0;
        Diagram rest = Forest::none;
    };

    /// A node of a part's decision graph, which asks for the code of one slot. Paths that need not be told
    /// apart share it, and the first of them provides the codes to play with.
    struct Question
    {
        PartId part = 0;
        const Slicer::Slice *slice = nullptr;
        Level level = 0;
        std::optional<QuestionId> parent;
        Code parentCode = 0;
        std::vector<Answer> answers; ///< In the order of their codes.

        std::size_t changedAt = 0; ///< The latest time at which it, or one below it, got an answer.
        std::array<std::size_t, 2> builtAt{};
        std::array<std::vector<Branch>, 2> branches; ///< By Commands.
    };

    struct Part
    {
        MoveId move;
        Codebook::Position position; ///< For an independent move, any in which the player is not engaged.
        bool isIndependent = false;
        Slicer slicer;
        QuestionId root = 0;
        bool mayBeUnfair = false;
        std::unordered_map<std::string, std::vector<Answer>> known; ///< By slice and needed codes.
    };

    void addPart(MoveId move, Codebook::Position position, bool isIndependent);
    void cover(QuestionId id, Diagram set);
    [[nodiscard]] Answer answerTo(QuestionId id, Code code);
    [[nodiscard]] std::vector<Answer> workOut(QuestionId id, Code code);
    [[nodiscard]] std::vector<Answer> proceed(QuestionId id, Code code, const Slicer::Slice &slice);
    [[nodiscard]] std::vector<Answer> play(Part &part, const Slicer::Slice &slice);
    /// Loads the codes that lead to the question and then \a code, and notes them in m_codes.
    void loadPath(QuestionId id, Code code);
    [[nodiscard]] const std::vector<Branch> &branchesOf(QuestionId id, Commands commands);

    const ConeOfInfluence &m_cone;
    const Layout &m_layout;
    Codebook &m_codebook;
    Forest &m_forest;
    Slicer::Context m_context;
    std::uint32_t m_cover;
    bool m_hasIndependentParts = false;

    std::deque<Part> m_parts;
    std::vector<std::vector<PartId>> m_partsAt;
    std::size_t m_positionsAdded = 0;
    std::deque<Question> m_questions;
    std::vector<Change> m_changes{Change()};
    std::map<Change, ChangesId> m_changeIds;
    Codes m_codes;
    std::vector<Transition> m_steps;
    std::size_t m_time = 0;
    std::size_t m_bytes = 0;
    bool m_hasFouls = false;
};

} // namespace latchkey::proving
