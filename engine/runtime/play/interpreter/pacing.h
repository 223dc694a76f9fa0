#pragma once

#include "play/command.h"
#include "play/world.h"

namespace latchkey::interpreter {

class Interpreter;

/// The strategy for how time passes. This base class implements turn-based stories, and RealTimePacing
/// overrides it for real-time ones.
class Pacing
{
public:
    virtual ~Pacing() = default;

    /// Whether one `wait` may be that long.
    [[nodiscard]] virtual bool allowsWait(double /*seconds*/) const { return true; }
    /// See latchkey::secondsUntilDue().
    [[nodiscard]] virtual std::optional<double> secondsUntilDue(const World &world) const;

    virtual void wait(Interpreter &game, const command::Wait &wait) const;
    virtual void beginAct(Interpreter & /*game*/, const command::Act & /*act*/) const {}
    /// After an act or a choice.
    virtual void endCommand(Interpreter &game) const;

    /// Performs a `set` of a property.
    virtual void set(Interpreter &game, ThingId thing, PropertyId property, const Value &value) const;
    virtual void noteCreated(Interpreter & /*game*/, ThingId /*thing*/) const {}
    virtual void noteDestroyed(Interpreter & /*game*/, ThingId /*thing*/) const {}
};

[[nodiscard]] const Pacing &pacingOf(const Story &story);

} // namespace latchkey::interpreter
