#include "media/swf/adpcm.h"

#include "media/medialimits.h"
#include "media/swf/reader.h"

#include <algorithm>
#include <array>
#include <span>

namespace latchkey::media::swf {

namespace {

// clang-format off
/// The step sizes of IMA ADPCM.
constexpr std::array<int, 89> steps = {
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
    97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
    724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
    4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
    18500, 20350, 22385, 24623, 27086, 29794, 32767};
// clang-format on

/// For codes of 2 to 5 bits: how each magnitude moves the step.
constexpr std::array<std::array<int, 16>, 4> stepChanges = {{
    {-1, 2},
    {-1, -1, 2, 4},
    {-1, -1, -1, -1, 2, 4, 6, 8},
    {-1, -1, -1, -1, -1, -1, -1, -1, 1, 2, 4, 6, 8, 10, 13, 16},
}};

struct Channel
{
    int sample = 0;
    int stepIndex = 0;

    void advance(quint32 code, int codeBits)
    {
        const quint32 sign = 1U << (codeBits - 1);
        int step = steps[stepIndex];
        int change = 0;
        for (quint32 bit = sign >> 1; bit != 0; bit >>= 1, step >>= 1)
            change += code & bit ? step : 0;
        change += step;
        sample = std::clamp(code & sign ? sample - change : sample + change, -32768, 32767);
        stepIndex = std::clamp(stepIndex + stepChanges[codeBits - 2][code & ~sign], 0, int(steps.size()) - 1);
    }
};

} // namespace

void appendAdpcm(Sound &sound, QByteArrayView block)
{
    constexpr qint64 headerBits = 22;
    constexpr int codesPerPacket = 4095;
    if (block.isEmpty())
        return;
    Reader reader(block);
    const int codeBits = int(reader.bits(2)) + 2;
    checkSoundLength(sound.samples.size() + reader.bitsLeft() / codeBits, sound.rate, sound.channels);

    std::array<Channel, 2> both;
    const std::span<Channel> channels = std::span(both).first(sound.channels);
    while (reader.bitsLeft() >= headerBits * sound.channels) {
        for (Channel &channel : channels) {
            channel = {reader.signedBits(16), int(reader.bits(6))};
            sound.samples.append(qint16(channel.sample));
        }
        for (int code = 0; code < codesPerPacket && reader.bitsLeft() >= qint64(codeBits) * sound.channels;
             ++code) {
            for (Channel &channel : channels) {
                channel.advance(reader.bits(codeBits), codeBits);
                sound.samples.append(qint16(channel.sample));
            }
        }
    }
}

} // namespace latchkey::media::swf
