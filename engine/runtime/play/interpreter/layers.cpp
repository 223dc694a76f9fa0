#include "play/interpreter/layers.h"

#include "model/maths.h"
#include "play/interpreter/interpreter.h"

namespace latchkey::interpreter {

void restack(Interpreter &game, ThingId thing, bool front)
{
    game.setProperty(thing, Property::z, (front ? 1 : -1) * (beyondAllWritten + ++game.state.restacks));
}

void setLayer(Interpreter &game, const action::SetLayer &action)
{
    const Value name = game.evaluator.evaluate(action.layer);
    const std::optional<std::size_t> layer = game.world().findLayer(name);
    if (!layer)
        return;
    LayerLook look = game.world().layerLook(name);
    if (action.visible)
        look.visible = game.evaluator.evaluate(*action.visible).isTrue();
    if (action.opacity)
        look.opacity = maths::clamp(game.evaluator.number(*action.opacity), 0, 1);
    game.state.layers[{game.state.location, *layer}] = look;
}

} // namespace latchkey::interpreter
