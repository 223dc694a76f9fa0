#pragma once

#include "play/realtime/deferredinstances.h"
#include "play/world.h"

#include <functional>

namespace latchkey {

/// Turns references into things, at one point of a running step.
class Scope
{
public:
    struct Loop
    {
        std::string_view name;
        Place place;
        double index = 0;
        bool stopped = false;
    };

    explicit Scope(World world, Bindings bindings = {})
        : world(world)
        , bindings(std::move(bindings))
    {}

    /// Every thing that \a ref means.
    [[nodiscard]] std::vector<ThingId> all(const ThingRef &ref) const;
    /// The single thing that an expression reads. If \a ref means several, it is the one at `position`,
    /// modulo their number. It may be absent.
    [[nodiscard]] ThingId one(const ThingRef &ref) const;
    /// Whether \a ref can mean \a thing. A prototype matches all its instances, picked or not.
    [[nodiscard]] bool matches(const ThingRef &ref, ThingId thing) const;
    /// The instances that picking starts from.
    [[nodiscard]] std::vector<ThingId> present(PrototypeId prototype) const;
    /// The first carried item that matches, if any.
    [[nodiscard]] ThingId carried(const ThingRef &ref) const;

    /// Notes that the running action has passed a limit. Only the first call counts.
    void refuse(Refusal::Cause cause);

    World world;
    Bindings bindings;
    std::vector<Loop> loops; ///< The innermost last.
    /// The index, among its picked things, of the one that the action is working on.
    std::size_t position = 0;

    DeferredInstances deferred;
    BodyId body;                    ///< Of the running action.
    Place place;                    ///< Likewise.
    std::optional<Refusal> overrun; ///< Set once a limit has been passed.
    std::vector<Value> arguments;   ///< Of the running function.
    Value returned;                 ///< The result of the last function call.
    /// Runs a function. It is empty where evaluation must not change the game.
    std::function<void(const std::string &name, std::vector<Value> arguments)> call;
};

} // namespace latchkey
