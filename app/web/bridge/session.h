#pragma once

#include "playthrough/playthrough.h"
#include "scene/filetable.h"
#include "web/bridge/json.h"

namespace latchkey::web {

/// One story in one page or worker. Each call has a name and arguments in JSON, and may have bytes beside
/// them.
class Session
{
public:
    /// \a bytes are those of the call, and then of the answer.
    [[nodiscard]] Json call(const Json &arguments, std::string &bytes);

private:
    // Calls that need no game.
    Json openFiles(const Json &arguments, std::string &bytes);
    Json openStory(const Json &arguments, std::string &bytes);
    Json locate(const Json &arguments, std::string &bytes);
    Json currentScene(const Json &arguments, std::string &bytes);
    Json ownsSave(const Json &arguments, std::string &bytes);
    Json advise(const Json &arguments, std::string &bytes);

    // Calls that answer with a frame.
    Json begin(const Json &arguments, std::string &bytes);
    Json load(const Json &arguments, std::string &bytes);
    Json update(const Json &arguments, std::string &bytes);

    // Calls that do the work of a request, when the page has time for it.
    Json save(const Json &arguments, std::string &bytes);
    Json foresee(const Json &arguments, std::string &bytes);
    Json packHintGame(const Json &arguments, std::string &bytes);

    void start(const Json &arguments);
    [[nodiscard]] Json frame();
    /// Null for a request that the page has no use for.
    [[nodiscard]] Json forward(const Request &request);
    [[nodiscard]] Json write(const auto &value) const { return toJson(value, m_catalogue); }

    std::shared_ptr<const TabledPictures> m_pictures;
    EditionPtr m_edition;
    Message::Catalogue m_catalogue;
    std::unique_ptr<Playthrough> m_play;
    Adviser m_adviser;

    // The latest request of each kind.
    request::Autosave m_autosave;
    request::DrawAhead m_drawAhead;
    request::FindHint m_findHint;
};

} // namespace latchkey::web
