#include "save/savetext.h"

#include "save/json/layout.h"
#include "save/json/outlinejson.h"
#include "save/portablegame.h"

namespace latchkey {

using namespace save;

namespace {

class Writer
{
public:
    explicit Writer(const PortableGame &game)
        : m_game(game)
    {}

    /// With the live keys among the others.
    [[nodiscard]] Json writeGame() const
    {
        Json game = write(m_game.rows);
        forEachRestField(m_game.rest,
                         [&](std::string_view name, const auto &field) { this->put(game, name, field); });
        return game;
    }

private:
    template <typename T>
    void put(Json &object, std::string_view name, const T &field) const
    {
        if constexpr (isInstanceOf<T, std::optional>) {
            if (field)
                put(object, name, *field);
        } else if (isInlined(name)) {
            object.update(write(field));
        } else {
            object[savedName(name)] = write(field);
        }
    }

    template <typename T>
    [[nodiscard]] Json write(const T &value) const
    {
        if constexpr (isInstanceOf<T, Index>) {
            return m_game.keyOf(value);
        } else if constexpr (std::is_same_v<T, Value> || std::is_same_v<T, double>) {
            return toJson(Value(value));
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            // Most readers of JSON keep only 53 bits of a number.
            return std::to_string(value);
        } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else if constexpr (Record<T>) {
            Json object = Json::object();
            forEachField(value,
                         [&](std::string_view name, const auto &field) { this->put(object, name, field); });
            return object;
        } else if constexpr (isInstanceOf<T, std::pair>) {
            Json entry = write(value.second);
            if (!isInlinedValue<typename T::second_type>)
                entry = {{"value", std::move(entry)}};
            entry["key"] = write(value.first);
            return entry;
        } else if constexpr (isKeyedByName<T>) {
            Json object = Json::object();
            for (const auto &[key, entry] : value)
                object[write(key).template get<std::string>()] = write(entry);
            return object;
        } else {
            Json array = Json::array();
            for (const auto &entry : value)
                array.push_back(write(entry));
            return array;
        }
    }

    [[nodiscard]] Json write(const decltype(State::scenery)::value_type &change) const
    {
        const auto [location, part] = change.first;
        return {{"location", write(location)},
                {"part", sceneryKeys[static_cast<std::size_t>(part)]},
                {"file", change.second}};
    }

    [[nodiscard]] Json write(const RealTimeState::Pointer &pointer) const
    {
        return {{"x", write(pointer.at.x)},       {"y", write(pointer.at.y)},
                {"phase", pointer.phase},         {"tapTime", pointer.tapTime.value_or(-1)},
                {"tapX", write(pointer.tapAt.x)}, {"tapY", write(pointer.tapAt.y)}};
    }

    const PortableGame &m_game;
};

Json takeLiveKeys(Json &game)
{
    Json live;
    for (const char *key : liveKeys) {
        live[key] = std::move(game[key]);
        game.erase(key);
    }
    return live;
}

Json gameAsJson(const World &world)
{
    Json game = Writer(detach(world, Things::All)).writeGame();
    Json blank = Writer(PortableGame()).writeGame();
    Json live = takeLiveKeys(game);
    game["live"] = live == takeLiveKeys(blank) ? Json::object() : std::move(live);
    return game;
}

} // namespace

std::string writeValueText(const Value &value)
{
    return toJson(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string writeSaveText(const World &world)
{
    const Story &story = world.story();
    Json save{{"latchkeySave", saveFormat}};
    Json &about = save["story"] = {
        {"id", story.config.id}, {"title", story.writtenTitle}, {"texts", toText(story.texts)}};
    for (const Location &location : story.locations)
        about["locations"].push_back(location.id);
    about["outline"] = toJson(*story.outline);
    save["game"] = gameAsJson(world);
    return save.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace latchkey
