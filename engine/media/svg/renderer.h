#pragma once

#include <QImage>

#include <memory>

namespace latchkey::media::svg {

/// An SVG in the hands of librsvg, which is given no base address and so can open no file.
/// It serves one thread at a time.
class Renderer
{
public:
    enum class Bands : std::uint8_t {
        One,
        Several, ///< Several cores share them out, each with its own copy of the document.
    };

    /// Throws Refusal.
    Renderer(const QByteArray &xml, QSizeF page, Bands bands);

    /// The \a part of the page as it looks when the whole is stretched over that many \a pixels.
    [[nodiscard]] QImage draw(QSize pixels, const QRect &part) const;

private:
    /// Into \a bits, which are the rows of an image as wide as \a band.
    void drawBand(QSize pixels, const QRect &band, uchar *bits) const;

    std::unique_ptr<void, void (*)(void *)> m_handle;
    QSizeF m_page;
    QByteArray m_xml; ///< Kept only for several bands.
};

} // namespace latchkey::media::svg
