#pragma once

#include <cstdint>

/// How the player talks to the program latchkey-speaker, over that one's standard input and output.
///
/// 1. The player sends `openDevice`.
/// 2. The speaker sends the Size of a block that it wants.
/// 3. The player sends that Size and the samples, which leads to 2. Or it sends the Size 0, on which the
///    speaker closes the device, which leads to 1.
///
/// The speaker exits when its input ends, or when there is no device.
namespace latchkey::player::speaker {

constexpr char openDevice = 'o';

/// In bytes.
using Size = std::uint32_t;

constexpr int rate = 44'100;
constexpr int channels = 2;
constexpr Size bytesPerFrame = channels * sizeof(std::int16_t);
constexpr Size largestBlock = rate * bytesPerFrame;

} // namespace latchkey::player::speaker
