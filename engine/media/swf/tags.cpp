#include "media/swf/tags.h"

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

namespace latchkey::media::swf {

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
