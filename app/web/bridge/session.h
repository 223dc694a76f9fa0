#pragma once

#include "playthrough/playthrough.h"
#include "save/storyidentity.h"
#include "scene/filetable.h"
#include "web/bridge/json.h"

namespace latchkey::web {

/// One story in one page or worker. Each call has a name and arguments in JSON, and may have bytes beside
/// them.
class Session
{
public:
    /// \a bytes are those of the call, and then of the answer.
    [[nodiscard]] JsonText call(const Json &arguments, std::string &bytes);

private:
    // Calls that need no game.
    JsonText openFiles(const Json &arguments, std::string &bytes);
    JsonText openStory(const Json &arguments, std::string &bytes);
    JsonText setReading(const Json &arguments, std::string &bytes);
    JsonText recall(const Json &arguments, std::string &bytes);
    JsonText locate(const Json &arguments, std::string &bytes);
    JsonText currentScene(const Json &arguments, std::string &bytes);
    JsonText currentKeys(const Json &arguments, std::string &bytes);
    JsonText ownsSave(const Json &arguments, std::string &bytes);
    JsonText advise(const Json &arguments, std::string &bytes);
    JsonText rehearse(const Json &arguments, std::string &bytes);

    // Calls that answer with a frame.
    JsonText begin(const Json &arguments, std::string &bytes);
    JsonText load(const Json &arguments, std::string &bytes);
    JsonText update(const Json &arguments, std::string &bytes);

    // Calls that do the work of a request, when the page has time for it.
    JsonText save(const Json &arguments, std::string &bytes);
    JsonText foresee(const Json &arguments, std::string &bytes);
    JsonText packHintGame(const Json &arguments, std::string &bytes);

    /// The game as it would begin.
    [[nodiscard]] Game newGame() const { return Game(m_edition, 0, {}, {}, Memory(m_memory)); }
    void start(const Json &arguments);
    /// The fields of the view that differ from the last frame's.
    [[nodiscard]] JsonText takeViewChanges();
    [[nodiscard]] JsonMembers frame();
    /// Nothing for a request that the page has no use for.
    [[nodiscard]] std::optional<JsonText> forward(const Request &request);
    [[nodiscard]] JsonText write(const auto &value) const
    {
        std::string json;
        appendJson(json, value, m_catalogue);
        return {std::move(json)};
    }

    std::shared_ptr<const TabledPictures> m_pictures;
    EditionPtr m_edition;
    Message::Catalogue m_catalogue;
    Reading m_reading;
    Memory::Entries m_memory; ///< As it is stored, until a game has begun.
    std::unique_ptr<Playthrough> m_play;
    Adviser m_adviser;
    std::optional<StoryIdentity> m_identity; ///< Worked out when it is first needed.
    std::optional<View> m_sentView;

    // The latest request of each kind.
    request::Autosave m_autosave;
    request::DrawAhead m_drawAhead;
    request::FindHint m_findHint;
};

} // namespace latchkey::web
