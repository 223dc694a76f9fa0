#include "cli/program.h"

int main(int argc, char **argv)
{
    return latchkey::cli::runProgram(argc, argv);
}
