#pragma once

#include "media/files/result.h"

namespace latchkey::media {

/// Thrown from deep inside a decoder to give up a file. It never leaves this library.
struct Refusal
{
    QString cause;
};

[[noreturn]] void refuseAsDamaged();
/// For a picture of which enough is left to draw.
[[nodiscard]] QString partlyDamagedWarning();

/// What \a work returns, or the cause of its Refusal.
template <typename Work>
[[nodiscard]] auto attempt(const Work &work) -> Result<decltype(work())>
{
    try {
        return work();
    } catch (const Refusal &refusal) {
        return failure(refusal.cause);
    }
}

/// How much of a file is decoded.
enum class Reading {
    Whole,
    Probe, ///< No pixels, no samples and no fonts of the system.
};

} // namespace latchkey::media
