#include "media/files/memoryfiles.h"
#include "media/format.h"
#include "media/picture.h"
#include "media/sound/sound.h"

#include <QGuiApplication>
#include <QPainter>

using namespace latchkey;

namespace {

void paintSmall(const Picture &picture, int frame)
{
    QImage image(96, 96, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setWindow(QRect(QPoint(), picture.stageSize()));
    picture.paint(painter, frame);
}

} // namespace

/// Fontconfig holds its memory by offsets, which look like leaks.
extern "C" const char *__lsan_default_suppressions() // NOLINT: the sanitizer chose this name.
{
    return "leak:libfontconfig";
}

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    [[maybe_unused]] static const auto *const application = new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray content(data, qsizetype(size));
    if (media::formatOf(content) != media::Format::Swf)
        return -1;
    const QString name = QStringLiteral("a.swf");
    const MemoryFiles files({{name, content}});

    if (const auto loaded = loadPicture(files, name)) {
        const Picture &picture = **loaded;
        const int later = picture.frameCount() / 2 + 1;
        paintSmall(picture, 0);
        if (!picture.changedBounds(0, later).isEmpty())
            paintSmall(picture, later);
        if (const auto last = picture.lastFrame();
            last && !picture.changedBounds(*last, *last + later).isEmpty())
            qFatal("The picture changes after its last frame.");
    }
    if (const Result<Sound> sound = loadSound(files, name);
        sound && sound->samples.size() % sound->channels != 0)
        qFatal("The sound's channels differ in length.");
    return 0;
}
