#include "media/svgclips.h"

#include "media/pixels.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamAttributes>

namespace latchkey::media {

using namespace Qt::StringLiterals;

namespace {

// A clip to the page is short and is used in few ways, so anything more is not worth a trial.
constexpr qsizetype longestMarkup = 1000;
constexpr qsizetype mostTrials = 100;
constexpr qsizetype mostClips = 10'000;

QString markupOf(const QXmlStreamAttributes &attributes, const QStringList &names)
{
    QString markup;
    for (const QString &name : names) {
        if (attributes.hasAttribute(name))
            markup += u" %1=\"%2\""_s.arg(name, attributes.value(name).toString().toHtmlEscaped());
    }
    return markup;
}

/// The id of the clip that an element names, or none.
QString clipOf(const QXmlStreamAttributes &attributes)
{
    static const QRegularExpression property(u"clip-path\\s*:\\s*url\\([\\s\"']*#([^)\\s\"']*)"_s);
    const QString style = attributes.value("style"_L1).toString();
    return property.match(style + ";clip-path:"_L1 + attributes.value("clip-path"_L1).toString()).captured(1);
}

/// Empty if the size follows from what the picture holds.
QString sizeOf(const QXmlStreamAttributes &root)
{
    const QString size = markupOf(root, {u"width"_s, u"height"_s, u"viewBox"_s});
    const bool isFixed =
        root.hasAttribute("width"_L1) && root.hasAttribute("height"_L1) && !size.contains(u'%');
    return (isFixed || root.hasAttribute("viewBox"_L1)) && size.size() <= longestMarkup ? size : QString();
}

/// Empty for a shape that Qt might draw larger than it clips.
QString shapeOf(const QString &name, const QXmlStreamAttributes &attributes)
{
    static const QStringList shapes = u"rect circle ellipse polygon path"_s.split(u' ');
    static const QStringList geometry =
        u"x y width height cx cy r rx ry points d transform display visibility"_s.split(u' ');
    const QString markup = markupOf(attributes, geometry);
    if (!shapes.contains(name) || markup.contains(u'%') || !clipOf(attributes).isEmpty())
        return {};
    return u"<%1%2 fill-rule=\"evenodd\"/>"_s.arg(name, markup);
}

bool fillsItsPage(const QString &document, Qt::AspectRatioMode aspect)
{
    constexpr int side = 64;
    QSvgRenderer renderer(document.toUtf8());
    renderer.setAspectRatioMode(aspect);
    const QSizeF page = renderer.defaultSize();
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(side / std::max(1.0, page.width() - 1), side / std::max(1.0, page.height() - 1));
    renderer.render(&painter, QRectF(QPointF(-0.5, -0.5), page));
    painter.end();
    return std::ranges::all_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

} // namespace

void SvgClips::open(const QString &name, const QXmlStreamAttributes &attributes)
{
    if (m_open.empty())
        m_size = sizeOf(attributes);
    if (name == u"use")
        m_copied.insert(attributes.value("xlink:href"_L1).toString().mid(1));

    Element element = {attributes.value("id"_L1).toString(),
                       m_open.empty() ? QString() : m_open.back().transform};
    if (attributes.hasAttribute("transform"_L1) && element.transform.size() <= longestMarkup)
        element.transform += attributes.value("transform"_L1).left(longestMarkup).toString() + u' ';

    if (const QString clip = clipOf(attributes); !clip.isEmpty()) {
        element.holdsClipped = true;
        m_inDoubt |= name == u"use" || element.transform.size() > longestMarkup || m_uses.size() > mostTrials;
        if (!m_inDoubt)
            m_uses.insert({clip, element.transform});
    }
    m_open.push_back(std::move(element));
}

void SvgClips::addText(QStringView text)
{
    m_inDoubt |= text.contains(u"clip-path"); // A style sheet may give a clip to anything.
}

void SvgClips::close()
{
    const Element element = std::move(m_open.back());
    m_open.pop_back();
    if (element.holdsClipped && !m_open.empty()) {
        m_holders.insert(element.id);
        m_open.back().holdsClipped = true;
    }
}

void SvgClips::skip(const QString &name, const QXmlStreamAttributes &attributes, int depth)
{
    if (depth == 0)
        m_openClip.clear();
    if (depth == 0 && name == u"clipPath") {
        startClip(attributes);
    } else if (depth == 1 && !m_openClip.isEmpty()) {
        QString &shapes = m_clips[m_openClip].shapes;
        if (const QString shape = shapeOf(name, attributes); shapes.size() + shape.size() <= longestMarkup)
            shapes += shape;
    }
}

void SvgClips::startClip(const QXmlStreamAttributes &attributes)
{
    const QString id = attributes.value("id"_L1).toString();
    if (m_clips.contains(id) || m_clips.size() >= mostClips)
        return;
    // A clip that is not plain gets no shapes, and so counts as cutting all.
    const QString transform = attributes.value("transform"_L1).toString();
    const bool isPlain = transform.size() <= longestMarkup && clipOf(attributes).isEmpty()
                         && attributes.value("clipPathUnits"_L1) != u"objectBoundingBox";
    m_clips.insert(id, {isPlain ? transform : QString()});
    if (isPlain)
        m_openClip = id;
}

bool SvgClips::mayCut(Qt::AspectRatioMode aspect) const
{
    const auto cuts = [&](const std::pair<QString, QString> &use) {
        const Clip clip = m_clips.value(use.first);
        const QString transform = (use.second + clip.transform).toHtmlEscaped();
        return m_size.isEmpty()
               || !fillsItsPage(
                   u"<svg%1><g transform=\"%2\">%3</g></svg>"_s.arg(m_size, transform, clip.shapes), aspect);
    };
    return !m_clips.isEmpty()
           && (m_inDoubt || m_holders.intersects(m_copied) || std::ranges::any_of(m_uses, cuts));
}

} // namespace latchkey::media
