#pragma once

#include <QByteArray>
#include <QRectF>

namespace latchkey::media::swf {

/// An SWF file, inflated, with its header read.
struct Container
{
    int version = 0;
    QRectF stage; ///< In twips.
    qreal frameRate = 0;
    QByteArray tags;
};

/// Throws Refusal.
[[nodiscard]] Container openContainer(const QByteArray &content);

} // namespace latchkey::media::swf
