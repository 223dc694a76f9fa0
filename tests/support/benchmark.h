#pragma once

#include <QCoreApplication>

#include <functional>
#include <string>

namespace latchkey::test {

/// The shortest wall time of several runs, which a busy machine disturbs least.
double bestMilliseconds(int runs, const std::function<void()> &work);

/// The most memory that a process has held so far.
double peakMegabytes(qint64 process = QCoreApplication::applicationPid());
/// The memory that a process holds now, and shares with no other.
double privateMegabytes(qint64 process);

/// One row of the benchmark table.
struct Measurement
{
    std::string subject;
    double value = 0;
    std::string unit;
    std::string baseline; ///< What was measured for comparison, in the same run and unit.
    double baselineValue = 0;
    std::string aim;
    bool met = true;
};

/// Prints a row of the Markdown table that `scripts/benchmark` heads.
void report(const Measurement &measurement);

} // namespace latchkey::test
