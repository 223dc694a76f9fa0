#pragma once

#include "player/flow/affordances.h"
#include "player/flow/moment.h"
#include "player/flow/presenter.h"

namespace latchkey::player {

/// The command that the player is putting together, whether by mouse, touch or keys.
class Intent : public QObject
{
    Q_OBJECT

public:
    explicit Intent(Presenter &presenter);

    [[nodiscard]] const Moment &moment() const { return m_presenter.moment(); }
    [[nodiscard]] const Affordances &affordances() const { return m_affordances; }
    /// Not during speech, a cut-scene or a choice, nor after the ending.
    [[nodiscard]] bool canAct() const;
    [[nodiscard]] bool isWaiting() const { return m_presenter.holdsUpPlay(); }

    /// The verb that the next thing will get, if any.
    [[nodiscard]] VerbId verb() const { return m_verb; }
    /// The item that is about to be used with something, if any.
    [[nodiscard]] ThingId item() const { return m_item; }
    void arm(VerbId verb);
    void hold(ThingId item);
    void cancel() { arm({}); }

    /// A plain click, or Enter. \a thing may be none; \a point is on the stage.
    void activate(ThingId thing, std::optional<Point> point = {});
    void apply(VerbId verb, ThingId thing);

    /// What activating \a thing, which may be none, would mean.
    [[nodiscard]] QString describe(ThingId thing) const;

signals:
    void changed();
    void commanded(const latchkey::Command &command);
    /// A click cannot tell what the player wants of \a thing.
    void verbsWanted(latchkey::ThingId thing);

private:
    void followMoment();
    void send(const command::Act &act);
    [[nodiscard]] bool needsVerbMenu(ThingId thing) const;

    Presenter &m_presenter;
    StoryPtr m_story;
    LocationId m_location;
    Affordances m_affordances;
    VerbId m_verb;
    ThingId m_item;
};

} // namespace latchkey::player
