#pragma once

#include "export/contents.h"

#include <QImage>
#include <QJsonObject>

namespace latchkey {

/// A story converted for the browser player, before it is written in one of its forms.
struct WebSite
{
    QString title;
    QString language;
    QJsonObject manifest;            ///< A Manifest of app/web/src/manifest.ts.
    QMap<QString, QByteArray> files; ///< By their paths, which are made from their contents.
    QImage icon;
    QStringList warnings;
};

/// Is told how many of the story's pictures and sounds are converted, and how many there are. It may be
/// called on any thread, and returns false to stop the work.
using ExportProgress = std::function<bool(qsizetype done, qsizetype all)>;

/// Converts \a story, which must have no errors. It draws pictures, and so needs a QGuiApplication.
[[nodiscard]] Result<WebSite> buildSite(const LoadedStory &story, const StoryContents &contents,
                                        const ExportProgress &progress);

namespace webexport {

/// The folder of a site that holds WebSite::files.
inline constexpr QLatin1StringView filesFolder("files");

/// One of the files that are installed with the program.
[[nodiscard]] Result<QByteArray> readPart(const QString &name);

} // namespace webexport

} // namespace latchkey
