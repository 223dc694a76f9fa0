#include "web/bridge/session.h"

#include "model/bytes.h"
#include "model/overloaded.h"
#include "model/storybytes.h"
#include "playthrough/controls/verbs.h"
#include "playthrough/rehearsal.h"
#include "save/savetext.h"
#include "save/thingkeys.h"
#include "scene/frames.h"

#include <chrono>

namespace latchkey::web {

namespace {

struct ExportedEdition final : Edition
{
    std::shared_ptr<const TabledPictures> pictures;

    [[nodiscard]] std::optional<std::string> findFile(const std::string &name) const override
    {
        if (pictures->table().find(name))
            return name;
        const auto lastPart = [](const std::string &path) {
            return std::string(save::lastParts(FileTable::keyOf(path), 1));
        };
        std::vector<std::string> namesakes;
        for (const FileTable::File &file : pictures->table().files) {
            if (lastPart(file.path) == lastPart(name))
                namesakes.push_back(file.path);
        }
        return namesakes.size() == 1 ? std::optional(namesakes.front()) : std::nullopt;
    }
};

template <typename Kind>
Input readInput(const Json &json)
{
    Kind input;
    fromJson(json, input);
    return input;
}

/// Its sentences are in the player's language already.
Input readHint(const Json &json)
{
    input::HintFound found{json["search"], {.undoSteps = json["undoSteps"]}};
    for (const Json &step : json["steps"])
        found.advice.steps.emplace_back(step.get<std::string>());
    return found;
}

Input inputOf(const Json &json)
{
    using namespace input;
    static const std::map<std::string, Input (*)(const Json &)> readers{
        {"PointerMoved", readInput<PointerMoved>},
        {"PointerPressed", readInput<PointerPressed>},
        {"PointerReleased", readInput<PointerReleased>},
        {"Key", readInput<Key>},
        {"Focus", readInput<Focus>},
        {"Activate", readInput<Activate>},
        {"SelectVerb", readInput<SelectVerb>},
        {"ApplyVerb", readInput<ApplyVerb>},
        {"Choose", readInput<Choose>},
        {"PassTurn", readInput<PassTurn>},
        {"EndCue", readInput<EndCue>},
        {"Skip", readInput<Skip>},
        {"Pause", readInput<Pause>},
        {"AskForHint", readInput<AskForHint>},
        {"HintFound", readHint},
        {"VoiceBegan", readInput<VoiceBegan>},
    };
    return readers.at(json["type"])(json);
}

void addPictures(std::set<std::string> &names, const World &world)
{
    names.insert(world.scenery(world.state().location, Scenery::Background));
    for (const ThingId thing : world.drawn()) {
        names.insert(pictureOf(world, thing));
        for (const Pose *pose : {world.pose(thing), stanceOf(world, thing, Stance::Activity::Talk).pose}) {
            for (const Pose::Frame &frame : pose ? std::span(pose->frames) : std::span<const Pose::Frame>())
                names.insert(frame.picture);
        }
    }
    for (const ThingId item : world.state().inventory)
        names.insert(iconOf(world, item));
}

void addPictures(std::set<std::string> &names, const Story &story, const Outcome &outcome)
{
    for (const Cue &cue : outcome.cues) {
        if (cue.scene)
            addPictures(names, {story, *cue.scene});
        if (const auto *still = std::get_if<cue::Still>(&cue.what)) {
            for (const Pose::Frame &frame : still->picture.frames)
                names.insert(frame.picture);
        }
    }
    addPictures(names, {story, outcome.state});
}

} // namespace

Json Session::call(const Json &arguments, std::string &bytes)
{
    static const std::map<std::string, Json (Session::*)(const Json &, std::string &)> calls{
        {"openFiles", &Session::openFiles}, {"openStory", &Session::openStory},
        {"locate", &Session::locate},       {"currentScene", &Session::currentScene},
        {"ownsSave", &Session::ownsSave},   {"advise", &Session::advise},
        {"begin", &Session::begin},         {"load", &Session::load},
        {"update", &Session::update},       {"save", &Session::save},
        {"foresee", &Session::foresee},     {"packHintGame", &Session::packHintGame},
    };
    return (this->*calls.at(arguments["call"]))(arguments, bytes);
}

Json Session::openFiles(const Json & /*arguments*/, std::string &bytes)
{
    std::optional<FileTable> table = latchkey::bytes::unseal<FileTable>(std::exchange(bytes, {}));
    if (table)
        m_pictures = std::make_shared<const TabledPictures>(std::move(*table));
    return table.has_value();
}

Json Session::openStory(const Json &arguments, std::string &bytes)
{
    std::optional<Story> story = storyFromBytes(std::exchange(bytes, {}));
    if (!story)
        return {};
    const auto edition = std::make_shared<ExportedEdition>();
    edition->story = std::move(*story);
    edition->pictures = m_pictures;
    m_edition = edition;
    m_catalogue = [texts = arguments["texts"]](const std::string &id) { return texts.value(id, id); };
    if (m_play)
        m_play->reload(m_edition, m_pictures);

    const Config &config = edition->story.config;
    Json verbs;
    for (const playthrough::CommonVerb &verb : playthrough::commonVerbs())
        verbs.push_back(write(verb.entry));
    return {{"title", config.title},
            {"author", config.author},
            {"hints", config.hints},
            {"theme", write(config.theme)},
            {"verbs", verbs}};
}

Json Session::locate(const Json &arguments, std::string & /*bytes*/)
{
    return write(m_pictures->table().find(arguments["name"].get<std::string>()));
}

Json Session::currentScene(const Json & /*arguments*/, std::string & /*bytes*/)
{
    return write(m_play ? m_play->view().scene : sceneOf(Game(m_edition).world(), *m_pictures));
}

// One that is too damaged to tell counts as this story's, so that loading it can say what is wrong.
Json Session::ownsSave(const Json & /*arguments*/, std::string &bytes)
{
    const auto origin = readIdentity(std::exchange(bytes, {}));
    return !origin || origin->continuesAs(StoryIdentity::of(m_edition->story));
}

void Session::start(const Json &arguments)
{
    m_play = std::make_unique<Playthrough>(
        m_edition, m_pictures,
        PlaythroughOptions{.seed = arguments["seed"], .gestures = {.longPressSeconds = 0.6}});
    // The page centres each thing's element on a point that hits it.
    m_play->handle(input::ShowMarkers());
}

Json Session::begin(const Json &arguments, std::string & /*bytes*/)
{
    if (m_play)
        m_play->restart();
    else
        start(arguments);
    return frame();
}

Json Session::load(const Json &arguments, std::string &bytes)
{
    const auto restored = readSaveText(*m_edition, std::exchange(bytes, {}));
    if (!restored)
        return {{"error", write(restored.error())}};
    if (m_play) {
        m_play->restore(restored->state);
    } else {
        start(arguments);
        std::ignore = m_play->takeRequests();
        m_play->resume(restored->state);
    }
    return {{"frame", frame()}, {"notes", write(restored->notes)}};
}

Json Session::update(const Json &arguments, std::string & /*bytes*/)
{
    if (const double seconds = arguments["seconds"]; seconds > 0)
        m_play->advance(seconds);
    m_play->undo(arguments.value("undo", 0U));
    const bool isTaken = arguments.contains("input") && m_play->handle(inputOf(arguments["input"]));
    Json answer = frame();
    answer["isTaken"] = isTaken;
    return answer;
}

Json Session::frame()
{
    Json requests = Json::array();
    for (const Request &request : m_play->takeRequests()) {
        if (Json forwarded = forward(request); !forwarded.is_null())
            requests.push_back(std::move(forwarded));
    }
    const Game &game = m_play->game();
    return {{"view", write(m_play->view())},
            {"requests", std::move(requests)},
            {"secondsUntilWake", write(m_play->secondsUntilWake())},
            {"locationId", game.story().locations[m_play->view().location].id},
            {"canUndo", !game.history().empty()},
            {"ending", game.state().ended ? Json{{"isLost", game.world().isLost()},
                                                 {"lastWords", write(m_play->lastWords())}}
                                          : Json()}};
}

Json Session::forward(const Request &request)
{
    using namespace request;
    const auto typed = [](const char *type, Json fields = Json::object()) {
        fields["type"] = type;
        return fields;
    };
    return std::visit(Overloaded{
                          [&](const PlaySound &it) { return typed("PlaySound", write(it)); },
                          [&](const PlayVoice &it) { return typed("PlayVoice", write(it)); },
                          [&](const StopSounds &) { return typed("StopSounds"); },
                          [&](const StopVoice &) { return typed("StopVoice"); },
                          [&](const Log &it) { return typed("Log", write(it)); },
                          [&](const OfferVerbs &it) { return typed("OfferVerbs", write(it)); },
                          [&](const ShowHint &it) { return typed("ShowHint", write(it)); },
                          [&](const RetractHint &) { return typed("RetractHint"); },
                          [&](const ShowEnding &) { return typed("ShowEnding"); },
                          [&](const Autosave &it) {
                              m_autosave = it;
                              return typed("Autosave", {{"countsAsCommand", it.countsAsCommand},
                                                        {"ended", it.game.state->ended}});
                          },
                          [&](const DrawAhead &it) {
                              m_drawAhead = it;
                              return typed("DrawAhead");
                          },
                          [&](const FindHint &it) {
                              m_findHint = it;
                              return typed("FindHint", {{"search", it.search}});
                          },
                          [](const ReportCommand &) { return Json(); },
                          [](const ReportChange &) { return Json(); },
                      },
                      request);
}

Json Session::save(const Json &arguments, std::string &bytes)
{
    const World world = arguments["isAutosave"] ? m_autosave.game.world() : m_play->game().world();
    bytes = writeSaveText(world);
    return world.name(world.state().location);
}

Json Session::foresee(const Json & /*arguments*/, std::string & /*bytes*/)
{
    // This runs on the page's own thread, and must not hold up a click.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    const Story &story = m_drawAhead.edition->story;
    const State &state = m_drawAhead.outcome->state;
    std::set<std::string> names;
    addPictures(names, story, *m_drawAhead.outcome);
    rehearse({story, state}, [&](const Outcome &next) {
        if (next.state != state
            || std::ranges::any_of(next.cues, [](const Cue &cue) { return cue.scene != nullptr; }))
            addPictures(names, story, next);
        return std::chrono::steady_clock::now() < deadline;
    });
    return write(names);
}

Json Session::packHintGame(const Json & /*arguments*/, std::string &bytes)
{
    // A lost game is traced back only so far, since each state is sent whole.
    constexpr std::size_t mostStates = 500;
    Game game = *m_findHint.game;
    std::vector<State> newestFirst{game.state()};
    while (newestFirst.size() < mostStates && game.undo())
        newestFirst.push_back(game.state());
    bytes = latchkey::bytes::seal(newestFirst);
    return {};
}

Json Session::advise(const Json & /*arguments*/, std::string &bytes)
{
    const auto newestFirst =
        latchkey::bytes::unseal<std::vector<State>>(std::exchange(bytes, {})).value_or(std::vector<State>(1));
    Game game(m_edition);
    game.resume(newestFirst.back());
    for (const State &state : std::views::reverse(newestFirst))
        game.restore(state);
    const Advice advice =
        m_adviser.advise(game, m_pictures, {.seconds = 20, .bytes = std::size_t{256} << 20U});
    return {{"steps", write(advice.steps)}, {"undoSteps", advice.undoSteps}};
}

} // namespace latchkey::web
