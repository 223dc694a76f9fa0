#pragma once

#include "model/story.h"
#include "play/command.h"
#include "play/outcome.h"

#include <span>

namespace latchkey {

/// A key that the story listens for.
struct StoryKey
{
    std::string name;
    std::string label; ///< Empty if the story gives none.
};

/// Answers questions about a game. It borrows the story and the state, so it is cheap to make and must not
/// outlive them.
class World
{
public:
    World(const Story &story, const State &state)
        : m_story(story)
        , m_state(state)
    {}

    [[nodiscard]] const Story &story() const { return m_story; }
    [[nodiscard]] const State &state() const { return m_state; }

    /// For an instance made during play, its prototype's model.
    [[nodiscard]] const Thing &definition(ThingId thing) const;
    /// An instance made during play is "prototype#N".
    [[nodiscard]] std::string id(ThingId thing) const;
    [[nodiscard]] PrototypeId prototype(ThingId thing) const;
    /// Absent for a thing that is in every scene. For a walker, where it is now.
    [[nodiscard]] LocationId home(ThingId thing) const;
    [[nodiscard]] bool has(ThingId thing, Flag flag) const { return m_state.flags[thing].has(flag); }
    [[nodiscard]] const Value &property(ThingId thing, PropertyId property) const;
    [[nodiscard]] double number(ThingId thing, PropertyId id) const { return property(thing, id).toNumber(); }
    [[nodiscard]] Point position(ThingId thing) const
    {
        return {number(thing, Property::x), number(thing, Property::y)};
    }
    [[nodiscard]] BodyId eventFor(ThingId thing, VerbId verb) const;
    [[nodiscard]] bool canBeTaken(ThingId thing) const;
    [[nodiscard]] bool canBeDragged(ThingId thing) const;
    [[nodiscard]] Attachment attachment(ThingId thing) const;
    /// All that moves with \a carrier, also by way of other things. With \a turning, all that turns with it.
    [[nodiscard]] std::vector<ThingId> ridersOf(ThingId carrier, bool turning = false) const;
    /// Whether the current hero or another one has it.
    [[nodiscard]] bool isHeld(ThingId thing) const { return has(thing, Flag::Carried) || holderOf(thing); }
    /// The walker who has \a item, unless that is the current hero.
    [[nodiscard]] ThingId holderOf(ThingId item) const;
    /// Whether the game has ended with an ending that is marked as a loss.
    [[nodiscard]] bool isLost() const;

    /// Absent in a story without one.
    [[nodiscard]] ThingId hero() const { return m_state.hero ? m_state.hero : m_story.config.hero; }
    /// Whether there is a hero, and the current location is no close-up.
    [[nodiscard]] bool canWalk() const
    {
        return m_story.config.hero && m_story.locations[m_state.location].hasFloors;
    }
    /// It is safe to pass an absent id.
    [[nodiscard]] bool isWalker(ThingId thing) const
    {
        return m_story.things.contains(thing) && m_story.things[thing].walker;
    }
    /// For a thing that is no walker, the defaults.
    [[nodiscard]] Walker walker(ThingId thing) const { return definition(thing).walker.value_or(Walker()); }
    [[nodiscard]] State::Whereabouts whereabouts(ThingId walker) const;
    /// Whom \a walker follows, if anyone. The current hero follows nobody.
    [[nodiscard]] ThingId leaderOf(ThingId walker) const;

    [[nodiscard]] bool isInScene(ThingId thing) const;
    [[nodiscard]] bool isInReach(ThingId thing) const
    {
        return has(thing, Flag::Carried) || isInScene(thing);
    }
    /// The things in the scene, from the bottom to the top. Decor is left out, and so is a label that cannot
    /// be dragged.
    [[nodiscard]] std::vector<ThingId> scene() const;
    /// The visible labels of the current location, other than buttons and checkboxes.
    [[nodiscard]] std::vector<ThingId> labels() const;
    /// All that is drawn, bottom first: the scene, the decor, the labels and the controls.
    [[nodiscard]] std::vector<ThingId> drawn() const;
    /// Sorts \a things as they would be drawn in \a location, bottom first. They must come in the order of
    /// thingsHere().
    void stack(std::vector<ThingId> &things, LocationId location) const;
    /// The index of the layer of \a location on which \a thing is drawn. Nothing if it has no layers.
    [[nodiscard]] std::optional<std::size_t> layerOf(ThingId thing, LocationId location) const;
    /// Of the layer that \a thing is on in the current location.
    [[nodiscard]] LayerLook layerLookOf(ThingId thing) const;
    /// How far \a thing scrolls in \a location, as a multiple of the distance that the camera moves.
    [[nodiscard]] double parallaxOf(ThingId thing, LocationId location) const;
    /// How far `scroll` has shifted \a thing to the left and up.
    [[nodiscard]] Point scrollOf(ThingId thing) const;
    /// Every thing that lies in the current location, visible or not.
    [[nodiscard]] std::vector<ThingId> thingsHere() const;
    /// Those that are carried or lie in the current location, visible or not.
    [[nodiscard]] std::vector<ThingId> presentInstances(PrototypeId prototype) const;
    /// Groups \a things into stacks by their prototypes' `equal`. The stacks are ordered by their first
    /// members.
    [[nodiscard]] std::vector<std::vector<ThingId>> stacks(const std::vector<ThingId> &things) const;
    /// What the innermost open menu offers. A question offers nothing.
    [[nodiscard]] std::vector<const Choice *> choices() const;
    /// Null unless the innermost open menu is one.
    [[nodiscard]] const Question *question() const;
    /// The answer to the open question that the tidied \a text leads to.
    [[nodiscard]] const Choice &answerTo(std::string_view text) const;
    /// Whether a menu is open that has nothing left to offer, and so must close.
    [[nodiscard]] bool isMenuSpent() const
    {
        return !m_state.menus.empty() && !question() && choices().empty();
    }
    /// Those of the current location's triggers, in the order of the sheets.
    [[nodiscard]] std::vector<StoryKey> keys() const;
    /// Whether no group around \a block, which may be absent, keeps it from running.
    [[nodiscard]] bool isInActiveGroups(BlockId block) const;

    /// Falls back on the id.
    [[nodiscard]] std::string name(ThingId thing) const;
    [[nodiscard]] std::string name(LocationId location) const;
    [[nodiscard]] const Text &descriptionText(ThingId thing) const;
    [[nodiscard]] std::string labelText(ThingId label) const;
    [[nodiscard]] std::string choiceText(const Choice &choice) const { return fillInMenu(choice.text); }
    [[nodiscard]] const std::string &scenery(LocationId location, Scenery part) const;
    /// Null if the thing has no pose of that id.
    [[nodiscard]] const Pose *pose(ThingId thing, const std::string &id) const;
    /// These are null if the thing has no pose just now.
    [[nodiscard]] const Pose *pose(ThingId thing) const;
    [[nodiscard]] const Pose::Frame *frame(ThingId thing) const;
    /// The thing's own, or its prototype's.
    [[nodiscard]] std::span<const Pose> poses(ThingId thing) const;
    /// The frames a second at which its pose plays.
    [[nodiscard]] double pace(ThingId thing) const;

    /// Finds a layer of the current location by its id, ignoring case, or by its number, which is clamped.
    [[nodiscard]] std::optional<std::size_t> findLayer(const Value &name) const;
    /// A layer that does not exist has the default look, which hides nothing.
    [[nodiscard]] LayerLook layerLook(const Value &name) const;
    [[nodiscard]] LayerLook layerLook(LocationId location, std::size_t layer) const;
    /// The looping sound that plays as \a part if the location has none of its own. The newest loop is the
    /// music, and the one before it is the ambience.
    [[nodiscard]] const State::Sound *loop(Scenery part) const;

    /// The value of a variable or a state, or a verb, in the player's language.
    [[nodiscard]] std::string translated(const std::string &text) const;

    /// These do not advance the game's random state. A text that exceeds the size limit comes out empty.
    [[nodiscard]] std::string fill(const Text &text, ThingId self = {}) const;
    /// With the `self` of the innermost open menu.
    [[nodiscard]] std::string fillInMenu(const Text &text) const;
    [[nodiscard]] Value evaluate(const Expression &expression, ThingId self = {}) const;

    /// Why \a command cannot be played, if it cannot.
    [[nodiscard]] std::optional<Refusal> refusalOf(const Command &command) const;

private:
    [[nodiscard]] const State::Created *created(ThingId thing) const;
    [[nodiscard]] bool isHere(ThingId thing) const;
    [[nodiscard]] bool isShown(ThingId thing) const;

    const Story &m_story;
    const State &m_state;
};

} // namespace latchkey
