#pragma once

#include "model/story.h"

#include <QStringList>

namespace latchkey {

/// One text of a story, as one speaker may say it.
struct Utterance
{
    QString role; ///< As in Voices.
    QStringList wordings;
    QString ownVoice; ///< The file that its `say` names.
    Place place;      ///< The line is 0 for the config's replies.
    QString scene;    ///< The location, thing or event that it belongs to.
    QString prompt;   ///< What is said or chosen before it in the same list of actions.
};

/// In the order of files and lines, and so the same in each translation of \a story.
[[nodiscard]] std::vector<Utterance> utterancesOf(const Story &story);

} // namespace latchkey
