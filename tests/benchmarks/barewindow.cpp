#include <QApplication>
#include <QWidget>

/// The least that a Qt window can be: the baseline of bench_launch.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1280, 820);
    window.show();
    return QApplication::exec();
}
