#pragma once

#include "play/interpreter/pacing.h"

namespace latchkey::interpreter {

/// Runs the sheet at each tick of a `wait`, and not after other commands. A click reaches the sheet over the
/// next two ticks.
class RealTimePacing final : public Pacing
{
public:
    [[nodiscard]] bool allowsWait(double seconds) const override;
    [[nodiscard]] std::optional<double> secondsUntilDue(const World &world) const override;

    void wait(Interpreter &game, const command::Wait &wait) const override;
    void beginAct(Interpreter &game, const command::Act &act) const override;
    void endCommand(Interpreter & /*game*/) const override {}

    void set(Interpreter &game, ThingId thing, PropertyId property, const Value &value) const override;
    void noteCreated(Interpreter &game, ThingId thing) const override;
    void noteDestroyed(Interpreter &game, ThingId thing) const override;
};

} // namespace latchkey::interpreter
