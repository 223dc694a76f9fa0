#pragma once

#include "media/files/diskfile.h"
#include "media/files/files.h"

#include <QJsonObject>
#include <QMap>

namespace latchkey::construct2 {

/// A story that was made from a Construct 2 export, still in memory.
struct Imported
{
    QMap<QString, QByteArray> files; ///< By path, with story.xml.
    QJsonObject census;
    QMap<QString, int> unsupported; ///< The number of uses of each unsupported feature.
    QStringList faults;             ///< A sentence for each file that is missing or cannot be read.
};

/// Fails only if \a files does not hold a readable export. Unsupported features are marked with comments in
/// the story, and listed in `unsupported`.
[[nodiscard]] Result<Imported> importExport(const Files &files);

/// Writes into \a folder, which must be new or empty unless forced. A failure leaves such a folder empty.
[[nodiscard]] Result<void> writeStory(const Imported &story, const QString &folder,
                                      Overwrite overwrite = Overwrite::Refuse);

} // namespace latchkey::construct2
