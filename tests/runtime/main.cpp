// Usage: monkey < COMPILED_STORY
// Runs the monkey test on a story that tst_monkey has written, and prints how many commands it gave.

#include "runtime/monkey.h"

#include <iostream>
#include <iterator>

int main()
{
    using namespace latchkey::test;
    constexpr int steps = 400;

    const std::string bytes(std::istreambuf_iterator<char>(std::cin), {});
    const latchkey::EditionPtr edition = editionFromBytes(bytes);
    const MonkeyReport report =
        edition ? runMonkey(edition, bytes.size(), steps) : MonkeyReport{"the input is a compiled story"};
    if (!report.fault.empty()) {
        std::cerr << "This does not hold: " << report.fault << ".\n";
        return 1;
    }
    std::cout << report.commands << " commands\n";
}
