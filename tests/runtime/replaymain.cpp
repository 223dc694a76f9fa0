// Usage: replay < REPLAY

#include "runtime/replay.h"

#include <iostream>
#include <iterator>

int main()
{
    std::cout << latchkey::test::outcomeOfReplay(std::string(std::istreambuf_iterator<char>(std::cin), {}));
}
