#include "verify/blame/loss.h"

#include "play/world.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

State handedOver(const Story &story, State state, ThingId item, ThingId hero)
{
    std::erase(state.inventory, item);
    std::erase_if(state.stowed, [item](const State::Stowed &it) { return it.item == item; });
    const bool isCurrent = World(story, state).hero() == hero;
    state.flags[item].set(Flag::Carried, isCurrent);
    if (isCurrent)
        state.inventory.push_back(item);
    else
        state.stowed.push_back({item, hero});
    return state;
}

} // namespace

std::optional<Obstacle> findWrongHolder(Solver &solver, Meter &meter, const State &lost)
{
    const Rules &rules = solver.rules();
    const World world(rules.story, lost);
    std::vector<State::Stowed> held = lost.stowed;
    for (const ThingId item : lost.inventory)
        held.push_back({item, world.hero()});
    int questionsLeft = mostQuestions;
    for (const auto &[item, holder] : held) {
        for (const ThingId hero : rules.story.walkers) {
            if (hero == holder || !world.walker(hero).isHero || --questionsLeft < 0)
                continue;
            if (solver.canWin(meter, handedOver(rules.story, lost, item, hero)) == true) {
                return Obstacle{.kind = Obstacle::Kind::Holder,
                                .thing = rules.fairness.hits.looks().specimenOf(lost, item),
                                .neededBy = hero,
                                .holder = holder,
                                .place = world.definition(item).place};
            }
        }
    }
    return std::nullopt;
}

} // namespace latchkey::proving
