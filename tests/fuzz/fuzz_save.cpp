#include "console/turnreport.h"
#include "save/savetext.h"
#include "somecommand.h"
#include "support/paths.h"
#include "support/stories.h"

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

/// Between them, they use every part of a game's state.
const std::array<StoryPtr, 3> &stories()
{
    const auto load = [](const QString &path) { return test::storyAt(test::sourcePath(path)); };
    static const std::array loaded{load(u"tests/saves/story.xml"_s), load(u"assets/walkingstarter"_s),
                                   load(u"tests/engine/playthrough/workshop"_s)};
    return loaded;
}

void playOn(const StoryPtr &story, State state)
{
    constexpr std::size_t turns = 16;
    Game game(story);
    game.restore(std::move(state));
    for (std::size_t turn = 0; turn < turns; ++turn) {
        std::ignore = turnAsJson(game.world(), {});
        game.play(test::someCommand(game.world(), turn));
    }
    game.play(command::Wait{5});
    if (!readSaveText(*story, writeSaveText(game.world())))
        qFatal("A game that was loaded cannot be saved and loaded again.");
}

} // namespace

/// The input is a save of any format.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    for (const StoryPtr &story : stories()) {
        if (auto restored = readSaveText(*story, {data, size}))
            playOn(story, std::move(restored->state));
    }
    return 0;
}
