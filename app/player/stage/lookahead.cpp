#include "player/stage/lookahead.h"

#include "media/painting/qtgeometry.h"
#include "player/stage/drawingthread.h"
#include "playthrough/rehearsal.h"
#include "scene/frames.h"

#include <QDeadlineTimer>
#include <set>

namespace latchkey::player {

using namespace std::chrono_literals;

namespace {

/// Draws the pictures of outcomes, but never so many that the later would push the earlier out of the cache.
class Scout
{
public:
    Scout(const Art &art, const Story &story, const std::function<bool()> &stops)
        : m_art(art)
        , m_story(story)
        , m_stops(stops)
        , m_room(art.keptScreens() * Raster::bytesOf(art.screen()))
    {}

    void drawOutcome(const Outcome &outcome)
    {
        for (const Cue &cue : outcome.cues)
            drawCue(cue, {m_story, cue.scene ? *cue.scene : outcome.state});
        drawScene({m_story, outcome.state});
    }

    [[nodiscard]] bool goesOn() const { return m_room > 0 && !m_stops(); }

private:
    [[nodiscard]] const StoryPictures &pictures() const { return *m_art.pictures(); }

    void drawCue(const Cue &cue, const World &world)
    {
        if (const auto *still = std::get_if<cue::Still>(&cue.what); still && still->seconds > 0) {
            const Size size = viewSizeOf(world, pictures());
            for (const Pose::Frame &frame : still->picture.frames) {
                if (admitsBackdrop(frame.picture))
                    draw(backdropOf(frame.picture, size, pictures()), world);
            }
        }
        if (!cue.scene || !drawScene(world))
            return;
        if (const auto *line = std::get_if<cue::Line>(&cue.what);
            line && line->speaker && world.isInScene(line->speaker))
            drawPose(world, line->speaker, stanceOf(world, line->speaker, Stance::Activity::Talk).pose);
    }

    /// False if there is no room for it.
    bool drawScene(const World &world)
    {
        if (!admitsBackdrop(world.scenery(world.state().location, Scenery::Background)))
            return false;
        draw(backgroundOf(world, pictures()), world);
        for (const ThingId thing : world.drawn()) {
            const Thing &definition = world.definition(thing);
            if (definition.glyphs)
                std::ignore = pictures().picture(definition.glyphs->picture);
            if (definition.kind == ThingKind::Hitbox || definition.kind == ThingKind::Label)
                continue;
            drawThing(world, thing, pictureOf(world, thing));
            drawPose(world, thing, world.pose(thing));
            for (const Pose &pose : world.poses(thing)) {
                if (world.isWalker(thing) && isWalkersPose(pose.id))
                    drawPose(world, thing, &pose);
            }
        }
        for (const ThingId item : world.state().inventory) {
            if (goesOn())
                std::ignore = m_art.icon(iconOf(world, item));
        }
        return true;
    }

    void drawPose(const World &world, ThingId thing, const Pose *pose)
    {
        if (!pose)
            return;
        for (const Pose::Frame &frame : pose->frames)
            drawThing(world, thing, frame.picture);
    }

    void drawThing(const World &world, ThingId thing, const std::string &name)
    {
        if (goesOn())
            draw(spriteOf(world, thing, name, pictures()), world);
    }

    /// Decides without loading the picture. One screen's worth of the cache is left for the things.
    bool admitsBackdrop(const std::string &name)
    {
        if (std::ssize(m_backdrops) < m_art.keptScreens() - 1)
            m_backdrops.insert(name);
        return goesOn() && m_backdrops.contains(name);
    }

    void draw(const Sprite &sprite, const World &world)
    {
        const double scale = fitScale(toQt(viewSizeOf(world, pictures())), m_art.screen());
        const Figure figure = Figure::of(sprite, pictures());
        // Pixel art is drawn anew for each frame, so its pictures only need to be loaded.
        if (m_story.config.theme.pixelArt)
            return;
        const QTransform toDevice =
            Art::rasterTransform(sprite, figure.toStage * QTransform::fromScale(scale, scale));
        if (!m_art.canAfford(figure, toDevice) || !m_drawn.insert(Art::keyOf(sprite, toDevice)).second)
            return;
        m_room -= Raster::bytesOf(toDevice.mapRect(figure.bounds).toAlignedRect().size());
        if (m_room >= 0)
            std::ignore = m_art.raster(sprite, toDevice);
    }

    const Art &m_art;
    const Story &m_story;
    const std::function<bool()> &m_stops;
    qsizetype m_room; ///< In bytes.
    std::set<std::string> m_backdrops;
    std::set<QString> m_drawn;
};

} // namespace

void drawAhead(const Art &art, const Story &story, const Outcome &outcome, const std::function<bool()> &stops)
{
    Scout scout(art, story, stops);
    scout.drawOutcome(outcome);
    rehearse({story, outcome.state}, [&](const Outcome &next) {
        if (next.state != outcome.state
            || std::ranges::any_of(next.cues, [](const Cue &cue) { return cue.scene != nullptr; }))
            scout.drawOutcome(next);
        return scout.goesOn();
    });
}

LookAhead::LookAhead(Art &art)
    : m_art(art)
{
    // Not at once: what is on screen comes first, and a window that is being resized would waste the work.
    m_delay.setInterval(80ms);
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout([this] { start(); });
}

LookAhead::~LookAhead()
{
    m_stop.request_stop();
    m_drawing.waitForFinished();
}

void LookAhead::follow(const request::DrawAhead &wanted)
{
    if (m_wanted.outcome && m_wanted.outcome->state.location != wanted.outcome->state.location)
        m_art.pictures()->trim();
    m_wanted = wanted;
    m_delay.start();
}

void LookAhead::renew()
{
    m_stop.request_stop();
    // The first scene is drawn while the window opens.
    if (std::exchange(m_hasHadScreen, true))
        m_delay.start();
    else
        start();
}

void LookAhead::start()
{
    std::exchange(m_stop, {}).request_stop();
    if (!m_drawing.isFinished()) {
        m_delay.start();
    } else if (m_wanted.edition && !m_art.screen().isEmpty()) {
        m_drawing = drawOnAnotherThread([art = m_art, wanted = m_wanted, stop = m_stop.get_token()] {
            // Only slow steps, or thousands of things in reach, take that long.
            const QDeadlineTimer deadline(3s);
            drawAhead(art, wanted.edition->story, *wanted.outcome,
                      [&] { return stop.stop_requested() || deadline.hasExpired(); });
        });
    }
}

} // namespace latchkey::player
