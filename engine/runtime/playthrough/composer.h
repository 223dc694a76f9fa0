#pragma once

#include "playthrough/controls/controls.h"
#include "playthrough/time/animator.h"

namespace latchkey::playthrough {

/// Fills a View from the game as it is shown. Its parts are composed separately, since most frames change
/// only the stage.
class Composer
{
public:
    Composer(View &view, const PicturesPtr &pictures, Stagecraft &stage, const Presenter &presenter,
             Animator &animator, Controls &controls)
        : m_view(view)
        , m_pictures(pictures)
        , m_stage(stage)
        , m_presenter(presenter)
        , m_animator(animator)
        , m_controls(controls)
    {}

    void setShowsMarkers(bool shows) { m_showsMarkers = shows; }

    /// The scene as the camera shows it, and the curtain.
    void composeStage();
    /// The parts that go with things as they move.
    void composeOverlays();
    /// All but the stage and the aim.
    void composePanels(std::uint64_t questionRound);

private:
    void placeHotspotsAndSpeech();

    View &m_view;
    const PicturesPtr &m_pictures;
    Stagecraft &m_stage;
    const Presenter &m_presenter;
    Animator &m_animator;
    Controls &m_controls;
    bool m_showsMarkers = false;
};

} // namespace latchkey::playthrough
