#include "editor/preview/tracepanel.h"

#include "console/commandtext.h"
#include "editor/preview/recording.h"
#include "editor/project/captions.h"
#include "format/messagetext.h"
#include "play/refusaltext.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

constexpr int mostCommands = 50;
constexpr int mostEntries = 50;

/// Sheets run after each command, and only what they do is of interest.
bool isWorthShowing(const Story &story, const TraceEntry &entry)
{
    const Body &body = story.bodies[entry.body];
    if (entry.kind == TraceEntry::Kind::Entered)
        return body.kind == Body::Kind::Event || body.kind == Body::Kind::Method;
    const auto &effect = body.actions[entry.position].effect;
    return !std::holds_alternative<action::RunBlock>(effect)
           && !std::holds_alternative<action::Include>(effect)
           && !std::holds_alternative<action::ResetVariable>(effect);
}

} // namespace

TracePanel::TracePanel(Project &project, const PlayWidget &player, QWidget *parent)
    : ReportList(tr("Trace"), parent)
    , m_project(project)
{
    connect(&player, &PlayWidget::commandPlayed, this,
            [this, &player](const Command &command, const latchkey::State &before, const Outcome &outcome) {
                note(player.story(), command, before, outcome);
            });
}

void TracePanel::note(const StoryPtr &story, const Command &command, const latchkey::State &before,
                      const Outcome &outcome)
{
    // A real-time story waits sixty times a second.
    if (std::holds_alternative<command::Wait>(command) && outcome.cues.empty() && !outcome.refusal)
        return;
    const World world(story->story, before);
    const auto *walk = std::get_if<command::Walk>(&command);
    const bool isMereWalk = walk && !outcome.zone && !outcome.refusal;
    // The arrow keys give many walks, which would push all else out of the list.
    if (std::exchange(m_endsWithWalk, isMereWalk) && isMereWalk)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    QTreeWidgetItem *line = walk ? add(u"walk"_s, spellCommand(world, rounded(*walk)))
                                 : add(u"play"_s, spellCommand(world, command));
    if (outcome.zone)
        add(u"zone"_s, tr("Stepped into %1").arg(QString::fromStdString(world.id(outcome.zone))), {}, line);
    if (outcome.refusal)
        add(u"error"_s, translated(explain(world, *outcome.refusal)), {}, line);
    for (const TraceEntry &entry : outcome.trace) {
        if (line->childCount() == mostEntries) {
            add({}, tr("More actions ran."), {}, line);
            break;
        }
        if (isWorthShowing(story->story, entry))
            addEntry(story, entry, line);
    }
    if (topLevelItemCount() > mostCommands)
        delete takeTopLevelItem(0);
    scrollToBottom();
}

void TracePanel::addEntry(const StoryPtr &story, const TraceEntry &entry, QTreeWidgetItem *command)
{
    const Body &body = story->story.bodies[entry.body];
    const bool isEntered = entry.kind == TraceEntry::Kind::Entered;
    const Span span =
        spanAt(story->document.sources, isEntered ? body.place : body.actions[entry.position].place);
    const Address address = addressAt(story->document, span.file, span.begin);
    const QString caption = address.isEmpty() ? QString::fromStdString(body.name)
                                              : captionOf({address.last(), nodeAt(story->document, address)});
    const auto select = [this, address] { m_project.select(address); };
    if (entry.kind != TraceEntry::Kind::Failed) {
        add(isEntered ? u"event"_s : u"check"_s, caption, select, command);
        return;
    }
    delete command->takeChild(command->childCount() - 1);
    add(u"error"_s, tr("Stopped here: %1").arg(caption), select, command);
}

} // namespace latchkey::editor
