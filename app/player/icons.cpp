#include "player/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// Qt's own SVG icons come from a plug-in, and cannot change their colour.
class SvgIconEngine final : public QIconEngine
{
public:
    /// Without a \a tint the picture keeps its colours; an invalid one is the application's text colour.
    SvgIconEngine(QString path, std::optional<QColor> tint)
        : m_path(std::move(path))
        , m_tint(tint)
    {}

    [[nodiscard]] QIconEngine *clone() const override { return new SvgIconEngine(m_path, m_tint); }

    /// Without one, a window would have its icon drawn in four sizes.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override { return {{64, 64}}; }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const double ratio = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * ratio, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor colour =
            m_tint && m_tint->isValid() ? *m_tint : QGuiApplication::palette().windowText().color();
        if (mode == QIcon::Disabled)
            colour.setAlphaF(0.35F);
        const QString key =
            u"%1 %2 %3 %4"_s.arg(m_path).arg(size.width()).arg(size.height()).arg(colour.rgba());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;

        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer renderer(m_path);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        if (m_tint) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), colour);
        }
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_path;
    std::optional<QColor> m_tint;
};

} // namespace

QIcon lineIcon(const QString &name, const QColor &colour)
{
    return QIcon(new SvgIconEngine(u":/icons/%1.svg"_s.arg(name), colour));
}

QIcon appIcon()
{
    return QIcon(new SvgIconEngine(u":/icons/latchkey.svg"_s, {}));
}

QCursor exitCursor(double pixelRatio)
{
    constexpr int side = 32;
    QPixmap picture = SvgIconEngine(u":/cursors/exit.svg"_s, {})
                          .pixmap(QSize(side, side) * pixelRatio, QIcon::Normal, QIcon::Off);
    picture.setDevicePixelRatio(pixelRatio);
    return QCursor(picture, side / 2, side / 2);
}

} // namespace latchkey
