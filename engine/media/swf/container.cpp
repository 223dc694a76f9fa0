#include "media/swf/container.h"

#include "media/inflate.h"
#include "media/medialimits.h"
#include "media/refusal.h"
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

void TagWalker::walk(QByteArrayView tags, const std::function<void(Tag, Reader &)> &visit)
{
    constexpr int longLength = 0x3F;
    Reader reader(tags);
    while (reader.bytesLeft() >= 2) {
        spend(1);
        const int header = reader.u16();
        const auto tag = Tag(header >> 6);
        if (tag == Tag::End)
            return;
        try {
            const qint64 length = (header & longLength) == longLength ? reader.u32() : header & longLength;
            if (length > reader.bytesLeft())
                noteDamage();
            Reader body(reader.bytes(std::min<qint64>(length, reader.bytesLeft())));
            visit(tag, body);
        } catch (const Damage &) {
            noteDamage();
        }
    }
}

void TagWalker::spend(qint64 parts)
{
    m_parts += parts;
    if (m_parts > limits::swfParts)
        throw Refusal{
            Tr::tr("It is past the limit of %1 tags, edges, styles and glyphs.").arg(limits::swfParts)};
}

void TagWalker::noteDamage()
{
    constexpr int hopeless = 1000;
    if (++m_damagedTags > hopeless)
        refuseAsDamaged();
}

} // namespace latchkey::media::swf
