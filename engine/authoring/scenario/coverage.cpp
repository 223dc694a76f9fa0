#include "scenario/coverage.h"

#include "scenario/tr.h"

#include <algorithm>

namespace latchkey {

using scenario::Tr;

namespace {

QString gapMessage(const Body &body)
{
    const QString name = QString::fromStdString(body.name);
    switch (body.kind) {
    case Body::Kind::Event:
        return Tr::tr("the event '%1' never runs").arg(name);
    case Body::Kind::Method:
        return Tr::tr("the method '%1' never runs").arg(name);
    case Body::Kind::Sheet:
        return Tr::tr("the sheet '%1' never runs").arg(name);
    case Body::Kind::Block:
        return Tr::tr("a block in '%1' never runs").arg(name);
    case Body::Kind::Choice:
        return Tr::tr("a choice in '%1' is never chosen").arg(name);
    case Body::Kind::Cutscene:
        break;
    }
    return Tr::tr("a cut-scene in '%1' never runs").arg(name);
}

/// A block and a cut-scene count as bodies, and a local variable's declaration is no action to its author.
bool countsAsAction(const Action &action)
{
    return !std::holds_alternative<action::RunBlock>(action.effect)
           && !std::holds_alternative<action::Cutscene>(action.effect)
           && !std::holds_alternative<action::ResetVariable>(action.effect);
}

} // namespace

void Coverage::add(const std::vector<TraceEntry> &trace)
{
    m_reached.insert(trace.begin(), trace.end());
}

Coverage::Report Coverage::report(const LoadedStory &story) const
{
    using enum TraceEntry::Kind;
    const Sources &sources = story.document.sources;
    Report report;
    const auto isGap = [this](Tally &tally, TraceEntry entry) {
        const bool reached = m_reached.contains(entry);
        ++tally.total;
        tally.reached += reached ? 1 : 0;
        return !reached;
    };
    for (const BodyId id : story.story.bodies.ids()) {
        const Body &body = story.story.bodies[id];
        if (isGap(report.bodies, {Entered, id, 0}))
            report.gaps.push_back({body.place, gapMessage(body)});
        for (std::uint32_t position = 0; position < body.actions.size(); ++position) {
            const Action &action = body.actions[position];
            const auto addGap = [&](const QString &message) {
                report.gaps.push_back(
                    {action.place, message.arg(sources.text(sources.nameAt(action.place)))});
            };
            const bool isSkipped = countsAsAction(action) && isGap(report.actions, {Ran, id, position});
            const bool neverFails = std::holds_alternative<action::Require>(action.effect)
                                    && isGap(report.failures, {Failed, id, position});
            if (isSkipped)
                addGap(Tr::tr("the action '%1' never runs"));
            else if (neverFails)
                addGap(Tr::tr("'%1' never fails"));
        }
    }
    std::ranges::stable_sort(report.gaps, {}, &Gap::place);
    return report;
}

} // namespace latchkey
