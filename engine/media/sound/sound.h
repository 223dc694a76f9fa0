#pragma once

#include "media/files/result.h"

#include <QList>

#include <chrono>

namespace latchkey {

class Files;

/// A decoded sound. Copies share their samples.
struct Sound
{
    int rate = 44'100;     ///< Samples a second in each channel.
    int channels = 1;      ///< 1 or 2.
    QList<qint16> samples; ///< Interleaved.

    [[nodiscard]] std::chrono::milliseconds duration() const;
    /// With the rate and the channels of \a model. The parts of a file differ in them if it was joined from
    /// several. It stops just past the limit of a sound's length.
    [[nodiscard]] QList<qint16> samplesAs(const Sound &model) const;
    [[nodiscard]] QByteArray toWav() const;
};

/// Reads a WAV, FLAC, MP3, Ogg or SWF, whatever its name ends in. A failure quotes the name.
[[nodiscard]] Result<Sound> loadSound(const Files &files, const QString &name);

/// Like loadSound(), but decodes no samples, and so overlooks damage among them.
[[nodiscard]] Result<void> probeSound(const Files &files, const QString &name);

} // namespace latchkey
