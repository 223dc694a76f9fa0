#include "playthrough/composer.h"

#include "playthrough/viewparts.h"

namespace latchkey::playthrough {

void Composer::composeStage()
{
    const SharedWorld staged = m_stage.crowd.staged();
    const World world = staged.world();
    // A speaker who has finished stands still, though the words stay.
    const Cue *cue = m_presenter.awaitsClick() ? nullptr : m_presenter.runningCue();
    m_view.scene = m_animator.compose(world, *m_pictures, m_stage.crowd, cue, m_presenter.cueSeconds());
    m_view.stage = m_stage.camera.frame(m_view.scene, world, viewSizeOf(world, *m_pictures));
    m_controls.gestures().lift(m_view.scene);
    alignToPixels(m_view.scene, world.story());
    m_view.curtain = m_stage.curtain.compose(m_view.scene.size, *m_pictures);
}

void Composer::composeOverlays()
{
    placeHotspotsAndSpeech();
    m_controls.gestures().follow();
}

void Composer::composePanels(std::uint64_t questionRound)
{
    const World world = m_presenter.shown().world();
    const Affordances &affordances = m_controls.intent().affordances();

    m_view.location = world.state().location;
    m_view.isPresenting = m_presenter.isBusy();
    m_view.holdsUpPlay = m_presenter.holdsUpPlay();
    m_view.isInCutscene = m_presenter.isInCutscene();
    m_view.canAct = m_controls.intent().canAct();
    m_view.canWalk = world.canWalk() && !world.state().ended;

    placeHotspotsAndSpeech();
    m_view.choices.texts = m_view.holdsUpPlay ? std::vector<std::string>() : choicesOf(world);
    m_view.question.reset();
    if (const Question *question = m_view.holdsUpPlay ? nullptr : world.question())
        m_view.question = {world.fillInMenu(question->text), world.fillInMenu(question->value),
                           questionRound};
    m_view.keys = keysOf(world);
    m_view.inventory = inventoryOf(world);
    // A save of an earlier version may carry what this one never hands out.
    m_view.hasInventory = affordances.hasInventory() || !m_view.inventory.empty();
    m_view.verbs = verbsOf(world, affordances);
    m_view.music = loopOf(world, Scenery::Music);
    m_view.ambience = loopOf(world, Scenery::Ambience);
}

void Composer::placeHotspotsAndSpeech()
{
    const World world = m_presenter.shown().world();
    const Cue *cue = m_presenter.runningCue();
    const std::vector<View::Hotspot> earlier = std::exchange(m_view.hotspots, hotspotsOf(world, m_view));
    if (m_showsMarkers)
        addMarkers(m_view.hotspots, earlier, world, m_view.scene, *m_pictures);
    m_view.speech = cue ? speechOf(world, m_view.scene, *cue) : std::nullopt;
}

} // namespace latchkey::playthrough
