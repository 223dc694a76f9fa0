#include "support/benchmark.h"
#include "support/stories.h"

#include <QCoreApplication>

using namespace latchkey;
using namespace latchkey::test;

namespace {

/// Each block tests a variable and the inventory, and every other one runs.
StoryPtr storyWithSheet(int blocks)
{
    QByteArray sheet;
    for (int block = 0; block < blocks; ++block) {
        sheet += "<block><when><require>(turn + " + QByteArray::number(block)
                 + ") % 2 = 0</require><requireInventoryItem not='1'>key</requireInventoryItem></when>"
                   "<do><set variable='sum'>(sum + turn) % 1000</set></do></block>";
    }
    return storyFrom(
        "<story><variables><variable id='turn' value='0'/><variable id='sum' value='0'/></variables>"
        "<sheets><sheet id='rules'>"
        + sheet
        + "</sheet></sheets><locations><location id='hall' sheet='rules'>"
          "<hitboxes><hitbox id='lever' eventUse='pull'/></hitboxes><worlditems><worlditem id='key' "
          "take='1'/></worlditems>"
          "<events><pull><toggleHitBoxActive>lever</toggleHitBoxActive><set variable='turn'>turn + 1</set>"
          "<print>Clunk.</print></pull></events></location></locations></story>");
}

double millisecondsPerStep(const Story &story, int steps)
{
    State state = State::initial(story);
    const Command pull = command::Act{Verb::use, ThingId{0}};
    return bestMilliseconds(9,
                            [&] {
                                for (int turn = 0; turn < steps; ++turn)
                                    state = step(story, state, pull).state;
                            })
           / steps;
}

double millisecondsPerCopy(const Story &story)
{
    constexpr int steps = 1000;
    const State state = State::initial(story);
    return bestMilliseconds(9, [&] { const std::vector<State> copies(steps, state); }) / steps;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const StoryPtr plain = storyWithSheet(0);
    const double bare = millisecondsPerStep(plain->story, 1000);
    report({"Steps of three actions", 1e-3 / bare, "million/s", "copies of the state",
            1e-3 / millisecondsPerCopy(plain->story), "none"});

    const double thousand = millisecondsPerStep(storyWithSheet(1000)->story, 20);
    report({"A turn over a sheet of 1,000 blocks", thousand, "ms", "the turn without a sheet", bare, "1 ms",
            thousand <= 1});
    const double tenfold = millisecondsPerStep(storyWithSheet(10'000)->story, 2);
    report({"A turn over ten times the blocks", tenfold, "ms", "1,000 blocks", thousand, "none"});
}
