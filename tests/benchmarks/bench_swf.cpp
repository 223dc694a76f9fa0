#include "media/files/folderfiles.h"
#include "media/picture.h"
#include "support/benchmark.h"
#include "support/paths.h"

#include <QGuiApplication>
#include <QPainter>

using namespace latchkey;

namespace {

constexpr double aimMilliseconds = 100;

/// The time from a file's name to its first frame, at stage size or filling \a window.
double loadAndDraw(const Files &files, const QString &name, std::optional<QSize> window)
{
    return test::bestMilliseconds(5, [&] {
        const std::shared_ptr<const Picture> picture = loadPicture(files, name).value();
        const QSize stage = picture->stageSize();
        QImage image(stage.scaled(window.value_or(stage), Qt::KeepAspectRatio),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setWindow(QRect(QPoint(), stage));
        picture->paint(painter);
    });
}

void reportHeaviest(const Files &files, std::optional<QSize> window, const QString &where)
{
    std::pair<double, QString> heaviest;
    for (const QString &name : files.list().filter(QStringLiteral(".swf")))
        heaviest = std::max(heaviest, {loadAndDraw(files, name, window), name});
    const auto &[milliseconds, name] = heaviest;
    test::report(
        {.subject = QStringLiteral("Load and draw the heaviest SWF %1 (%2)").arg(where, name).toStdString(),
         .value = milliseconds,
         .unit = "ms",
         .baseline = "its first frame as a PNG",
         .baselineValue = loadAndDraw(files, name.chopped(3) + QStringLiteral("png"), window),
         .aim = "about 100 ms",
         .met = milliseconds <= aimMilliseconds});
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (!test::hasShared()) {
        qWarning("The SWF benchmark needs the reference cases: set LATCHKEY_SHARED_DIR.");
        return 0;
    }
    const FolderFiles files(test::sharedPath(QStringLiteral("swf/pictures")));
    reportHeaviest(files, {}, QStringLiteral("at stage size"));
    reportHeaviest(files, QSize(1600, 900), QStringLiteral("at 1600 by 900"));
}
