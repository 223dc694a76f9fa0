#include "construct2/events/presence.h"

namespace latchkey::construct2 {

Presence::Presence(const Project &project)
    : m_project(project)
{
    for (const Layout &layout : project.layouts) {
        for (const LayoutLayer &layer : layout.layers) {
            for (const Instance &instance : layer.instances)
                m_layouts[instance.type].insert(&layout);
        }
    }
    for (int type = 0; type < std::ssize(project.types); ++type) {
        if (project.types[type].isGlobal || !project.types[type].behaviours.empty())
            m_dynamicTypes.insert(type);
    }
    for (const EventSheet &sheet : project.sheets)
        read(sheet.events);
}

bool Presence::isAlwaysBeside(int type, int other) const
{
    const auto isStatic = [this](int each) {
        return m_layouts.contains(each) && !m_dynamicTypes.contains(each);
    };
    return isStatic(type) && isStatic(other)
           && std::ranges::includes(m_layouts.at(type), m_layouts.at(other));
}

void Presence::read(const std::vector<Event> &events)
{
    for (const Event &event : events) {
        for (const Entry &action : event.actions) {
            const bool creates = action.name.endsWith(u".Spawn") || action.name.endsWith(u".CreateObject");
            if (creates && !action.parameters.empty()
                && action.parameters.front().kind == Parameter::Kind::Object)
                markDynamic(action.parameters.front().index);
            else if (action.name.endsWith(u".Destroy") && action.type >= 0)
                markDynamic(action.type);
        }
        read(event.children);
    }
}

void Presence::markDynamic(int type)
{
    m_dynamicTypes.insert(type);
    m_dynamicTypes.insert(m_project.types[type].members.begin(), m_project.types[type].members.end());
}

} // namespace latchkey::construct2
