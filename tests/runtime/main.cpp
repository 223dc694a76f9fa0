// Usage: monkey COMPILED_STORY...
// Runs the monkey test on each story. tst_monkey writes such files.

#include "runtime/monkey.h"

#include <fstream>
#include <iostream>
#include <iterator>
#include <span>

int main(int argc, char **argv)
{
    constexpr int steps = 1000;
    int commands = 0;
    for (const std::string path : std::span(argv, argc).subspan(1)) {
        std::ifstream file(path, std::ios::binary);
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        const latchkey::EditionPtr edition = latchkey::test::editionFromBytes(bytes);
        const auto report = edition ? latchkey::test::runMonkey(edition, bytes.size(), steps)
                                    : latchkey::test::MonkeyReport{"the file is a compiled story"};
        if (!report.fault.empty()) {
            std::cerr << path << ": this does not hold: " << report.fault << '\n';
            return 1;
        }
        commands += report.commands;
    }
    std::cout << "The monkey gave " << commands << " commands in " << argc - 1 << " stories.\n";
    return commands > 0 ? 0 : 1;
}
