#include "media/swf/container.h"

#include "media/inflate.h"
#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/swf/reader.h"
#include "media/tr.h"

namespace latchkey::media::swf {

namespace {

QByteArray inflatedBody(int compression, Reader &file)
{
    if (compression == 'C')
        return inflated(file.rest(), limits::swfBytes + 1);
    if (compression == 'Z') {
        file.u32(); // The compressed length
        return lzmaDecoded(file.rest(), limits::swfBytes + 1);
    }
    return file.rest().toByteArray();
}

} // namespace

Container openContainer(const QByteArray &content)
try {
    Reader file(content);
    const char compression = file.bytes(3).front();
    Container container = {.version = file.u8()};
    file.u32(); // The inflated length, which is wrong at times
    container.tags = inflatedBody(compression, file);
    if (container.tags.size() > limits::swfBytes) {
        throw Refusal{Tr::tr("It is past the inflated SWF size limit of %1 MB.")
                          .arg(limits::swfBytes / limits::megabyte)};
    }

    Reader header(container.tags);
    container.stage = header.rect();
    container.frameRate = header.u16() / 256.0;
    header.u16(); // The frame count
    container.tags.remove(0, container.tags.size() - header.bytesLeft());
    return container;
} catch (const Damage &) {
    refuseAsDamaged();
}

} // namespace latchkey::media::swf
