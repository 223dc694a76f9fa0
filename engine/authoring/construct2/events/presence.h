#pragma once

#include "construct2/read/project.h"

#include <map>
#include <set>

namespace latchkey::construct2 {

/// Where the instances of each type are, as far as can be told before the game runs.
class Presence
{
public:
    explicit Presence(const Project &project);

    /// Whether there is surely an instance of \a type wherever there is one of \a other.
    [[nodiscard]] bool isAlwaysBeside(int type, int other) const;

private:
    void read(const std::vector<Event> &events);
    void markDynamic(int type);

    const Project &m_project;
    std::map<int, std::set<const Layout *>> m_layouts;
    /// The types that are global, have behaviours, or are created or destroyed.
    std::set<int> m_dynamicTypes;
};

} // namespace latchkey::construct2
