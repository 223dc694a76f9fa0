#include "support/benchmark.h"

#include "support/paths.h"

#include <QRegularExpression>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <limits>

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

double megabytesIn(const QString &path, const QString &field)
{
    const auto match =
        QRegularExpression(field + uR"(:\s*(\d+) kB)"_s).match(QString::fromUtf8(readFile(path)));
    if (!match.hasMatch())
        qFatal("The process of %s has ended.", qPrintable(path));
    return match.captured(1).toDouble() / 1024;
}

std::string quantity(double value, const std::string &unit)
{
    return value >= 100 ? fmt::format("{:.0f} {}", value, unit) : fmt::format("{:.3g} {}", value, unit);
}

} // namespace

double bestMilliseconds(int runs, const std::function<void()> &work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count());
    }
    return best;
}

double peakMegabytes(qint64 process)
{
    return megabytesIn(u"/proc/%1/status"_s.arg(process), u"VmHWM"_s);
}

double privateMegabytes(qint64 process)
{
    const QString path = u"/proc/%1/smaps_rollup"_s.arg(process);
    return megabytesIn(path, u"Private_Clean"_s) + megabytesIn(path, u"Private_Dirty"_s);
}

void report(const Measurement &measurement)
{
    fmt::print("| {} | {} | {}: {} | {}{} |\n", measurement.subject,
               quantity(measurement.value, measurement.unit), measurement.baseline,
               quantity(measurement.baselineValue, measurement.unit), measurement.aim,
               measurement.met ? "" : " **missed**");
    std::fflush(stdout);
}

} // namespace latchkey::test
