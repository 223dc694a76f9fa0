#include "verify/symbolic/relation.h"

#include "verify/space/footprint.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// In the units of Forest::spend().
constexpr std::size_t workOfAStep = 20;

} // namespace

Relation::Relation(const ConeOfInfluence &cone, const Layout &layout, Codebook &codebook, Forest &forest)
    : m_cone(cone)
    , m_layout(layout)
    , m_codebook(codebook)
    , m_forest(forest)
    , m_context(cone.rules(), layout)
    , m_cover(forest.newOperation())
    , m_partsAt(layout.slots().size())
    , m_codes(layout.slots().size())
{}

// No diagram holds a position before it is met, so a new part leaves those that are saturated as they are.
void Relation::addNewPositions()
{
    const Rules &rules = m_cone.rules();
    for (; m_positionsAdded < m_codebook.positions().size() && !m_codebook.hasGivenUp(); ++m_positionsAdded) {
        const Codebook::Position position = m_codebook.positions()[m_positionsAdded];
        const State &there = m_codebook.witnessOf(position.level, position.code);
        const auto add = [&](const std::vector<MoveId> &moves, bool isIndependent = false) {
            for (const MoveId move : moves)
                addPart(move, position, isIndependent);
        };
        if (m_cone.turnsMatter())
            add({MoveId{}});
        if (!there.menus.empty()) {
            add(rules.movesIn[there.menus.back().menu]);
            continue;
        }
        add(rules.movesAt[there.location]);
        add(m_layout.portableMoves());
        if (m_layout.isEngaged(there))
            add(m_layout.independentMoves());
        else if (!std::exchange(m_hasIndependentParts, true))
            add(m_layout.independentMoves(), true);
    }
    if (m_codebook.hasGivenUp())
        m_forest.interrupt();
}

void Relation::addPart(MoveId move, Codebook::Position position, bool isIndependent)
{
    const auto id = static_cast<PartId>(m_parts.size());
    const State *there = isIndependent ? nullptr : &m_codebook.witnessOf(position.level, position.code);
    m_parts.push_back({move, position, isIndependent, Slicer(m_context, move, there),
                       static_cast<QuestionId>(m_questions.size())});
    Slicer &slicer = m_parts.back().slicer;
    m_forest.spend(workOfAStep + 2 * slicer.size());
    m_codebook.load(position.level, position.code);
    const Slicer::Slice *slice = slicer.begin(m_codebook.loaded());
    if (!slice) {
        m_parts.pop_back();
        return;
    }
    m_questions.push_back({.part = id, .slice = slice, .level = slice->needed.front()});
    m_partsAt[slice->needed.front()].push_back(id);
    m_bytes += sizeof(Part) + sizeof(Question) + slicer.bytes();
}

bool Relation::learn(PartId part, Diagram set)
{
    const std::size_t before = m_time;
    cover(m_parts[part].root, set);
    addNewPositions();
    return m_time != before;
}

void Relation::cover(QuestionId id, Diagram set)
{
    Question &question = m_questions[id];
    set = m_forest.tailsOf(set, question.level);
    std::ignore = m_forest.memoized({m_cover, set, id}, [&] {
        for (const Forest::Edge edge : m_forest.edgesOf(set)) {
            if (m_forest.isInterrupted())
                break;
            if (const Answer answer = answerTo(id, edge.code); answer.kind == Answer::Kind::Question) {
                cover(answer.target, edge.child);
                // The child may have changed earlier, through another parent. This question counts as changed
                // from now, so that its diagram is built again.
                if (m_questions[answer.target].changedAt > question.changedAt)
                    question.changedAt = ++m_time;
            }
        }
        return Forest::end;
    });
}

/// Works the answers out if they are not known yet, and returns the first.
Relation::Answer Relation::answerTo(QuestionId id, Code code)
{
    std::vector<Answer> &answers = m_questions[id].answers;
    auto first = std::ranges::lower_bound(answers, code, {}, &Answer::code);
    if (first == answers.end() || first->code != code) {
        std::vector<Answer> found = workOut(id, code);
        if (found.empty())
            found.emplace_back();
        else
            m_questions[id].changedAt = ++m_time;
        for (Answer &answer : found)
            answer.code = code;
        first = answers.insert(first, found.begin(), found.end());
        m_bytes += 2 * found.size() * sizeof(Answer);
    }
    return *first;
}

std::vector<Relation::Answer> Relation::workOut(QuestionId id, Code code)
{
    const Question &question = m_questions[id];
    Part &part = m_parts[question.part];
    if (m_layout.slots()[question.level].location
        && code != (question.level == part.position.level ? part.position.code : 0))
        return {};
    if (part.isIndependent && question.level == m_layout.engagement() && code != 0)
        return {};
    loadPath(id, code);
    const Slicer::Slice *slice = question.slice;
    const auto isLeft = [&](Level level) {
        return level > question.level && !m_layout.slots()[level].isPositional();
    };
    if (!std::ranges::binary_search(slice->watched, question.level)
        || std::ranges::none_of(slice->needed, isLeft))
        return proceed(id, code, *slice);

    const std::size_t bytes = part.slicer.bytes();
    m_forest.spend(1 + part.slicer.size() / 2);
    slice = part.slicer.refine(*slice, question.level, m_codebook.loaded());
    m_bytes += part.slicer.bytes() - bytes;
    if (!slice)
        return {};
    std::vector<std::uintptr_t> words{reinterpret_cast<std::uintptr_t>(slice), question.level};
    for (auto level = slice->needed.begin(); level != slice->needed.end() && *level <= question.level;
         ++level)
        words.push_back(m_codes[*level]);
    const auto [known, isNew] = part.known.try_emplace(
        {reinterpret_cast<const char *>(words.data()), words.size() * sizeof(words[0])});
    if (isNew) {
        known->second = proceed(id, code, *slice);
        m_bytes += known->first.size() + 2 * bytesPerEntry;
    }
    return known->second;
}

/// Asks for the next slot that \a slice needs, or plays the move if there is none.
std::vector<Relation::Answer> Relation::proceed(QuestionId id, Code code, const Slicer::Slice &slice)
{
    const Question &question = m_questions[id];
    const auto next = std::ranges::upper_bound(slice.needed, question.level);
    if (next == slice.needed.end())
        return play(m_parts[question.part], slice);
    m_questions.push_back(
        {.part = question.part, .slice = &slice, .level = *next, .parent = id, .parentCode = code});
    m_bytes += sizeof(Question) + bytesPerEntry;
    return {{.kind = Answer::Kind::Question, .target = static_cast<QuestionId>(m_questions.size() - 1)}};
}

void Relation::loadPath(QuestionId id, Code code)
{
    const Codebook::Position position = m_parts[m_questions[id].part].position;
    m_codebook.load(position.level, position.code);
    for (const Question *question = &m_questions[id];; question = &m_questions[*question->parent]) {
        m_codebook.load(question->level, code);
        m_codes[question->level] = std::exchange(code, question->parentCode);
        if (!question->parent)
            break;
    }
}

std::vector<Relation::Answer> Relation::play(Part &part, const Slicer::Slice &slice)
{
    const Rules &rules = m_cone.rules();
    m_steps.clear();
    addSuccessors(m_cone, m_codebook.loaded(), part.move, m_steps);
    m_forest.spend(1 + workOfAStep * m_steps.size());
    std::vector<Answer> answers;
    for (const Transition &step : m_steps) {
        if (rules.goal.isLoss(rules.story, step.state))
            continue;
        ChangesId changes = 0;
        for (const Level level : slice.written) {
            const Code code = m_codebook.codeOf(level, step.state, m_codes[level]);
            if (code == m_codes[level])
                continue;
            const auto [entry, isNew] = m_changeIds.try_emplace({changes, level, code}, m_changes.size());
            if (isNew)
                m_changes.push_back(entry->first);
            m_bytes += isNew ? bytesPerEntry : 0;
            changes = entry->second;
        }
        if (changes != 0)
            answers.push_back(
                {.kind = step.isFair ? Answer::Kind::Fair : Answer::Kind::Unfair, .target = changes});
        part.mayBeUnfair |= changes != 0 && !step.isFair;
        m_hasFouls |= changes != 0 && step.hasFoul;
    }
    if (m_codebook.hasGivenUp() || rules.tooManyOutcomes)
        m_forest.interrupt();
    return answers;
}

Diagram Relation::diagramOf(PartId part, Commands commands)
{
    const std::vector<Branch> &branches =
        branchesOf(m_parts[part].root, m_parts[part].mayBeUnfair ? commands : Commands::Any);
    return branches.empty() ? Forest::none : branches.front().rest;
}

// The codes after a command are known only at the bottom of the graph. So the diagram is built bottom up, and
// each level takes its own change off the lists that come from below.
const std::vector<Relation::Branch> &Relation::branchesOf(QuestionId id, Commands commands)
{
    struct Row
    {
        ChangesId above;
        Code before;
        Code after;
        Diagram rest;

        auto operator<=>(const Row &) const = default;
    };

    Question &question = m_questions[id];
    const auto kind = static_cast<std::size_t>(commands);
    std::vector<Branch> &branches = question.branches.at(kind);
    if (question.builtAt.at(kind) >= question.changedAt || !m_forest.spend(1 + question.answers.size()))
        return branches;

    std::vector<Row> rows;
    for (const Answer &answer : question.answers) {
        const auto add = [&](const Branch &branch) {
            const Change &lowest = m_changes[branch.changes];
            const bool isHere = branch.changes != 0 && lowest.level == question.level;
            rows.push_back({isHere ? lowest.above : branch.changes, answer.code,
                            isHere ? lowest.code : answer.code, branch.rest});
        };
        if (answer.kind == Answer::Kind::Question)
            std::ranges::for_each(branchesOf(answer.target, commands), add);
        else if (answer.kind == Answer::Kind::Fair
                 || (answer.kind == Answer::Kind::Unfair && commands == Commands::Any))
            add({answer.target, Forest::end});
    }
    std::ranges::sort(rows);

    branches.clear();
    for (auto row = rows.begin(); row != rows.end();) {
        const ChangesId above = row->above;
        Forest::Builder befores(m_forest);
        while (row != rows.end() && row->above == above) {
            const Code before = row->before;
            const Diagram afters = [&] {
                Forest::Builder builder(m_forest);
                for (; row != rows.end() && row->above == above && row->before == before; ++row)
                    builder.add(row->after, row->rest);
                return builder.finish(question.level);
            }();
            befores.add(before, afters);
        }
        branches.push_back({above, befores.finish(question.level)});
    }
    if (!m_forest.isInterrupted())
        question.builtAt.at(kind) = m_time;
    return branches;
}

} // namespace latchkey::proving
