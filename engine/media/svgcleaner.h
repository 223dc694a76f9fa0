#pragma once

#include "media/refusal.h"

#include <QSize>
#include <QStringList>

#include <functional>

namespace latchkey::media {

struct CleanSvg
{
    QByteArray document;
    QStringList warnings;
    bool stretches = false; ///< Whether it fills its size even if that distorts it.
};

struct EmbeddedPicture
{
    QByteArray content; ///< In a format of pixels.
    QSize size;
};

/// Gives the picture that an `<image>` names, or the reason to leave it out.
using Embedder = std::function<Result<EmbeddedPicture>(const QString &address)>;

/// Rewrites an SVG or SVGZ so that Qt SVG, which would open any file named in it, finds nothing in it to
/// open and nothing without end. Throws Refusal.
[[nodiscard]] CleanSvg cleanSvg(const QByteArray &content, const Embedder &embed, Reading reading);

} // namespace latchkey::media
