#include "save/outlinematch.h"

#include "save/likeness.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

namespace latchkey::save {

namespace {

using Id = Index<Landmark>;
using Ids = std::vector<Id>;
using Kind = Landmark::Kind;

/// The parts of a landmark that a Rule compares.
enum Part : std::uint8_t { Name = 1, Head = 2, Label = 4, Key = 8, Exact = 16, Logic = 32, Text = 64 };

/// What to do where several landmarks agree in the parts.
enum class Twins : std::uint8_t {
    InOrder,  ///< Pairs them in order. Nothing tells them apart, so any pairing plays alike.
    Unpaired, ///< Pairs them only if earlier rules have left exactly one on each side.
    Never,    ///< Pairs them only if each is unique on its side, counting those already paired.
};

struct Rule
{
    unsigned parts = 0;
    unsigned required = 0; ///< The rule skips a landmark in which one of these parts is empty.
    Twins twins = Twins::Unpaired;
};

/// The rules for the children of matched parents, the most reliable first.
std::vector<Rule> rulesInPlace(Kind kind)
{
    constexpr Rule named{Name, Name};
    constexpr Rule unchanged{Name | Head | Label | Exact, 0, Twins::InOrder};
    switch (kind) {
    case Kind::Event:
        // Another event may have taken over the name, so the verbs that run it count for more.
        return {unchanged, {Name | Head}, {Head | Exact, Head}, {Head | Logic, Head | Logic}, named, {Exact}};
    case Kind::Block:
        return {named, unchanged, {Head, Head, Twins::Never}, {Logic | Text, Logic}, {Logic | Text, Text}};
    case Kind::Choice:
        return {named, unchanged, {Label | Head}, {Label}};
    case Kind::Wait:
        return {unchanged, {Head | Logic | Text, 0, Twins::InOrder}};
    case Kind::File:
        return {{Head | Key, 0, Twins::InOrder}, {Head | Label, 0, Twins::InOrder}};
    case Kind::Scope:
    case Kind::Menu:
    case Kind::Variable:
    case Kind::Condition:
    case Kind::Ending:
        break;
    }
    return {unchanged, named};
}

/// For landmarks anywhere in the story or, if \a inEvent, anywhere in one event or sheet.
std::vector<Rule> rulesForMoved(Kind kind, bool inEvent)
{
    if (kind == Kind::Condition)
        return {};
    std::vector<Rule> rules{{Head | Label | Exact, kind == Kind::File ? unsigned{Label} : 0U, Twins::Never},
                            {Name | Label, Name | Label, Twins::Never},
                            {Name | Head, Name | Head, Twins::Never}};
    if (inEvent)
        rules.insert(rules.end(), {{Name, Name, Twins::Never}, {Label, Label, Twins::Never}});
    else if (kind == Kind::Variable)
        rules.clear();
    return rules;
}

/// Equal for landmarks that agree in the rule's parts.
std::optional<std::string> signatureOf(const Landmark &landmark, const Rule &rule)
{
    std::string signature;
    bool isComplete = true;
    const auto add = [&](Part part, const auto &values) {
        isComplete &= (rule.required & part) == 0 || !values.empty();
        if ((rule.parts & part) == 0)
            return;
        signature += std::to_string(values.size()) + ':';
        signature.append(reinterpret_cast<const char *>(values.data()), values.size() * sizeof(values[0]));
    };
    add(Name, landmark.name);
    add(Head, landmark.head.hashes());
    add(Label, landmark.label);
    add(Key, landmark.key);
    add(Exact, std::array{landmark.content.exact});
    add(Logic, landmark.content.logic.hashes());
    add(Text, landmark.content.text.hashes());
    return isComplete ? std::optional(std::move(signature)) : std::nullopt;
}

/// One of the two outlines, with the matches so far.
struct Side
{
    explicit Side(const Outline &outline)
        : landmarks(outline.landmarks)
    {
        partners.resize(landmarks.size());
        Table<Id, Landmark> events;
        for (const Id id : landmarks.ids()) {
            const Landmark &landmark = landmarks[id];
            const Id event = landmark.parent ? events[landmark.parent] : Id{};
            events.add(landmark.kind == Kind::Event ? id : event);
            children[{landmark.parent, landmark.kind}].push_back(id);
            all[landmark.kind].push_back(id);
            if (event)
                inEvent[{event, landmark.kind}].push_back(id);
        }
    }

    [[nodiscard]] Ids unpaired(Ids ids) const
    {
        std::erase_if(ids, [this](Id id) { return static_cast<bool>(partners[id]); });
        return ids;
    }

    const Table<Landmark> &landmarks;
    Table<Id, Landmark> partners;
    std::map<std::pair<Id, Kind>, Ids> children;
    std::map<std::pair<Id, Kind>, Ids> inEvent;
    std::map<Kind, Ids> all;
};

/// The landmarks of one kind that may be paired with each other.
struct Candidates
{
    Kind kind;
    const Ids &before;
    const Ids &after;
};

class Matcher
{
public:
    Matcher(const Outline &before, const Outline &after)
        : m_before(before)
        , m_after(after)
    {}

    Table<Id, Landmark> run();

private:
    void pair(Id before, Id after);
    void descend();
    void matchChildren(Id before, Id after);
    void matchMoved(const Candidates &candidates, bool inEvent);
    void apply(const Rule &rule, const Candidates &candidates);
    bool pairMostSimilar(const Candidates &candidates);
    void pairByPosition(const Candidates &candidates);
    [[nodiscard]] bool keepsOrder(const Candidates &candidates, Id before, Id after) const;

    Side m_before;
    Side m_after;
    Ids m_parents; ///< Paired landmarks whose children have yet to be matched.
    /// Comparing all pairs is quadratic. After this many comparisons, only the exact rules and positions are
    /// used.
    std::size_t m_comparisonsLeft = 1'000'000;
};

constexpr auto kinds()
{
    return std::views::iota(0, static_cast<int>(Landmark::lastKind) + 1)
           | std::views::transform([](int kind) { return static_cast<Kind>(kind); });
}

Table<Id, Landmark> Matcher::run()
{
    // An unchanged, unique choice is matched first, wherever it has moved to.
    apply({Head | Label | Exact, Label, Twins::Never},
          {Kind::Choice, m_before.all[Kind::Choice], m_after.all[Kind::Choice]});
    matchChildren({}, {});
    descend();
    for (const Kind kind : kinds()) {
        for (const Id event : m_before.all[Kind::Event]) {
            if (const Id partner = m_before.partners[event];
                partner && m_before.inEvent.contains({event, kind}))
                matchMoved({kind, m_before.inEvent[{event, kind}], m_after.inEvent[{partner, kind}]}, true);
        }
        matchMoved({kind, m_before.all[kind], m_after.all[kind]}, false);
    }
    return std::move(m_before.partners);
}

void Matcher::pair(Id before, Id after)
{
    m_before.partners[before] = after;
    m_after.partners[after] = before;
    m_parents.push_back(before);
}

void Matcher::descend()
{
    while (!m_parents.empty()) {
        for (const Id parent : std::exchange(m_parents, {}))
            matchChildren(parent, m_before.partners[parent]);
    }
}

void Matcher::matchChildren(Id before, Id after)
{
    const bool hasSameLogic =
        before && m_before.landmarks[before].content.shape == m_after.landmarks[after].content.shape;
    for (const Kind kind : kinds()) {
        if (!m_before.children.contains({before, kind}))
            continue;
        const Candidates children{kind, m_before.children[{before, kind}], m_after.children[{after, kind}]};
        for (const Rule &rule : rulesInPlace(kind))
            apply(rule, children);
        while (pairMostSimilar(children)) {
        }
        // Two choices can have the same logic by chance, so this rule comes after the matching of similar
        // texts.
        if (kind == Kind::Choice)
            apply({Logic, Logic, Twins::Never}, children);
        if (hasSameLogic && (kind == Kind::Wait || kind == Kind::File || kind == Kind::Block))
            pairByPosition(children);
    }
}

void Matcher::matchMoved(const Candidates &candidates, bool inEvent)
{
    for (const Rule &rule : rulesForMoved(candidates.kind, inEvent))
        apply(rule, candidates);
    descend();
}

void Matcher::apply(const Rule &rule, const Candidates &candidates)
{
    if (m_before.unpaired(candidates.before).empty())
        return;
    std::unordered_map<std::string, std::array<Ids, 2>> agreeing;
    const auto sort = [&](const Side &side, const Ids &ids, std::size_t slot) {
        for (const Id id : rule.twins == Twins::Never ? ids : side.unpaired(ids)) {
            if (std::optional<std::string> signature = signatureOf(side.landmarks[id], rule))
                agreeing[std::move(*signature)][slot].push_back(id);
        }
    };
    sort(m_before, candidates.before, 0);
    sort(m_after, candidates.after, 1);
    for (const auto &[signature, twins] : agreeing) {
        const auto &[before, after] = twins;
        // Equal waits are not interchangeable, because it matters which of them a game is in. So they are
        // paired in order only if their number is unchanged.
        const bool isSafe = rule.twins == Twins::InOrder
                                ? candidates.kind != Kind::Wait || before.size() == after.size()
                                : before.size() == 1 && after.size() == 1;
        for (std::size_t twin = 0; isSafe && twin < std::min(before.size(), after.size()); ++twin) {
            if (!m_before.partners[before[twin]] && !m_after.partners[after[twin]])
                pair(before[twin], after[twin]);
        }
    }
    std::ranges::sort(m_parents);
}

/// Pairs those that are each other's best match by a clear margin, and tells whether there were any.
bool Matcher::pairMostSimilar(const Candidates &candidates)
{
    constexpr double margin = 0.15;
    struct Best
    {
        Id match;
        double score = -1;
        double runnerUp = -1;

        void offer(Id other, double likeness)
        {
            runnerUp = std::max(runnerUp, std::min(score, likeness));
            if (likeness > score)
                std::tie(match, score) = std::pair(other, likeness);
        }
        [[nodiscard]] Id clearMatch() const { return score - runnerUp >= margin ? match : Id{}; }
    };

    const Ids before = m_before.unpaired(candidates.before);
    const Ids after = m_after.unpaired(candidates.after);
    if (before.size() * after.size() > m_comparisonsLeft)
        return false;
    m_comparisonsLeft -= before.size() * after.size();
    std::unordered_map<Id, Best> forward;
    std::unordered_map<Id, Best> backward;
    for (const Id old : before) {
        for (const Id now : after) {
            if (const std::optional<double> score =
                    likeness(m_before.landmarks[old], m_after.landmarks[now])) {
                forward[old].offer(now, *score);
                backward[now].offer(old, *score);
            }
        }
    }
    bool hasPaired = false;
    for (const Id old : before) {
        const Id now = forward[old].clearMatch();
        if (now && backward[now].clearMatch() == old && keepsOrder(candidates, old, now)) {
            pair(old, now);
            hasPaired = true;
        }
    }
    return hasPaired;
}

/// For parents in which only texts and file names have changed, so that each action is where it was.
void Matcher::pairByPosition(const Candidates &candidates)
{
    for (std::size_t child = 0; child < std::min(candidates.before.size(), candidates.after.size());
         ++child) {
        const Id before = candidates.before[child];
        const Id after = candidates.after[child];
        if (!m_before.partners[before] && !m_after.partners[after])
            pair(before, after);
    }
}

/// Whether pairing two waits keeps them in order with their paired siblings. A wait that seems to have moved
/// past another is more likely new than edited.
bool Matcher::keepsOrder(const Candidates &candidates, Id before, Id after) const
{
    return candidates.kind != Kind::Wait || std::ranges::all_of(candidates.before, [&](Id sibling) {
               const Id partner = m_before.partners[sibling];
               return !partner || (sibling < before) == (partner < after);
           });
}

} // namespace

Table<Index<Landmark>, Landmark> matchOutlines(const Outline &before, const Outline &after)
{
    return Matcher(before, after).run();
}

} // namespace latchkey::save
