#pragma once

#include <QBuffer>
#include <QImageReader>

namespace latchkey::media {

/// Qt's image reader, held to PNG, JPEG, GIF and WebP and to the picture size limit. Throws Refusal.
class RasterReader
{
public:
    enum class Orientation { AsStored, ByExif };

    RasterReader(const QByteArray &content, Orientation orientation);

    /// Empty if the file is damaged.
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int frameCount() const;

    /// Whether it is a whole PNG or JPEG that needs no turning and has no colour profile, so that any decoder
    /// will do.
    [[nodiscard]] bool isPlain() const;
    /// Whether it lacks its end. A JPEG or a GIF is then read as far as it goes.
    [[nodiscard]] bool isCutOff() const { return m_isCutOff; }
    /// Whether read() is known to fail.
    [[nodiscard]] bool isUnreadable() const;

    /// How often an animation plays again; negative for ever.
    [[nodiscard]] int repeats() const { return m_reader.loopCount(); }

    /// The next frame, premultiplied or opaque, or a null image.
    [[nodiscard]] QImage read();

    /// How many milliseconds the frame last read asks to stay.
    [[nodiscard]] int delay() const { return m_reader.nextImageDelay(); }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
    QSize m_size;
    bool m_isCutOff = false;
};

} // namespace latchkey::media
