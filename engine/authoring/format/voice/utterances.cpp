#include "format/voice/utterances.h"

#include "format/voice/wordings.h"
#include "model/controlflow.h"
#include "model/overloaded.h"
#include "model/storytriggers.h"

#include <algorithm>
#include <set>

namespace latchkey {

namespace {

using Roles = std::set<std::string>;

const Roles &narrator()
{
    static const Roles roles{std::string(Voices::narrator)};
    return roles;
}

class Collector
{
public:
    explicit Collector(const Story &story)
        : m_story(story)
    {
        for (const Body &body : story.bodies) {
            for (const Action &action : body.actions) {
                if (const auto *create = std::get_if<action::Create>(&action.effect))
                    m_created.insert(create->prototype);
            }
        }
    }

    std::vector<Utterance> collect();

private:
    void addDescription(const Thing &thing);
    void addBody(BodyId id);
    void add(const Roles &roles, const Text &text, Place place, const std::string &ownVoice = {});
    void beginScene(LocationId location, const std::string &name);

    [[nodiscard]] Roles rolesOf(LineKind kind) const;
    [[nodiscard]] Roles rolesOf(const action::Print &print);
    /// Whoever is the hero at some time. In a story without one, it holds the id of no thing.
    [[nodiscard]] std::set<ThingId> heroes() const;
    [[nodiscard]] Roles rolesOf(const ThingRef &things) const;
    void findSelves();

    const Story &m_story;
    std::set<PrototypeId> m_created;
    std::vector<Utterance> m_found;
    std::map<BodyId, const Choice *> m_choices;
    /// What `self` may be in each `say` that it speaks.
    std::optional<std::map<const action::Print *, Roles>> m_selves;
    QString m_scene;
    QString m_prompt;
};

std::vector<Utterance> Collector::collect()
{
    for (const Location &location : m_story.locations) {
        beginScene({}, location.id);
        add(rolesOf(LineKind::Location), location.description, location.place);
    }
    for (const Thing &thing : m_story.things)
        addDescription(thing);
    for (const Prototype &prototype : m_story.prototypes)
        addDescription(prototype.model);

    const auto addReply = [this, roles = rolesOf(LineKind::Reply)](const Text &text, Place place) {
        beginScene({}, "replies");
        add(roles, text, place);
    };
    for (const Reply &reply : m_story.replies)
        addReply(reply.text, reply.place);
    for (const auto &[verb, error] : m_story.config.errors)
        addReply(error, {});
    addReply(m_story.config.errorReach, {});

    for (const Menu &menu : m_story.menus) {
        for (const Choice &choice : menu.choices)
            m_choices.emplace(choice.body, &choice);
    }
    for (const BodyId body : m_story.bodies.ids())
        addBody(body);

    std::ranges::stable_sort(m_found, {}, &Utterance::place);
    return std::move(m_found);
}

void Collector::addDescription(const Thing &thing)
{
    beginScene(thing.location, thing.id);
    if (isTangible(thing.kind))
        add(rolesOf(LineKind::Description), thing.description, thing.place);
}

void Collector::addBody(BodyId id)
{
    const Body &body = m_story.bodies[id];
    beginScene(body.location, body.name);
    if (const auto choice = m_choices.find(id); choice != m_choices.end()) {
        const Roles roles = rolesOf(LineKind::Choice);
        add(roles == narrator() ? Roles() : roles, choice->second->text, body.place);
    }
    const auto addFalseMessage = [this](const Condition &condition) {
        // It is said instead of the lines after it, not before them.
        const QString prompt = m_prompt;
        add(rolesOf(LineKind::FalseMessage), condition.falseMessage, condition.place);
        m_prompt = prompt;
    };
    for (const Action &action : body.actions) {
        std::visit(Overloaded{
                       [&](const action::Print &print) {
                           add(rolesOf(print), print.text, action.place, print.voice);
                       },
                       [&](const action::EndGame &end) { add(narrator(), end.text, action.place); },
                       [&](const action::ShowPicture &show) { add(narrator(), show.caption, action.place); },
                       [&](const action::Require &require) { addFalseMessage(require.condition); },
                       [&](const action::RunBlock &run) {
                           std::ranges::for_each(m_story.blocks[run.block].conditions, addFalseMessage);
                       },
                       [](const auto &) {},
                   },
                   action.effect);
    }
}

void Collector::add(const Roles &roles, const Text &text, Place place, const std::string &ownVoice)
{
    if (text.empty())
        return;
    const QStringList wordings = wordingsOf(m_story, text);
    for (const std::string &role : roles)
        m_found.push_back({QString::fromStdString(role), wordings, QString::fromStdString(ownVoice), place,
                           m_scene, m_prompt});
    m_prompt = QString::fromStdString(withGaps(m_story, text));
}

void Collector::beginScene(LocationId location, const std::string &name)
{
    m_scene = QString::fromStdString(location ? m_story.locations[location].id + '/' + name : name);
    m_prompt.clear();
}

std::set<ThingId> Collector::heroes() const
{
    std::set<ThingId> found{m_story.config.hero};
    for (const ThingId walker : m_story.walkers) {
        if (m_story.things[walker].walker.value_or(Walker()).isHero)
            found.insert(walker);
    }
    return found;
}

Roles Collector::rolesOf(LineKind kind) const
{
    Roles roles;
    for (const ThingId hero : heroes()) {
        if (const ThingId speaker = m_story.voices.speakerOf(kind, hero))
            roles.insert(m_story.things[speaker].id);
    }
    return roles.empty() ? narrator() : roles;
}

Roles Collector::rolesOf(const action::Print &print)
{
    if (print.isByHero) {
        Roles roles;
        for (const ThingId hero : heroes())
            roles.insert(m_story.things[hero].id);
        return roles;
    }
    if (!print.speaker)
        return narrator();
    if (print.speaker.kind != ThingRef::Kind::Self)
        return rolesOf(print.speaker);
    if (!m_selves)
        findSelves();
    const Roles &roles = (*m_selves)[&print];
    return roles.empty() ? Roles{std::string(Voices::anyone)} : roles;
}

/// An instance that is made in play has its prototype's role.
Roles Collector::rolesOf(const ThingRef &things) const
{
    if (things.kind == ThingRef::Kind::Fixed)
        return {m_story.things[things.thing].id};
    if (things.kind == ThingRef::Kind::Named)
        return {m_story.symbols[things.symbol].id};
    if (things.kind != ThingRef::Kind::Picked)
        return {std::string(Voices::anyone)};
    Roles roles;
    for (const PrototypeId id : m_story.prototypes.ids()) {
        if (!m_story.includes(things.prototype, id))
            continue;
        for (const ThingId instance : m_story.prototypes[id].instances)
            roles.insert(m_story.things[instance].id);
        if (m_created.contains(id))
            roles.insert(m_story.prototypes[id].model.id);
    }
    return roles;
}

void Collector::findSelves()
{
    m_selves.emplace();
    const auto follow = [this](const auto &start, const Roles &roles) {
        FlowWalk walk(m_story);
        walk.add(start);
        walk.run([&](const Action &action, bool /*isGuarded*/) {
            if (const auto *print = std::get_if<action::Print>(&action.effect))
                (*m_selves)[print].insert(roles.begin(), roles.end());
            return true;
        });
    };
    for (const Thing &thing : m_story.things)
        follow(thing, {thing.id});
    for (const PrototypeId id : m_created)
        follow(m_story.prototypes[id].model, {m_story.prototypes[id].model.id});
    for (const auto &[on, body] : triggersOf(m_story))
        follow(body, rolesOf(on->target));
}

} // namespace

std::vector<Utterance> utterancesOf(const Story &story)
{
    return Collector(story).collect();
}

} // namespace latchkey
