#include "support/benchmark.h"
#include "support/stories.h"

#include <QCoreApplication>

#include <malloc.h>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// A ring of rooms, in each of which play changes a variable, a state, the inventory and a used choice, so
/// that every part of the state grows with the story.
StoryPtr ringOf(int rooms)
{
    QString text;
    for (int room = 0; room < rooms; ++room) {
        text += uR"(variable pulls%1 0
            location room%1 {
                hitbox door eventClick leave
                hitbox lever eventClick pull
                hitbox guard eventTalk chat
                worlditem key%1 take 1
                worlditem coin%1 take 1
                event leave { removeInventoryItem key%3
                              goto room%2 }
                event pull { set pulls%1 "pulls%1 + 1"
                             move lever x pulls%1 }
                event chat { choices { choice "Who goes there?" once 1 then end
                                       choice Bye then end } }
            }
        )"_s.arg(room)
                    .arg((room + 1) % rooms)
                    .arg(room / 2);
    }
    return scriptFrom(text.toUtf8());
}

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

struct Footprint
{
    double history = 0;
    double wholeStates = 0;
};

/// Plays until there are \a steps to undo. Whole states would not fit, so every hundredth stands for them.
Footprint play(int rooms, std::size_t steps)
{
    constexpr std::size_t stride = 100;
    Console console{Game(ringOf(rooms))};
    const double before = heapMegabytes();
    std::vector<State> sample;
    for (int room = 0; console.game().history().size() < steps; room = (room + 1) % rooms) {
        for (const QString &line : {u"take key%1"_s.arg(room), u"take coin%1"_s.arg(room), u"click lever"_s,
                                    u"talk guard"_s, u"choose 1"_s, u"click door"_s}) {
            std::ignore = console.enter(line);
            if (sample.size() * stride < console.game().history().size())
                sample.push_back(console.game().state());
        }
    }
    const double withSample = heapMegabytes();
    sample.clear();
    return {heapMegabytes() - before, (withSample - heapMegabytes()) * stride};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Footprint longGame = play(300, 100'000);
    report({"Undo: the process's peak after 100,000 commands in 300 rooms", peakMegabytes(), "MB",
            "a whole state for each", longGame.wholeStates, "under 150 MB", peakMegabytes() < 150});

    const Footprint small = play(300, 1800);
    const Footprint large = play(3000, 18'000);
    report({"Undo: the history of a walk through 3,000 rooms", large.history, "MB", "300 rooms",
            small.history, "within 12 times", large.history <= 12 * small.history});
}
