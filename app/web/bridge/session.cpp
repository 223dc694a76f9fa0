#include "web/bridge/session.h"

#include "model/bytes.h"
#include "model/overloaded.h"
#include "model/storybytes.h"
#include "playthrough/controls/verbs.h"
#include "playthrough/viewparts.h"
#include "save/savetext.h"
#include "save/thingkeys.h"
#include "web/bridge/foresight.h"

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

/// Calls \a visit with the name of each field, and that field of \a first and of \a second.
template <Record T>
void forEachFieldOfBoth(const T &first, T &second, auto visit)
{
    std::vector<std::string_view> names;
    forEachField(first, [&](std::string_view name, const auto &) { names.push_back(name); });
    auto name = names.begin();
    first.withFields([&](const auto &...ofFirst) {
        second.withFields([&](auto &...ofSecond) { (visit(*name++, ofFirst, ofSecond), ...); });
    });
}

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
        {"Steer", readInput<Steer>},
        {"Focus", readInput<Focus>},
        {"Activate", readInput<Activate>},
        {"SelectVerb", readInput<SelectVerb>},
        {"ApplyVerb", readInput<ApplyVerb>},
        {"Choose", readInput<Choose>},
        {"Answer", readInput<Answer>},
        {"StoryKey", readInput<input::StoryKey>},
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

} // namespace

JsonText Session::call(const Json &arguments, std::string &bytes)
{
    static const std::map<std::string, JsonText (Session::*)(const Json &, std::string &)> calls{
        {"openFiles", &Session::openFiles}, {"openStory", &Session::openStory},
        {"locate", &Session::locate},       {"currentScene", &Session::currentScene},
        {"ownsSave", &Session::ownsSave},   {"advise", &Session::advise},
        {"begin", &Session::begin},         {"load", &Session::load},
        {"update", &Session::update},       {"save", &Session::save},
        {"foresee", &Session::foresee},     {"packHintGame", &Session::packHintGame},
        {"rehearse", &Session::rehearse},   {"setReading", &Session::setReading},
        {"recall", &Session::recall},       {"currentKeys", &Session::currentKeys},
    };
    return (this->*calls.at(arguments["call"]))(arguments, bytes);
}

JsonText Session::openFiles(const Json & /*arguments*/, std::string &bytes)
{
    std::optional<FileTable> table = latchkey::bytes::unseal<FileTable>(std::exchange(bytes, {}));
    if (table)
        m_pictures = std::make_shared<const TabledPictures>(std::move(*table));
    return write(table.has_value());
}

JsonText Session::openStory(const Json &arguments, std::string &bytes)
{
    std::optional<Story> story = storyFromBytes(std::exchange(bytes, {}));
    if (!story)
        return {};
    const auto edition = std::make_shared<ExportedEdition>();
    edition->story = std::move(*story);
    edition->pictures = m_pictures;
    m_edition = edition;
    m_identity.reset();
    // The same messages have other words in another language.
    m_sentView.reset();
    m_catalogue = [texts = arguments["texts"]](const std::string &id) { return texts.value(id, id); };
    if (m_play)
        m_play->reload(m_edition, m_pictures);

    const Config &config = edition->story.config;
    return objectOf({{"title", write(config.title)},
                     {"author", write(config.author)},
                     {"hints", write(config.hints)},
                     {"hasHero", write(static_cast<bool>(config.hero))},
                     {"hasDragging", write(playthrough::hasThingsToDrag(edition->story))},
                     {"hasTitleScreen", write(config.theme.hasTitleScreen())},
                     {"theme", write(config.theme)},
                     {"verbs", write(playthrough::verbsToExplain(edition->story))}});
}

JsonText Session::setReading(const Json &arguments, std::string & /*bytes*/)
{
    fromJson(arguments, m_reading);
    if (m_play)
        m_play->handle(input::SetReading{m_reading});
    return {};
}

JsonText Session::recall(const Json &arguments, std::string & /*bytes*/)
{
    m_memory.clear();
    for (const Json &entry : arguments["entries"])
        fromJson(entry["text"], m_memory[entry["key"].get<std::string>()]);
    return {};
}

JsonText Session::locate(const Json &arguments, std::string & /*bytes*/)
{
    return write(m_pictures->table().find(arguments["name"].get<std::string>()));
}

JsonText Session::currentScene(const Json & /*arguments*/, std::string & /*bytes*/)
{
    return write(m_play ? m_play->view().scene
                        : playthrough::sceneAroundHero(newGame().world(), *m_pictures));
}

JsonText Session::currentKeys(const Json & /*arguments*/, std::string & /*bytes*/)
{
    return write(m_play ? m_play->view().keys : playthrough::keysOf(newGame().world()));
}

// One that is too damaged to tell counts as this story's, so that loading it can say what is wrong.
JsonText Session::ownsSave(const Json & /*arguments*/, std::string &bytes)
{
    const auto origin = readIdentity(std::exchange(bytes, {}));
    if (!m_identity)
        m_identity = StoryIdentity::of(m_edition->story);
    return write(!origin || origin->continuesAs(*m_identity));
}

void Session::start(const Json &arguments)
{
    m_play = std::make_unique<Playthrough>(m_edition, m_pictures,
                                           PlaythroughOptions{.seed = arguments["seed"],
                                                              .gestures = {.longPressSeconds = 0.6},
                                                              .reading = m_reading,
                                                              .memory = m_memory});
    // The page centres each thing's element on a point that hits it.
    m_play->handle(input::ShowMarkers());
}

JsonText Session::begin(const Json &arguments, std::string & /*bytes*/)
{
    if (m_play)
        m_play->restart();
    else
        start(arguments);
    m_sentView.reset();
    return objectOf(frame());
}

JsonText Session::load(const Json &arguments, std::string &bytes)
{
    const auto restored = readSaveText(*m_edition, std::exchange(bytes, {}));
    if (!restored)
        return objectOf({{"error", write(restored.error())}});
    if (m_play) {
        m_play->restore(restored->state);
    } else {
        start(arguments);
        std::ignore = m_play->takeRequests();
        m_play->resume(restored->state);
    }
    m_sentView.reset();
    return objectOf({{"frame", objectOf(frame())}, {"notes", write(restored->notes)}});
}

JsonText Session::update(const Json &arguments, std::string & /*bytes*/)
{
    if (const double seconds = arguments["seconds"]; seconds > 0)
        m_play->advance(seconds);
    m_play->undo(arguments.value("undo", 0U));
    const bool isTaken = arguments.contains("input") && m_play->handle(inputOf(arguments["input"]));
    JsonMembers answer = frame();
    answer.emplace_back("isTaken", write(isTaken));
    return objectOf(answer);
}

JsonText Session::takeViewChanges()
{
    const View &view = m_play->view();
    if (!m_sentView)
        return write(m_sentView.emplace(view));
    JsonMembers changes;
    forEachFieldOfBoth(view, *m_sentView, [&](std::string_view name, const auto &field, auto &sent) {
        if (field != sent)
            changes.emplace_back(name, write(sent = field));
    });
    return objectOf(changes);
}

JsonMembers Session::frame()
{
    std::vector<JsonText> requests;
    for (const Request &request : m_play->takeRequests()) {
        if (std::optional<JsonText> forwarded = forward(request))
            requests.push_back(std::move(*forwarded));
    }
    const Game &game = m_play->game();
    return {{"view", takeViewChanges()},
            {"requests", write(requests)},
            {"secondsUntilWake", write(m_play->secondsUntilWake())},
            {"locationId", write(game.story().locations[m_play->view().location].id)},
            {"canUndo", write(!game.history().empty())},
            {"ending", game.state().ended ? objectOf({{"isLost", write(game.world().isLost())},
                                                      {"lastWords", write(m_play->lastWords())}})
                                          : JsonText()}};
}

std::optional<JsonText> Session::forward(const Request &request)
{
    using namespace request;
    const auto typed = [this](const char *type, JsonMembers members = {}) {
        members.emplace_back("type", write(type));
        return std::optional(objectOf(members));
    };
    const auto membersOf = [this](const auto &record) {
        JsonMembers members;
        forEachField(record, [&](std::string_view name, const auto &field) {
            members.emplace_back(name, write(field));
        });
        return members;
    };
    return std::visit(Overloaded{
                          [&](const PlaySound &it) { return typed("PlaySound", membersOf(it)); },
                          [&](const PlayVoice &it) { return typed("PlayVoice", membersOf(it)); },
                          [&](const StopSounds &) { return typed("StopSounds"); },
                          [&](const StopVoice &) { return typed("StopVoice"); },
                          [&](const Log &it) { return typed("Log", membersOf(it)); },
                          [&](const OfferVerbs &it) { return typed("OfferVerbs", membersOf(it)); },
                          [&](const ShowHint &it) { return typed("ShowHint", membersOf(it)); },
                          [&](const RetractHint &) { return typed("RetractHint"); },
                          [&](const ShowEnding &) { return typed("ShowEnding"); },
                          [&](const Autosave &it) {
                              m_autosave = it;
                              return typed("Autosave", {{"countsAsCommand", write(it.countsAsCommand)},
                                                        {"ended", write(it.game.state->ended)}});
                          },
                          [&](const Remember &it) {
                              std::vector<JsonText> entries;
                              for (const auto &[key, text] : it.entries)
                                  entries.push_back(objectOf({{"key", write(key)}, {"text", write(text)}}));
                              return typed("Remember", {{"entries", write(entries)}});
                          },
                          [&](const DrawAhead &it) {
                              m_drawAhead = it;
                              return typed("DrawAhead");
                          },
                          [&](const FindHint &it) {
                              m_findHint = it;
                              return typed("FindHint", {{"search", write(it.search)}});
                          },
                          [](const ReportCommand &) { return std::optional<JsonText>(); },
                          [](const ReportChange &) { return std::optional<JsonText>(); },
                      },
                      request);
}

JsonText Session::save(const Json &arguments, std::string &bytes)
{
    const World world = arguments["isAutosave"] ? m_autosave.game.world() : m_play->game().world();
    bytes = writeSaveText(world);
    return write(world.name(world.state().location));
}

JsonText Session::foresee(const Json & /*arguments*/, std::string &bytes)
{
    bytes = latchkey::bytes::seal(m_drawAhead.outcome->state);
    return write(foreseeCues(m_drawAhead.edition->story, *m_drawAhead.outcome, *m_pictures));
}

JsonText Session::rehearse(const Json & /*arguments*/, std::string &bytes)
{
    const std::optional<State> state = latchkey::bytes::unseal<State>(std::exchange(bytes, {}));
    return write(state ? foreseeCommands({m_edition->story, *state}, *m_pictures) : Foresight());
}

JsonText Session::packHintGame(const Json & /*arguments*/, std::string &bytes)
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

JsonText Session::advise(const Json & /*arguments*/, std::string &bytes)
{
    const auto newestFirst =
        latchkey::bytes::unseal<std::vector<State>>(std::exchange(bytes, {})).value_or(std::vector<State>(1));
    Game game(m_edition);
    game.resume(newestFirst.back());
    for (const State &state : std::views::reverse(newestFirst))
        game.restore(state);
    const Advice advice =
        m_adviser.advise(game, m_pictures, {.seconds = 20, .bytes = std::size_t{256} << 20U});
    return objectOf({{"steps", write(advice.steps)}, {"undoSteps", write(advice.undoSteps)}});
}

} // namespace latchkey::web
