#include "model/maths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace latchkey::maths {

namespace {

/// A double-double: the unevaluated sum of two doubles, which carries about 106 bits.
struct Wide
{
    double high = 0;
    double low = 0;

    /// Knuth's exact sum.
    static Wide sum(double a, double b)
    {
        const double rounded = a + b;
        const double ofB = rounded - a;
        return {rounded, (a - (rounded - ofB)) + (b - ofB)};
    }

    /// Dekker's exact product.
    static Wide product(double a, double b)
    {
        const auto upperHalf = [](double number) {
            const double spread = number * 134'217'729;
            return spread - (spread - number);
        };
        const double upperA = upperHalf(a);
        const double upperB = upperHalf(b);
        const double lowerA = a - upperA;
        const double lowerB = b - upperB;
        return {a * b, upperA * upperB - a * b + upperA * lowerB + lowerA * upperB + lowerA * lowerB};
    }

    Wide operator-() const { return {-high, -low}; }
    Wide operator-(Wide other) const { return *this + -other; }

    Wide operator+(Wide other) const
    {
        const Wide upper = sum(high, other.high);
        const Wide lower = sum(low, other.low);
        const Wide partial = sum(upper.high, upper.low + lower.high);
        return sum(partial.high, partial.low + lower.low);
    }

    Wide operator*(Wide other) const
    {
        const Wide upper = product(high, other.high);
        return sum(upper.high, upper.low + (high * other.low + low * other.high));
    }

    Wide operator/(Wide other) const
    {
        const double estimate = high / other.high;
        return sum(estimate, (*this - other * Wide{estimate}).high / other.high);
    }
};

constexpr Wide halfPi{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
constexpr double restOfHalfPi = -0x1.f1976b7ed8fbcp-110;
constexpr Wide ln2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// Sums a series, of which \a next gives the term after the Nth, until the terms no longer count.
Wide series(Wide term, auto next)
{
    Wide total = term;
    for (double index = 1; std::abs(term.high) > std::abs(total.high) * 0x1p-75; ++index) {
        term = next(term, index);
        total = total + term;
    }
    return total;
}

/// x + s x^3 / 3 + s^2 x^5 / 5 + ..., which is atanh if \a sign is 1, and atan if it is -1.
Wide oddSeries(Wide x, double sign)
{
    const Wide factor = x * x * Wide{sign};
    return series(x, [&](Wide /*term*/, double index) {
        x = x * factor;
        return x / Wide{2 * index + 1};
    });
}

/// The sine of \a radians plus so many quarter turns.
double shiftedSine(double radians, int quarterTurns)
{
    // Past this, a double has no bits left for a fraction of a turn.
    constexpr double largest = 0x1p52;
    if (!std::isfinite(radians))
        return std::numeric_limits<double>::quiet_NaN();
    if (std::abs(radians) > largest)
        radians = std::fmod(radians, 2 * std::numbers::pi);

    const double turns = std::round(radians / halfPi.high);
    const Wide angle = Wide{radians} - Wide::product(turns, halfPi.high) - Wide::product(turns, halfPi.low)
                       - Wide{turns * restOfHalfPi};
    const int quadrant = (static_cast<int>(std::fmod(turns, 4)) + 4 + quarterTurns) % 4;
    const bool isCosine = quadrant % 2 == 1;
    const Wide factor = -(angle * angle);
    const Wide value = series(isCosine ? Wide{1} : angle, [&](Wide term, double index) {
        return term * factor / Wide{2 * index * (2 * index + (isCosine ? -1 : 1))};
    });
    return quadrant < 2 ? value.high : -value.high;
}

Wide wideLog(double number)
{
    int exponent = 0;
    double mantissa = std::frexp(number, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    return oddSeries(Wide::sum(mantissa, -1) / Wide::sum(mantissa, 1), 1) * Wide{2}
           + ln2 * Wide{static_cast<double>(exponent)};
}

bool isOrdinary(double number)
{
    return std::isfinite(number) && number != 0;
}

} // namespace

double sin(double radians)
{
    return radians == 0 ? radians : shiftedSine(radians, 0);
}

double cos(double radians)
{
    return radians == 0 ? 1 : shiftedSine(radians, 1);
}

// Here and below, the C standard fixes the results for zeros, infinities and NaN.
double atan2(double y, double x)
{
    if (!isOrdinary(y) || !isOrdinary(x))
        return std::atan2(y, x);
    const double larger = std::max(std::abs(x), std::abs(y));
    const int scale = -std::ilogb(larger);
    const Wide ratio =
        Wide{std::ldexp(std::min(std::abs(x), std::abs(y)), scale)} / Wide{std::ldexp(larger, scale)};

    Wide angle = ratio.high > std::numbers::sqrt2 - 1
                     ? halfPi * Wide{0.5} + oddSeries((ratio - Wide{1}) / (ratio + Wide{1}), -1)
                     : oddSeries(ratio, -1);
    if (std::abs(y) > std::abs(x))
        angle = halfPi - angle;
    if (x < 0)
        angle = halfPi * Wide{2} - angle;
    return std::copysign(angle.high, y);
}

double log(double number)
{
    return isOrdinary(number) && number > 0 ? wideLog(number).high : std::log(number);
}

double pow(double base, double exponent)
{
    if (!isOrdinary(base) || !isOrdinary(exponent) || std::abs(base) == 1
        || (base < 0 && exponent != std::floor(exponent)))
        return std::pow(base, exponent);
    if (exponent == 2)
        return base * base;

    constexpr double beyondRange = 800;
    const double sign = base < 0 && std::fmod(exponent, 2) != 0 ? -1 : 1;
    const Wide logarithm = wideLog(std::abs(base));
    if (const double rough = logarithm.high * exponent; std::abs(rough) > beyondRange)
        return sign * (rough > 0 ? std::numeric_limits<double>::infinity() : 0);

    const Wide power = logarithm * Wide{exponent};
    const double doublings = std::round(power.high / ln2.high);
    const Wide rest = power - ln2 * Wide{doublings};
    const Wide value = series({1}, [&](Wide term, double index) { return term * rest / Wide{index}; });
    return sign * std::ldexp(value.high, static_cast<int>(doublings));
}

} // namespace latchkey::maths
