#include "media/swf/actions.h"

#include "media/swf/reader.h"

namespace latchkey::media::swf {

bool plainlyStops(Reader &reader)
{
    enum {
        Play = 0x06,
        Stop = 0x07,
        HasData = 0x80,
        GotoFrame = 0x81,
        SetTarget = 0x8B,
        GotoLabel = 0x8C,
        Function2 = 0x8E,
        Jump = 0x99,
        Function = 0x9B,
        If = 0x9D,
        GotoFrame2 = 0x9F
    };
    bool stops = false;
    bool aimsElsewhere = false;
    while (const int action = reader.bytesLeft() > 0 ? reader.u8() : 0) {
        const QByteArrayView data = action & HasData ? reader.bytes(reader.u16()) : QByteArrayView();
        if (action == Jump || action == If)
            break;
        if (action == SetTarget)
            aimsElsewhere = data.size() > 1;
        else if ((action == Function || action == Function2) && data.size() >= 2)
            reader.bytes(Reader(data.last(2)).u16()); // Its body is not run here.
        else if (!aimsElsewhere && action == Stop)
            stops = true;
        else if (!aimsElsewhere
                 && (action == Play || action == GotoFrame || action == GotoLabel || action == GotoFrame2))
            stops = false;
    }
    return stops;
}

} // namespace latchkey::media::swf
