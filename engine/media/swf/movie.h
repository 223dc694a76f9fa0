#pragma once

#include "media/refusal.h"
#include "media/swf/morph.h"
#include "media/swf/text.h"
#include "media/swf/timeline.h"

#include <QStringList>

#include <unordered_map>

namespace latchkey::media::swf {

using Character = std::variant<SharedShape, Morph, Text, Timeline>;

/// All that an SWF file has to show.
struct Movie
{
    int version = 0;
    QSize stageSize;
    QTransform toStage; ///< From the main timeline's twips to pixels.
    qreal frameRate = 0;
    std::optional<QColor> background;
    Timeline main;
    std::unordered_map<int, Character> characters;
    QStringList warnings;

    [[nodiscard]] const Character *character(int id) const;
};

/// Throws Refusal.
[[nodiscard]] Movie readMovie(const QByteArray &content, Reading reading);

} // namespace latchkey::media::swf
