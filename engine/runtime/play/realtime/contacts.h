#pragma once

#include "play/realtime/realtimestate.h"

#include <utility>

namespace latchkey::interpreter {

/// The pairs of things that `collides` conditions have found touching in this turn.
class Contacts
{
public:
    /// Tells whether the contact is new: it was found neither in this turn nor in the last.
    bool add(const RealTimeState &state, const RealTimeState::Contact &contact)
    {
        return m_found.insert(contact).second && !state.contacts.contains(contact);
    }

    void endTurn(RealTimeState &state) { state.contacts = std::exchange(m_found, {}); }

private:
    std::set<RealTimeState::Contact> m_found;
};

} // namespace latchkey::interpreter
