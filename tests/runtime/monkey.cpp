#include "runtime/monkey.h"

#include "model/answers.h"
#include "model/overloaded.h"
#include "model/storybytes.h"
#include "playthrough/playthrough.h"
#include "save/savetext.h"
#include "scene/hittest.h"

#include <random>

namespace latchkey::test {

namespace {

struct CompiledEdition final : Edition
{
    [[nodiscard]] std::optional<std::string> findFile(const std::string &name) const override { return name; }
};

/// Each name gives a triangle of its own size. Some move, and some are missing.
class Triangles final : public Pictures
{
public:
    [[nodiscard]] std::optional<Shape> shape(const std::string &name) const override
    {
        const std::uint32_t hash = Digest().add(name).value();
        if (name.empty() || hash % 7 == 0)
            return std::nullopt;
        const Size size{400.0 + hash % 500, 300.0 + hash % 400};
        return Shape{size, Rect::of(size), 3, hash % 3 == 0 ? std::nullopt : std::optional<int>(hash % 2)};
    }

    [[nodiscard]] std::optional<Size> size(const std::string &name) const override
    {
        const std::optional<Shape> found = shape(name);
        return found ? std::optional(found->size) : std::nullopt;
    }

    [[nodiscard]] double frameSeconds(const std::string & /*name*/, int /*frame*/) const override
    {
        return 0.1;
    }

    [[nodiscard]] Mask ink(const Sprite &sprite, const PixelBox &clip) const override
    {
        Polygon corners = sprite.bounds.corners();
        corners.erase(corners.begin() + sprite.frame % 4);
        for (Point &corner : corners)
            corner = sprite.toStage.map(corner);
        return {corners, clip};
    }
};

class Monkey
{
public:
    Monkey(const EditionPtr &edition, std::uint64_t seed)
        : m_edition(edition)
        , m_random(seed)
        , m_play(edition, m_pictures, {.seed = seed})
    {}

    MonkeyReport run(int steps)
    {
        for (int step = 0; step < steps && m_report.fault.empty(); ++step) {
            act();
            for (const Request &request : m_play.takeRequests())
                answer(request);
            checkView();
        }
        m_report.digest = m_digest.add(writeSaveText(m_play.game().world())).value();
        return m_report;
    }

private:
    std::size_t below(std::size_t count) { return m_random() % std::max<std::size_t>(count, 1); }
    bool oneIn(std::size_t count) { return below(count) == 0; }

    /// Mostly one that is in reach, and sometimes one that does not exist.
    ThingId anyThing()
    {
        const View &view = m_play.view();
        if (!view.inventory.empty() && oneIn(3))
            return view.inventory[below(view.inventory.size())].item;
        if (!view.hotspots.empty() && !oneIn(10))
            return view.hotspots[below(view.hotspots.size())].thing;
        return oneIn(2) ? ThingId{} : ThingId::at(below(m_edition->story.things.size() + 5));
    }

    VerbId anyVerb() { return VerbId::at(below(m_edition->story.verbs.size() + 2)); }

    input::PointerPlace anyPlace()
    {
        const Point anywhere{static_cast<double>(below(1200)) - 100, static_cast<double>(below(900)) - 100};
        const Point point = pointOn(m_play.view().scene, *m_pictures, anyThing()).value_or(anywhere);
        return {point, point, oneIn(20) ? 0.0 : 1.5, oneIn(4) ? std::optional(below(4)) : std::nullopt};
    }

    void useThePointer()
    {
        const input::PointerPlace from = anyPlace();
        const auto button = static_cast<input::Button>(oneIn(4) ? below(4) : 0);
        m_play.handle(input::PointerPressed{from, button, oneIn(4), oneIn(8), oneIn(20)});
        const input::PointerPlace to = oneIn(3) ? anyPlace() : from;
        m_play.handle(input::PointerMoved{oneIn(20) ? std::nullopt : std::optional(to)});
        // Otherwise the button stays down through whatever comes next.
        if (!oneIn(6))
            m_play.handle(input::PointerReleased{to, button});
    }

    std::string anyText()
    {
        constexpr std::array texts{"", " ", "1", "again", "H\u00C9RON.", "${name}\n<b>"};
        return oneIn(10) ? std::string(2 * limits::typedCharacters, 'x') : texts[below(texts.size())];
    }

    /// Mostly one of the story's.
    input::StoryKey anyStoryKey()
    {
        const std::vector<View::Key> &keys = m_play.view().keys;
        return {keys.empty() || oneIn(10) ? "tab" : keys[below(keys.size())].name, oneIn(2)};
    }

    Input anyOtherInput()
    {
        constexpr std::string_view keys = "\x1b\nVLTUWOCKD123Z";
        if (m_play.view().question && oneIn(3))
            return input::Answer{anyText()};
        if (!m_play.view().keys.empty() && oneIn(4))
            return anyStoryKey();
        const std::array<Input, 17> inputs{
            input::Answer{anyText()},
            anyStoryKey(),
            input::Steer{{static_cast<double>(below(3)) - 1, static_cast<double>(below(3)) - 1}},
            input::PointerReleased{anyPlace()},
            input::Key{keys[below(keys.size())]},
            input::Focus{anyThing(), oneIn(2)},
            input::Activate{anyThing()},
            input::SelectVerb{anyVerb()},
            input::ApplyVerb{anyVerb(), anyThing()},
            input::Choose{below(4)},
            input::PassTurn(),
            input::EndCue(),
            input::Skip(),
            input::ShowMarkers{oneIn(4)},
            input::Pause{oneIn(5)},
            input::SetReading{{.speed = oneIn(2) ? 0.5 : 1.5, .waitsForClick = oneIn(4)}},
            input::VoiceBegan{2}};
        return inputs[below(inputs.size())];
    }

    void interfere()
    {
        switch (below(5)) {
        case 0:
            m_play.undo(below(3));
            break;
        case 1:
            m_play.restart();
            break;
        case 2:
            m_play.handle(input::AskForHint());
            break;
        case 3:
            expect(m_play.reload(m_edition, m_pictures).empty(), "a reload drops nothing");
            break;
        default:
            saveAndLoad();
        }
    }

    void saveAndLoad()
    {
        const State state = m_play.game().state();
        const auto loaded = readSaveText(*m_edition, writeSaveText(m_play.game().world()));
        expect(loaded && loaded->notes.empty() && loaded->state == state, "a save loads whole");
        expect(carryOver(m_edition->story, state, *m_edition).state == state, "a game is carried over whole");
        m_play.restore(state);
    }

    void act()
    {
        const std::size_t roll = below(100);
        if (roll < 35)
            useThePointer();
        else if (roll < 70)
            m_play.handle(anyOtherInput());
        else if (roll < 85)
            m_play.advance(m_play.secondsUntilWake().value_or(0));
        else if (roll < 97)
            m_play.advance(static_cast<double>(below(3000)) / 1000);
        else
            interfere();
    }

    void answer(const Request &request)
    {
        m_digest.add(static_cast<std::uint32_t>(request.index()));
        std::visit(
            Overloaded{
                [this](const request::Log &log) {
                    for (const LogEntry &entry : log.entries)
                        m_digest.add(entry.lead).add(entry.text.toText());
                },
                [this](const request::FindHint &wanted) {
                    // The search is cut short by a count, since the clock would make two runs differ.
                    int polls = 0;
                    const Budget budget{.bytes = 1U << 20U, .isCancelled = [&] { return ++polls > 30; }};
                    m_play.handle(
                        input::HintFound{wanted.search, Adviser().advise(*wanted.game, m_pictures, budget)});
                },
                [this](const request::ReportCommand &played) {
                    m_report.commands += std::holds_alternative<command::Wait>(played.command) ? 0 : 1;
                },
                [this](const request::Remember &remember) {
                    for (const auto &[key, text] : remember.entries)
                        m_digest.add(key).add(text);
                },
                [this](const request::ShowEnding &) {
                    expect(m_play.game().state().ended, "only an ended game shows its ending");
                },
                [](const auto &) {},
            },
            request);
    }

    [[nodiscard]] bool isZone(ThingId thing) const
    {
        return m_edition->story.things.contains(thing)
               && m_edition->story.things[thing].kind == ThingKind::Zone;
    }

    void checkView()
    {
        const View &view = m_play.view();
        const std::optional<double> wake = m_play.secondsUntilWake();
        expect(!wake || *wake >= 0, "the next wake is not in the past");
        expect(!view.aim.item || std::ranges::count(view.inventory, view.aim.item, &View::Slot::item) == 1
                   || m_play.game().world().has(view.aim.item, Flag::Carried)
                   || (view.aim.verb == Verb::dragTo && view.scene.find(view.aim.item)),
               "a held item is carried, or taken up from the scene");
        expect(!view.aim.isDragging || view.aim.item, "a drag holds an item");
        expect(!view.holdsUpPlay || view.choices.texts.empty(), "choices wait for the speech before them");
        expect(!view.question || (!view.canAct && view.choices.texts.empty()), "a question stands alone");
        expect(view.isPresenting || (!view.speech && !view.isInCutscene), "speech ends with its step");
        for (const View::Hotspot &hotspot : view.hotspots)
            expect(view.scene.find(hotspot.thing) || isZone(hotspot.thing), "each hotspot is in the scene");
        if (!view.isPresenting) {
            // A walker who is still on its way may be stacked otherwise, and so may what is dragged.
            const auto shown = view.scene.sprites | std::views::transform(&Sprite::thing);
            const std::vector<ThingId> drawn = m_play.game().world().drawn();
            expect(m_edition->story.walkers.empty() && !view.aim.isDragging
                       ? std::ranges::equal(shown, drawn)
                       : std::ranges::is_permutation(shown, drawn),
                   "the view catches up with the game");
        }

        m_digest.add(view.aim.sentence.toText()).add(view.speech ? view.speech->text : std::string());
        for (const Sprite &sprite : view.scene.sprites)
            m_digest.add(sprite.picture).add(sprite.lettering.text).add(Value(sprite.box().x).toText());
    }

    void expect(bool holds, const char *rule)
    {
        if (!holds && m_report.fault.empty())
            m_report.fault = rule;
    }

    const EditionPtr m_edition;
    const PicturesPtr m_pictures = std::make_shared<Triangles>();
    std::mt19937_64 m_random;
    Playthrough m_play;
    Digest m_digest;
    MonkeyReport m_report;
};

} // namespace

EditionPtr editionFromBytes(std::string_view bytes)
{
    std::optional<Story> story = storyFromBytes(bytes);
    if (!story)
        return nullptr;
    const auto edition = std::make_shared<CompiledEdition>();
    edition->story = std::move(*story);
    return edition;
}

MonkeyReport runMonkey(const EditionPtr &edition, std::uint64_t seed, int steps)
{
    return Monkey(edition, seed).run(steps);
}

} // namespace latchkey::test
