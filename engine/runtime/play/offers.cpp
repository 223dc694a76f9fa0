#include "play/world.h"

#include "model/answers.h"
#include "model/keynames.h"
#include "model/overloaded.h"
#include "play/interpreter/pacing.h"

#include <algorithm>
#include <cmath>

// The part of World that tells which commands the player can give.

namespace latchkey {

namespace {

using Cause = Refusal::Cause;

std::optional<Refusal> unless(bool isAllowed, Refusal refusal)
{
    return isAllowed ? std::nullopt : std::optional(refusal);
}

std::optional<Refusal> refusalDuringDialogue(const World &world)
{
    return unless(world.state().menus.empty(), {world.question() ? Cause::MustAnswer : Cause::MustChoose});
}

std::optional<Refusal> refusalOfDrag(const World &world, const command::Act &act)
{
    const bool hasPlace =
        act.target ? act.target != act.item && world.isInScene(act.target) : world.story().config.realTime;
    return unless(hasPlace && world.canBeDragged(act.item), {Cause::NotDraggable, act.item});
}

std::optional<Refusal> refusalOfAct(const World &world, const command::Act &act)
{
    const auto exists = [&](ThingId thing) { return world.state().flags.contains(thing); };
    const bool isAtPoint = act.point && !act.target && (act.verb == Verb::click || act.verb == Verb::dragTo);
    if ((!isAtPoint && !exists(act.target)) || (Verb::hasItem(act.verb) && !exists(act.item)))
        return Refusal{Cause::OutOfReach};
    if (!isAtPoint && !world.isInReach(act.target))
        return Refusal{Cause::OutOfReach, act.target};
    if (act.verb == Verb::dragTo)
        return refusalOfDrag(world, act);
    if (act.verb == Verb::useWith && !world.has(act.item, Flag::Carried))
        return Refusal{Cause::NotCarried, act.item};
    return unless(act.verb != Verb::useWith || act.item != act.target, {Cause::WithItself, act.item});
}

// A key that went down must be able to come up, whatever has happened since.
std::optional<Refusal> refusalOfKey(const World &world, const command::Key &key)
{
    if (key.stroke != command::Key::Stroke::Tap && !world.story().config.realTime)
        return Refusal{Cause::NoSuchKey};
    if (key.stroke == command::Key::Stroke::Up)
        return std::nullopt;
    const std::optional<Refusal> refusal = refusalDuringDialogue(world);
    return refusal
               ? refusal
               : unless(std::ranges::count(world.keys(), key.name, &StoryKey::name) > 0, {Cause::NoSuchKey});
}

void addKeys(const World &world, SheetId id, std::set<SheetId> &visited, std::vector<StoryKey> &keys)
{
    if (!id || !visited.insert(id).second)
        return;
    const Sheet &sheet = world.story().sheets[id];
    for (const Sheet::Inclusion &include : sheet.includes) {
        if (world.isInActiveGroups(include.parent))
            addKeys(world, include.sheet, visited, keys);
    }
    for (const BlockId block : sheet.triggers) {
        for (const Condition &condition : world.story().blocks[block].conditions) {
            const auto *on = std::get_if<condition::On>(&condition.test);
            if (!on || !Verb::isOfKey(on->verb) || !world.isInActiveGroups(block))
                continue;
            const std::string name = on->name.empty() ? std::string(anyKey) : on->name;
            const auto known = std::ranges::find(keys, name, &StoryKey::name);
            StoryKey &key = known == keys.end() ? keys.emplace_back(StoryKey{name}) : *known;
            if (key.label.empty())
                key.label = world.fill(on->label);
        }
    }
}

} // namespace

std::vector<const Choice *> World::choices() const
{
    std::vector<const Choice *> offered;
    if (m_state.menus.empty() || m_state.ended || question())
        return offered;
    const State::OpenMenu &open = m_state.menus.back();
    for (const Choice &choice : m_story.menus[open.menu].choices) {
        if (!m_state.chosen.contains(choice.once)
            && (!choice.condition || evaluate(*choice.condition, open.self).isTrue()))
            offered.push_back(&choice);
    }
    return offered;
}

const Question *World::question() const
{
    if (m_state.menus.empty() || m_state.ended)
        return nullptr;
    const std::optional<Question> &question = m_story.menus[m_state.menus.back().menu].question;
    return question ? &*question : nullptr;
}

const Choice &World::answerTo(std::string_view text) const
{
    const auto isTyped = [text](const std::string &answer) { return isSameAnswer(answer, text); };
    return *std::ranges::find_if(m_story.menus[m_state.menus.back().menu].choices, [&](const Choice &choice) {
        return choice.answers.empty()
               || std::ranges::any_of(alternativesOf(fillInMenu(choice.answers)), isTyped);
    });
}

std::string World::fillInMenu(const Text &text) const
{
    return fill(text, m_state.menus.empty() ? ThingId{} : m_state.menus.back().self);
}

std::vector<StoryKey> World::keys() const
{
    std::vector<StoryKey> keys;
    std::set<SheetId> visited;
    if (m_story.usesKeys)
        addKeys(*this, m_story.locations[m_state.location].sheet, visited, keys);
    return keys;
}

bool World::isInActiveGroups(BlockId block) const
{
    for (; block; block = m_story.blocks[block].parent) {
        for (const Condition &condition : m_story.blocks[block].conditions) {
            const auto *gate = std::get_if<condition::GroupIsActive>(&condition.test);
            if (gate && m_state.inactiveGroups.contains(gate->group) != condition.negated)
                return false;
        }
    }
    return true;
}

std::optional<Refusal> World::refusalOf(const Command &command) const
{
    if (m_state.ended)
        return Refusal{Cause::Ended};
    return std::visit(Overloaded{
                          [this](const command::Choose &choose) {
                              return unless(choose.index < choices().size(),
                                            {question() ? Cause::MustAnswer : Cause::NoSuchChoice});
                          },
                          [this](const command::Answer &answer) {
                              return question()
                                         ? unless(characterCount(answer.text) <= limits::typedCharacters,
                                                  {Cause::AnswerTooLong})
                                         : Refusal{Cause::NoQuestion};
                          },
                          [this](const command::Wait &wait) {
                              return unless(wait.seconds >= 0 && std::isfinite(m_state.time + wait.seconds)
                                                && interpreter::pacingOf(m_story).allowsWait(wait.seconds),
                                            {Cause::BadWait});
                          },
                          [this](const command::Key &key) { return refusalOfKey(*this, key); },
                          [this](const command::Act &act) {
                              return m_state.menus.empty() ? refusalOfAct(*this, act)
                                                           : refusalDuringDialogue(*this);
                          },
                          [this](const command::Walk &) {
                              return m_state.menus.empty() ? unless(canWalk(), {Cause::NoFloor})
                                                           : refusalDuringDialogue(*this);
                          },
                      },
                      command);
}

} // namespace latchkey
