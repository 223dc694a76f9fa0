#include "format/compile/outliner.h"

#include "format/compile/fingerprints.h"

#include <algorithm>

namespace latchkey {

namespace {

using Kind = Landmark::Kind;
using LandmarkId = Index<Landmark>;

/// For each event and sheet, the things' verbs and the locations that run it.
Table<Sketch, Body> entryPointsOf(const Story &story)
{
    Table<Sketch, Body> entryPoints;
    entryPoints.resize(story.bodies.size());
    for (const Thing &thing : story.things) {
        for (const auto &[verb, event] : thing.events) {
            if (event)
                entryPoints[event].add(Digest().add(thing.id).add(story.verbs[verb].id).value());
        }
    }
    for (const Location &location : story.locations) {
        for (const BodyId body :
             {location.enterEvent, location.sheet ? story.sheets[location.sheet].body : BodyId{}}) {
            if (body)
                entryPoints[body].add(Digest().add(location.id).value());
        }
    }
    return entryPoints;
}

/// A block's conditions. An `else` stands for those of the block before it, which are \a previous.
Sketch conditionsOf(const Node &block, const Sketch &previous)
{
    Sketch head;
    for (const Node *condition : block.inside(Tag::When)) {
        head.add(fingerprintOf(*condition).logic);
        if (condition->tag == Tag::Else)
            head.add(previous);
    }
    return head;
}

/// What \a node runs, in order: for a block its actions and then its sub-events.
std::vector<const Node *> stepsOf(const Node &node)
{
    std::vector<const Node *> steps = node.inside(Tag::Do);
    for (const Node &child : node.children) {
        if (child.tag != Tag::When && child.tag != Tag::Do)
            steps.push_back(&child);
    }
    return steps;
}

} // namespace

class Outliner::Builder
{
public:
    explicit Builder(const Outliner &notes)
        : m_notes(notes)
    {}

    [[nodiscard]] Outline build(const Story &story);

private:
    [[nodiscard]] bool holdsLandmark(const Node &node) const;
    [[nodiscard]] std::optional<Landmark> landmarkOf(const Node &node,
                                                     const Sketch &previousConditions) const;
    [[nodiscard]] Fingerprint ownFingerprint(const Node &node) const;
    [[nodiscard]] Fingerprint wholeFingerprint(const Node &node) const;
    [[nodiscard]] const Fingerprint &calleeFingerprint(BodyId event);
    Fingerprint addSteps(const Node &node, LandmarkId parent);
    Fingerprint addElement(const Node &node, LandmarkId parent, Sketch &previousConditions);

    const Outliner &m_notes;
    std::vector<Landmark> m_landmarks;
    std::map<BodyId, Fingerprint> m_callees;
};

Outline Outliner::Builder::build(const Story &story)
{
    if (m_notes.m_keys.empty() && m_notes.m_files.empty())
        return {};
    const Table<Sketch, Body> entryPoints = entryPointsOf(story);
    std::unordered_map<std::string, LandmarkId> scopes;
    for (const auto &[id, node] : m_notes.m_bodies) {
        if (!holdsLandmark(*node))
            continue;
        const Body &body = story.bodies[id];
        const auto [scope, isNew] =
            scopes.try_emplace(scopeOf(story, body), LandmarkId::at(m_landmarks.size()));
        if (isNew)
            m_landmarks.push_back({.kind = Kind::Scope, .name = scope->first});
        const auto event = LandmarkId::at(m_landmarks.size());
        m_landmarks.push_back(
            {.kind = Kind::Event, .parent = scope->second, .name = body.name, .head = entryPoints[id]});
        const Fingerprint content = addSteps(*node, event);
        m_landmarks[event.value].content = content;
        append(m_landmarks[scope->second.value].content, content);
    }
    Outline outline;
    for (Landmark &landmark : m_landmarks)
        outline.landmarks.add(std::move(landmark));
    return outline;
}

bool Outliner::Builder::holdsLandmark(const Node &node) const
{
    return m_notes.m_keys.contains(&node) || m_notes.m_files.contains(&node)
           || std::ranges::any_of(node.children, [this](const Node &child) { return holdsLandmark(child); });
}

/// The landmark for \a node, if it is one. The caller fills in its parent and its content.
std::optional<Landmark> Outliner::Builder::landmarkOf(const Node &node,
                                                      const Sketch &previousConditions) const
{
    const auto keyed = m_notes.m_keys.find(&node);
    Landmark landmark{.key = keyed == m_notes.m_keys.end() ? std::string() : keyed->second,
                      .name = node.id().collapsed().toStdString()};
    if (const auto file = m_notes.m_files.find(&node); file != m_notes.m_files.end()) {
        landmark.kind = Kind::File;
        landmark.key = file->second;
        landmark.label = withoutFolders(QString::fromStdString(file->second)).toStdU16String();
        landmark.head.add(ownFingerprint(node).shape);
    } else if (node.tag == Tag::Block || node.tag == Tag::Group) {
        landmark.kind = Kind::Block;
        landmark.head = conditionsOf(node, previousConditions);
    } else if (node.tag == Tag::Choice) {
        landmark.kind = Kind::Choice;
        landmark.label = node.attribute(u"text").collapsed().toStdU16String();
        if (const QString test = node.attribute(u"if").collapsed().remove(u' '); !test.isEmpty())
            landmark.head.add(Digest().add(test.toStdU16String()).value());
    } else if (landmark.key.empty()) {
        return std::nullopt;
    } else if (node.tag == Tag::Choices || node.tag == Tag::Ask) {
        landmark.kind = Kind::Menu;
    } else if (node.tag == Tag::EndGame) {
        landmark.kind = Kind::Ending;
        landmark.label = node.text.collapsed().toStdU16String();
    } else if (node.tag == Tag::Variable) {
        landmark.kind = Kind::Variable;
        landmark.key += '/' + landmark.name;
    } else {
        landmark.kind = node.tag == Tag::Wait ? Kind::Wait : Kind::Condition;
        landmark.name = node.tag == Tag::Wait ? "" : QString(specOf(node.tag).name).toStdString();
        landmark.head.add(ownFingerprint(node).shape);
    }
    return landmark;
}

Fingerprint Outliner::Builder::ownFingerprint(const Node &node) const
{
    const auto file = m_notes.m_files.find(&node);
    if (node.tag != Tag::Set || file == m_notes.m_files.end())
        return fingerprintOf(node);
    // Here the file's name is in an expression, where it would count as logic.
    return fingerprintOf(
        {.tag = Tag::SetPicture,
         .attributes = {{QStringLiteral("picture"), {}, {QString::fromStdString(file->second)}}},
         .text = node.attribute(u"variable")});
}

Fingerprint Outliner::Builder::wholeFingerprint(const Node &node) const
{
    Fingerprint whole = ownFingerprint(node);
    for (const Node &child : node.children)
        append(whole, wholeFingerprint(child));
    return whole;
}

/// A `call` stands for what the event does, since its name may change. The calls in that are not followed.
const Fingerprint &Outliner::Builder::calleeFingerprint(BodyId event)
{
    const auto [callee, isNew] = m_callees.try_emplace(event);
    if (isNew)
        callee->second = wholeFingerprint(*m_notes.m_bodies.at(event));
    return callee->second;
}

/// Adds the landmarks among what \a node runs, and gives the fingerprint of all that it runs.
Fingerprint Outliner::Builder::addSteps(const Node &node, LandmarkId parent)
{
    struct Fingerprinted
    {
        Fingerprint print;
        LandmarkId wait;
    };
    std::vector<Fingerprinted> steps;
    Sketch previousConditions;
    for (const Node *step : stepsOf(node)) {
        const auto next = LandmarkId::at(m_landmarks.size());
        const bool isWait = step->tag == Tag::Wait && m_notes.m_keys.contains(step);
        steps.push_back({addElement(*step, parent, previousConditions), isWait ? next : LandmarkId{}});
    }

    Fingerprint rest;
    Fingerprint stretch;
    for (const Fingerprinted &step : std::views::reverse(steps)) {
        if (step.wait) {
            m_landmarks[step.wait.value].content = {rest.exact, rest.shape, stretch.logic, stretch.text};
            stretch = {};
        }
        append(rest, step.print);
        append(stretch, step.print);
    }
    return rest;
}

Fingerprint Outliner::Builder::addElement(const Node &node, LandmarkId parent, Sketch &previousConditions)
{
    const auto id = LandmarkId::at(m_landmarks.size());
    std::optional<Landmark> landmark = landmarkOf(node, previousConditions);
    if (landmark) {
        landmark->parent = parent;
        m_landmarks.push_back(*landmark);
    }
    Fingerprint print = ownFingerprint(node);
    if (const auto call = m_notes.m_calls.find(&node); call != m_notes.m_calls.end())
        append(print, calleeFingerprint(call->second));
    for (const Node *condition : node.inside(Tag::When))
        append(print, addElement(*condition, id, previousConditions));
    const Fingerprint content = addSteps(node, landmark ? id : parent);
    append(print, content);
    if (!landmark)
        return print;

    m_landmarks[id.value].content = content;
    if (landmark->kind == Kind::Block) {
        previousConditions = std::move(landmark->head);
        if (m_landmarks.size() == id.value + 1U)
            m_landmarks.pop_back();
    }
    return print;
}

std::string Outliner::addKey(const Node &node, const std::string &stem)
{
    std::string key = stem;
    if (int &uses = m_keyUses[stem]; ++uses > 1) {
        key += ' ' + std::to_string(uses);
        while (!m_keyUses.emplace(key, 1).second)
            key = stem + ' ' + std::to_string(++uses);
    }
    return m_keys[&node] = key;
}

Outline Outliner::outline(const Story &story) const
{
    return Builder(*this).build(story);
}

std::string scopeOf(const Story &story, const Body &body)
{
    if (body.location)
        return story.locations[body.location].id;
    return body.inSheet ? "sheet" : "story";
}

} // namespace latchkey
