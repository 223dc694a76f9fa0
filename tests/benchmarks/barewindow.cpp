#include "benchmarks/firstpaint.h"

/// The least that a Qt window can be: the baseline of bench_player.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1280, 820);
    return latchkey::test::reportFirstPaint(window, window);
}
