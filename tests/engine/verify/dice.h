#pragma once

#include <QStringList>

#include <random>

namespace latchkey::test {

/// The random choices of a story's generator. A seed gives the same ones on every platform.
class Dice
{
public:
    explicit Dice(std::uint64_t seed)
        : m_random(seed)
    {}

    int below(qsizetype bound) { return static_cast<int>(m_random() % bound); }
    bool chance(int oneIn) { return below(oneIn) == 0; }
    QString any(const QStringList &options) { return options[below(options.size())]; }

private:
    std::mt19937_64 m_random;
};

} // namespace latchkey::test
