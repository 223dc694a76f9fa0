#pragma once

#include <QImage>

#include <memory>

namespace latchkey::media::svg {

/// An SVG in the hands of librsvg, which is given no base address and so can open no file.
/// It serves one thread at a time.
class Renderer
{
public:
    /// Throws Refusal.
    Renderer(const QByteArray &xml, QSizeF page);

    /// The \a part of the page as it looks when the whole is stretched over that many \a pixels.
    [[nodiscard]] QImage draw(QSize pixels, const QRect &part) const;

private:
    std::unique_ptr<void, void (*)(void *)> m_handle;
    QSizeF m_page;
};

} // namespace latchkey::media::svg
