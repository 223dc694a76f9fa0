#pragma once

#include "lint/checks.h"

#include <QRectF>

#include <optional>
#include <unordered_map>

namespace latchkey::linting {

/// Upper bounds on the sizes of a story's stages and things, as they are written.
class Extents
{
public:
    /// Stands for the size of a picture that cannot be read, so that its error causes no further warning.
    static constexpr QSizeF unknownSize{1e9, 1e9};

    Extents(const Story &story, const PictureSizes &pictures);

    /// The largest that the stage of \a location can become. Without a location, as for a character, it may
    /// be any stage.
    [[nodiscard]] QSizeF stageOf(LocationId location) const;
    /// A rectangle that holds \a thing. Nothing if a pose, an origin, an angle or a negative size may put a
    /// part of its picture left of its `x` or above its `y`.
    [[nodiscard]] std::optional<QRectF> outlineOf(const Thing &thing) const;

private:
    [[nodiscard]] QSizeF pictureSize(const std::string &name) const;

    const Story &m_story;
    const PictureSizes &m_pictures;
    QSizeF m_largestStage;
    /// The largest background that an action sets. The entry for no location is for actions that may set it
    /// anywhere.
    std::unordered_map<LocationId, QSizeF> m_laterBackgrounds;
};

} // namespace latchkey::linting
