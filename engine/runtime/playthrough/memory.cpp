#include "playthrough/memory.h"

#include "save/savetext.h"

namespace latchkey {

namespace {

constexpr std::string_view variablePrefix = "variable/";
constexpr std::string_view checkpointPrefix = "checkpoint/";
constexpr std::size_t mostCheckpoints = 100;

} // namespace

Memory::Memory(const Entries &stored)
{
    for (const auto &[key, text] : stored) {
        if (key.starts_with(checkpointPrefix))
            m_checkpoints[key.substr(checkpointPrefix.size())] = std::make_shared<const std::string>(text);
        else if (std::optional<Value> value =
                     key.starts_with(variablePrefix) ? readValueText(text) : std::nullopt)
            m_variables[key.substr(variablePrefix.size())] = std::move(*value);
    }
}

void Memory::recall(const Story &story, State &state) const
{
    for (const VariableId id : story.variables.ids()) {
        const Variable &variable = story.variables[id];
        const auto known = variable.persistent ? m_variables.find(variable.key) : m_variables.end();
        if (known != m_variables.end() && known->second.type() == variable.initial.type())
            state.variables[id] = known->second;
    }
}

void Memory::note(const World &world)
{
    for (const VariableId id : world.story().variables.ids()) {
        const Variable &variable = world.story().variables[id];
        if (!variable.persistent)
            continue;
        const Value &value = world.state().variables[id];
        const auto known = m_variables.find(variable.key);
        const bool isKnown = known != m_variables.end() && known->second.type() == value.type();
        if (value != (isKnown ? known->second : variable.initial)) {
            m_variables[variable.key] = value;
            m_changedVariables.insert(variable.key);
        }
    }
}

const std::string *Memory::checkpoint(const std::string &slot) const
{
    const auto found = m_checkpoints.find(slot);
    return found == m_checkpoints.end() ? nullptr : found->second.get();
}

void Memory::setCheckpoint(const std::string &slot, std::string save)
{
    if (m_checkpoints.size() >= mostCheckpoints && !m_checkpoints.contains(slot))
        return;
    m_checkpoints[slot] = std::make_shared<const std::string>(std::move(save));
    m_changedCheckpoints.insert(slot);
}

Memory::Entries Memory::takeChanges()
{
    Entries changes;
    for (const std::string &key : std::exchange(m_changedVariables, {}))
        changes[std::string(variablePrefix) + key] = writeValueText(m_variables[key]);
    for (const std::string &slot : std::exchange(m_changedCheckpoints, {}))
        changes[std::string(checkpointPrefix) + slot] = *m_checkpoints[slot];
    return changes;
}

} // namespace latchkey
