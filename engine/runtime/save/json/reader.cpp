#include "save/savetext.h"

#include "play/step.h"
#include "save/json/layout.h"
#include "save/json/outlinejson.h"
#include "save/portablegame.h"
#include "save/thingkeys.h"

#include <charconv>
#include <cmath>

namespace latchkey {

using namespace save;

namespace {

template <typename Container>
typename EntryOf<Container>::type blankEntry()
{
    if constexpr (Mapping<Container>)
        return {typename Container::key_type{}, typename Container::mapped_type{}};
    else
        return {};
}

class Reader
{
public:
    explicit Reader(const Field &game)
        : m_top(game)
    {}

    [[nodiscard]] PortableGame readGame()
    {
        read(m_top, m_game.rows);
        forEachRestField(m_game.rest,
                         [this](std::string_view name, auto &field) { this->take(m_top, name, field); });
        m_top["time"].check(std::isfinite(m_game.rest.time));
        m_top["scroll"].check(std::isfinite(m_game.rest.scroll.length()));
        checkCreatedThings();
        return std::move(m_game);
    }

private:
    template <typename T>
    void take(const Field &object, std::string_view name, T &field)
    {
        const std::string key = savedName(name);
        if constexpr (isInstanceOf<T, std::optional>) {
            if (object.has(key))
                read(object[key], field.emplace());
        } else if (isInlined(name)) {
            read(object, field);
        } else if (&object == &m_top && std::ranges::count(liveKeys, key) > 0) {
            if (object.has("live") && object["live"].has("pointer"))
                read(object["live"][key], field);
        } else if (isRequired(key) || object.has(key)) {
            read(object[key], field);
        }
    }

    template <typename T>
    void read(const Field &saved, T &value)
    {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(saved.whole(std::numeric_limits<std::int32_t>::max()));
        } else if constexpr (Record<T>) {
            forEachField(value, [&](std::string_view name, auto &field) { this->take(saved, name, field); });
        } else if constexpr (isInstanceOf<T, std::pair>) {
            read(saved["key"], value.first);
            read(isInlinedValue<typename T::second_type> ? saved : saved["value"], value.second);
        } else if constexpr (isKeyedByName<T>) {
            for (const Field &member : saved.members()) {
                if constexpr (std::is_same_v<typename T::key_type, std::string>)
                    read(member, value[member.name()]);
                else
                    read(member, value[m_game.add<Prototype>(member.name())]);
            }
        } else {
            for (const Field &element : saved.elements()) {
                typename EntryOf<T>::type entry = blankEntry<T>();
                read(element, entry);
                value.insert(value.end(), std::move(entry));
            }
        }
    }

    template <typename Row>
    void read(const Field &saved, Index<Row> &index)
    {
        index = m_game.add<Row>(saved.text());
    }

    static void read(const Field &saved, bool &flag) { flag = saved.flag(); }
    static void read(const Field &saved, std::string &text) { text = saved.text(); }
    static void read(const Field &saved, Value &value) { value = saved.value(); }

    static void read(const Field &saved, double &number)
    {
        number = isAmount(saved.name()) ? saved.amount() : saved.number();
        if (isFraction(saved.name()))
            number = std::min(number, 1.0);
    }

    static void read(const Field &saved, std::uint64_t &number)
    {
        const std::string digits = saved.text();
        const char *end = digits.data() + digits.size();
        const auto [stop, error] = std::from_chars(digits.data(), end, number);
        saved.check(stop == end && error == std::errc());
    }

    void read(const Field &saved, EntryOf<decltype(State::scenery)>::type &change)
    {
        const auto part = std::ranges::find(sceneryKeys, saved["part"].text()) - sceneryKeys.begin();
        if (saved["part"].check(part < std::ssize(sceneryKeys)))
            change.first.second = static_cast<Scenery>(part);
        read(saved["location"], change.first.first);
        change.second = saved["file"].text();
    }

    static void read(const Field &saved, RealTimeState::Pointer &pointer)
    {
        using Phase = RealTimeState::Pointer::Phase;
        const auto phase = static_cast<Phase>(saved["phase"].whole(static_cast<int>(Phase::DownOnControl)));
        const double tapTime = saved["tapTime"].number();
        pointer = {.at = {saved["x"].number(), saved["y"].number()},
                   .phase = phase,
                   .tapTime = tapTime >= 0 ? std::optional(tapTime) : std::nullopt,
                   .tapAt = {saved["tapX"].number(), saved["tapY"].number()}};
    }

    /// Their numbers become rows of the state, and so must ascend.
    void checkCreatedThings() const
    {
        std::size_t last = 0;
        for (const PortableGame::Thing &thing : m_game.rows.things) {
            if (!thing.prototype)
                continue;
            const std::size_t number = numberAfter(thing.key, '#');
            m_top["key"].check(number > last && number <= limits::createdInstances);
            last = number;
            m_top["location"].check(thing.location.has_value());
        }
    }

    const Field m_top;
    PortableGame m_game;
};

StoryIdentity identityIn(const Field &save)
{
    const Field story = save["story"];
    StoryIdentity identity{.id = story["id"].text(), .title = story["title"].text()};
    if (story.has("texts"))
        identity.texts = readSketch(story["texts"].text());
    for (const Field &id : story["locations"].elements())
        identity.addLocation(id.text());
    for (const Field &entry : save["game"]["things"].elements()) {
        if (!entry.has("prototype"))
            identity.addThing(entry["key"].text());
    }
    for (const Field &variable : save["game"]["variables"].members())
        identity.addVariable(variable.name());
    return identity;
}

tl::unexpected<Message> damaged(const std::string &key)
{
    return tl::unexpected(Message::tr("The save is damaged: '%1' is missing or wrong.").arg(excerptOf(key)));
}

} // namespace

std::optional<Value> readValueText(std::string_view text)
{
    const Json json = Json::parse(text, nullptr, false);
    Field::Damage damage;
    Value value = Field({}, json, damage).value();
    return damage ? std::nullopt : std::optional(std::move(value));
}

tl::expected<StoryIdentity, Message> readIdentity(std::string_view text)
{
    const Json json = Json::parse(text, nullptr, false);
    Field::Damage damage;
    StoryIdentity identity = identityIn({{}, json, damage});
    if (damage)
        return damaged(*damage);
    return identity;
}

tl::expected<Restored, Message> readSaveText(const Edition &edition, std::string_view text)
{
    const Json json = Json::parse(text, nullptr, false);
    const auto format = json.find("latchkeySave");
    const double version = format != json.end() && format->is_number() ? format->get<double>() : 0;
    if (version < 1)
        return tl::unexpected(Message::tr("This is not a Latchkey save."));
    if (version > saveFormat)
        return tl::unexpected(
            Message::tr("The save has the format %1, which needs a newer version of Latchkey.")
                .arg(Value(version).toText()));

    Field::Damage damage;
    const Field save({}, json, damage);
    const StoryIdentity origin = identityIn(save);
    if (!damage && !origin.continuesAs(StoryIdentity::of(edition.story)))
        return tl::unexpected(Message::tr("The save belongs to another story."));
    const std::string location = save["game"]["location"].text();
    if (!damage && std::ranges::count(edition.story.locations, location, &Location::id) == 0)
        return tl::unexpected(
            Message::tr("The game was saved in the location '%1', which the story no longer has.")
                .arg(excerptOf(location)));

    const Outline outline = version < 2 ? Outline() : readOutline(save["story"]["outline"]);
    const PortableGame game = Reader(save["game"]).readGame();
    if (damage)
        return damaged(*damage);
    return attach(game, edition, {version < 2 ? nullptr : &outline});
}

} // namespace latchkey
