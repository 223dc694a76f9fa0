#pragma once

#include "media/painting/storypictures.h"
#include "scene/filetable.h"

#include <QJsonObject>

namespace latchkey::webexport {

/// A picture as images that any browser can show, with all that its own format could do drawn into them.
struct WebPicture
{
    FileTable::Picture hits;
    QJsonObject layout; ///< A PictureFile of app/web/src/manifest.ts, without the addresses.
    QByteArray image;   ///< Its first frame, as WebP.
    /// The part that moves, once for each cell. There are several, so that a browser can decode them as it
    /// goes.
    QList<QByteArray> sheets;
    bool isCoarse = false; ///< It has too many frames to store them at their own size.
};

/// A picture of shapes is drawn with \a magnification pixels for each of its own, as far as the limits of
/// browsers allow. Any thread may call it.
[[nodiscard]] Result<WebPicture> convertPicture(const std::shared_ptr<const Files> &files,
                                                const QString &path, double magnification,
                                                bool isPixelArt = false);

} // namespace latchkey::webexport
