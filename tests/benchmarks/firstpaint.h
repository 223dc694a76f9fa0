#pragma once

#include "support/benchmark.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <cstdio>

namespace latchkey::test {

/// Shows \a window, and prints a line once \a canvas in it has been painted. A second later, when its work in
/// the background is done, prints the most megabytes that the program has held.
inline int reportFirstPaint(QWidget &window, QWidget &canvas)
{
    struct Watcher : QObject
    {
        bool eventFilter(QObject *watched, QEvent *event) override
        {
            if (event->type() != QEvent::Paint)
                return false;
            watched->removeEventFilter(this);
            const auto tell = [] {
                std::puts("painted");
                std::fflush(stdout);
                QTimer::singleShot(1000, qApp, &QCoreApplication::quit);
            };
            QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
            return false;
        }
    } watcher;
    canvas.installEventFilter(&watcher);
    window.show();
    const int status = QApplication::exec();
    std::printf("%f\n", peakMegabytes());
    return status;
}

} // namespace latchkey::test
