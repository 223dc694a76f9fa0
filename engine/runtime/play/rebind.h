#pragma once

#include <utility>

namespace latchkey {

/// Gives a variable another value until the end of the scope.
template <typename T>
class Rebind
{
public:
    Rebind(T &variable, T value)
        : m_variable(variable)
        , m_previous(std::exchange(variable, std::move(value)))
    {}
    ~Rebind() { m_variable = std::move(m_previous); }
    Rebind(const Rebind &) = delete;
    Rebind &operator=(const Rebind &) = delete;

private:
    T &m_variable;
    T m_previous;
};

} // namespace latchkey
