#pragma once

#include "media/sound/sound.h"

#include <memory>

namespace latchkey {

/// A sound that is decoded piece by piece as it plays. It serves one thread at a time.
class SoundStream
{
public:
    SoundStream() = default;
    virtual ~SoundStream() = default;
    Q_DISABLE_COPY_MOVE(SoundStream)

    /// The next piece, whose rate and channels may differ from the last one's.
    /// It has no samples at the end, and where the file is too damaged to go on.
    [[nodiscard]] virtual Sound next() = 0;
    virtual void rewind() = 0;
    [[nodiscard]] virtual std::chrono::milliseconds duration() const = 0;
};

/// A sound that is in memory already.
class DecodedSound final : public SoundStream
{
public:
    explicit DecodedSound(Sound sound)
        : m_sound(std::move(sound))
    {}

    [[nodiscard]] Sound next() override
    {
        return std::exchange(m_hasEnded, true) ? Sound{m_sound.rate, m_sound.channels} : m_sound;
    }
    void rewind() override { m_hasEnded = false; }
    [[nodiscard]] std::chrono::milliseconds duration() const override { return m_sound.duration(); }

private:
    Sound m_sound;
    bool m_hasEnded = false;
};

/// Like loadSound(), but the file is read as the sound plays. The stream may outlive \a files.
[[nodiscard]] Result<std::unique_ptr<SoundStream>> openSound(const Files &files, const QString &name);

} // namespace latchkey
