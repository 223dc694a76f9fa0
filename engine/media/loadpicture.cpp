#include "media/picture.h"

#include "media/files/cutout.h"
#include "media/files/files.h"
#include "media/format.h"
#include "media/raster/rasterpicture.h"
#include "media/svg/loader.h"
#include "media/svg/renderer.h"
#include "media/swf/swfpicture.h"
#include "media/tr.h"

namespace latchkey {

using namespace media;

namespace {

std::shared_ptr<const Picture> decode(const QByteArray &content, const Files &files, const QString &name,
                                      Reading reading)
{
    const Format format = formatOf(content);
    if (format == Format::Swf)
        return swf::readPicture(content, reading);
    if (format == Format::Svg)
        return svg::readPicture(content, files, files.find(name).value_or(name), reading);
    if (!rasterName(format).isEmpty())
        return readRasterPicture(content, reading);
    throw Refusal{content.isEmpty() ? Tr::tr("The file is empty.")
                                    : Tr::tr("It is not a PNG, JPEG, GIF, WebP, SVG or SWF.")};
}

Result<std::shared_ptr<const Picture>> read(const Files &files, const QString &name, Reading reading)
{
    const Cutout cutout = Cutout::named(name);
    return files.read(cutout.file).and_then([&](const QByteArray &content) {
        return attempt([&] { return decode(content, files, cutout.file, reading); })
            .map_error([&](const QString &cause) {
                return Tr::tr("The picture \"%1\" cannot be shown: %2").arg(cutout.file, cause);
            })
            .and_then([&](const std::shared_ptr<const Picture> &whole) { return cutOut(whole, cutout); });
    });
}

} // namespace

Result<std::shared_ptr<const Picture>> loadPicture(const Files &files, const QString &name)
{
    return read(files, name, Reading::Whole);
}

void warmUpPictures()
{
    // A missing library is reported by the picture that needs it.
    std::ignore = attempt([] { return svg::Renderer("<svg/>", {1, 1}, svg::Renderer::Bands::One); });
}

Result<PictureInfo> probePicture(const Files &files, const QString &name)
{
    return read(files, name, Reading::Probe).map([](const std::shared_ptr<const Picture> &picture) {
        return PictureInfo{picture->stageSize(), picture->warnings()};
    });
}

} // namespace latchkey
