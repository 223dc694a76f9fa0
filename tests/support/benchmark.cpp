#include "support/benchmark.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <limits>

namespace latchkey::test {

namespace {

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

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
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
