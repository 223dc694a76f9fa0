#include "lint/lint.h"
#include "runtime/monkey.h"
#include "support/paths.h"
#include "support/stories.h"

using namespace latchkey;
using namespace Qt::StringLiterals;

/// The input is the JSON of an Aseprite sheet. A hero and an item are given its poses, and a monkey plays.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    constexpr int steps = 40;
    static const QByteArray picture = test::readFile(test::sourcePath(u"stories/dry-spell/art/toad.png"_s));
    const QByteArray script = R"(
        config { hero ann }
        character ann { location pond x 10 y 10
                        poses from sheet.json { pose other mirror idle } }
        location pond
        {
            floor bank points "0,0 400,0 400,300 0,300"
            worlditem toad { x 200 y 100 pose idle
                             poses from sheet.json }
        })";
    const StoryPtr story = test::scriptFrom(script, {{u"sheet.json"_s, QByteArray(data, qsizetype(size))},
                                                     {u"sheet.png"_s, picture},
                                                     {u"toad.png"_s, picture}});
    std::ignore = lint(*story);
    if (!story->isPlayable())
        return 0;
    if (const std::string fault = test::runMonkey(story, 0, steps).fault; !fault.empty())
        qFatal("%s", fault.c_str());
    return 0;
}
