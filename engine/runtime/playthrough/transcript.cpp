#include "playthrough/transcript.h"

#include "model/overloaded.h"

namespace latchkey::playthrough {

void Transcript::record(const Cue &cue, const World &world)
{
    std::visit(Overloaded{
                   [this](const cue::Line &line) {
                       if (!line.isEcho)
                           add({line.speakerName, line.text}, static_cast<bool>(line.speaker));
                   },
                   [this](const cue::Still &still) { add({.text = still.caption}, still.seconds > 0); },
                   [&](const cue::Entered &entered) {
                       const Location &place = world.story().locations[entered.location];
                       // A mere id, such as "layout2", tells the player nothing.
                       if (const std::string name = world.name(entered.location);
                           name != place.id || !place.description.empty())
                           add({name, world.fill(place.description)});
                   },
                   [](const auto &) {},
               },
               cue.what);
}

void Transcript::note(Message text)
{
    add({.text = std::move(text), .isNote = true});
}

// A step that says a million things costs no more here than the log keeps.
void Transcript::add(LogEntry entry, bool isOnStage)
{
    if (entry.lead.empty() && entry.text.empty())
        return;
    entry.beginsTurn = std::exchange(m_isNewTurn, false);
    if (entry.beginsTurn || isOnStage)
        m_narration.clear();
    if (!isOnStage)
        m_narration.push_back(entry.lead.empty() ? entry.text : entry.lead + ": " + entry.text);
    m_pending.entries.push_back(std::move(entry));

    if (m_narration.size() > request::Log::keptEntries)
        m_narration.pop_front();
    if (m_pending.entries.size() > request::Log::keptEntries)
        m_pending.entries.pop_front();
}

void Transcript::flush(Requests &requests)
{
    if (m_pending.clears || !m_pending.entries.empty())
        requests.emplace_back(std::exchange(m_pending, {}));
}

} // namespace latchkey::playthrough
