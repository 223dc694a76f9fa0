#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "cli/tr.h"
#include "media/files/folderfiles.h"
#include "media/painting/painting.h"
#include "media/sound/sound.h"
#include "playthrough/game.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView softwareKey = "Software"_L1;
constexpr QLatin1StringView software = "Latchkey"_L1;

/// A PNG in a story's folder is taken for the author's art, unless this command wrote it and no story uses
/// it.
bool isExpendablePicture(const QString &path)
{
    QImageReader reader(path, "png");
    return reader.canRead()
           && (storiesAround(path).isEmpty()
               || (reader.text(softwareKey) == software && !isUsedByAStory(path)));
}

bool isExpendableSound(const QString &path)
{
    const QByteArray head = headOf(path);
    return head.startsWith("RIFF") && head.mid(8, 4) == "WAVE" && storiesAround(path).isEmpty();
}

QByteArray toPng(QImage image)
{
    image.setText(softwareKey, software);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        fail(Tr::tr("the picture is too large to draw"));
    return buffer.data();
}

bool isStory(const QFileInfo &file)
{
    static const QStringList suffixes{u"xml"_s, u"story"_s, u"latchkey"_s, u"zip"_s};
    return file.isDir() || !file.exists() || suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

QImage drawLocation(const QString &path, const QString &locationId, int frame)
{
    const StoryPtr story = loadPlayable(path);
    const Game game(story);
    State state = game.state();
    if (!locationId.isEmpty())
        state.location = locationNamed(*story, locationId);
    const StoryPictures pictures(story->file.files);
    const QImage image = renderScene({game.story(), state}, pictures, frame);
    for (const QString &failure : pictures.failures())
        printWarning(path, failure);
    return image;
}

} // namespace

Status render(Invocation &invocation)
{
    constexpr std::uint64_t lastFrame = 1'000'000;
    const QCommandLineOption locationOption(u"location"_s, Tr::tr("Which location of a story to draw."),
                                            u"ID"_s);
    const QCommandLineOption frameOption(u"frame"_s, Tr::tr("Which frame to draw, counted from 1."), u"N"_s,
                                         u"1"_s);
    const QString path =
        invocation.parse({outputOption(), forceOption(), locationOption, frameOption}).front();
    const QString output = invocation.required(outputOption());
    const bool wantsSound = output.endsWith(u".wav", Qt::CaseInsensitive);
    if (!wantsSound && !output.endsWith(u".png", Qt::CaseInsensitive))
        fail(Tr::tr("the output must be a .png or a .wav file, not '%1'").arg(output));
    if (invocation.count(frameOption) < 1 || invocation.count(frameOption) > lastFrame)
        fail(Tr::tr("--frame must lie between 1 and %1").arg(lastFrame));
    const int frame = static_cast<int>(invocation.count(frameOption)) - 1;

    const auto write = [&](const QByteArray &content) {
        writeOutput(invocation, output, content, [&](const QString &old) {
            return !isSameFile(old, path) && (wantsSound ? isExpendableSound(old) : isExpendablePicture(old));
        });
    };

    if (!wantsSound && isStory(QFileInfo(path))) {
        write(toPng(drawLocation(path, invocation.value(locationOption), frame)));
        return Status::Fine;
    }
    if (invocation.isSet(locationOption))
        fail(Tr::tr("--location needs a story"));
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).canonicalFilePath() : path);
    const FolderFiles folder(file.path());
    if (wantsSound) {
        write(orFail(loadSound(folder, file.fileName())).toWav());
        return Status::Fine;
    }
    const auto picture = orFail(loadPicture(folder, file.fileName()));
    for (const QString &warning : picture->warnings())
        printWarning(path, warning);
    write(toPng(picture->toImage(frame)));
    return Status::Fine;
}

} // namespace latchkey::cli
