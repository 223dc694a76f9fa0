#include "media/svgcleaner.h"

#include "media/format.h"
#include "media/inflate.h"
#include "media/medialimits.h"
#include "media/svgclips.h"
#include "media/svgreferences.h"
#include "media/tr.h"

#include <QSet>
#include <QXmlStreamReader>

namespace latchkey::media {

using namespace Qt::StringLiterals;

namespace {

void checkSize(qint64 bytes)
{
    if (bytes > limits::svgBytes) {
        throw Refusal{Tr::tr("Once expanded, it is past the SVG size limit of %1 MB.")
                          .arg(limits::svgBytes / limits::megabyte)};
    }
}

bool isBeyondQt(const QString &element)
{
    static const QSet<QString> elements = {
        u"animate"_s, u"animateColor"_s, u"animateMotion"_s, u"animateTransform"_s,
        u"audio"_s,   u"feImage"_s,      u"flowRoot"_s,      u"foreignObject"_s,
        u"set"_s,     u"svg"_s,          u"textPath"_s,      u"video"_s,
#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
        u"filter"_s,  u"marker"_s,       u"mask"_s,          u"pattern"_s,
        u"symbol"_s,
#endif
    };
    return elements.contains(element);
}

class Cleaner
{
public:
    Cleaner(const QByteArray &xml, const Embedder &embed, Reading reading)
        : m_reader(xml)
        , m_writer(&m_clean.document)
        , m_embed(embed)
        , m_reading(reading)
    {
        // Like Qt SVG, put up with prefixes that nobody declared.
        m_reader.setNamespaceProcessing(false);
    }

    CleanSvg run()
    {
        // All else is left behind, such as an instruction to load a style sheet.
        while (!m_reader.atEnd()) {
            m_reader.readNext();
            if (m_reader.isStartElement())
                startElement();
            else if (m_reader.isEndElement())
                endElement();
            else if (m_reader.isCharacters())
                addText();
        }
        if (m_reader.hasError()) {
            throw Refusal{Tr::tr("Its XML is broken at line %1, column %2: %3")
                              .arg(m_reader.lineNumber())
                              .arg(m_reader.columnNumber() + 1)
                              .arg(m_reader.errorString())};
        }
        m_references.check();
        if (m_clips.mayCut(m_clean.stretches ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio))
            warnOf(u"clipPath"_s);
        m_clean.warnings.removeDuplicates();
        return m_clean;
    }

private:
    void startElement()
    {
        const QString qualified = m_reader.qualifiedName().toString();
        const QString name = qualified.startsWith(u"svg:") ? qualified.mid(4) : qualified;
        spend(name.size());
        QXmlStreamAttributes attributes = ownAttributes();
        if (m_depth == 0) {
            if (name != u"svg")
                throw Refusal{Tr::tr("It is XML, but not SVG.")};
            m_clean.stretches = attributes.value("preserveAspectRatio"_L1) == u"none";
        } else if (m_skipped > 0 || !keeps(name) || (name == u"image" && !embedImage(attributes))) {
            m_clips.skip(name, attributes, m_skipped++);
            return;
        }
        ++m_depth;
        m_references.open(attributes);
        m_clips.open(name, attributes);
        m_writer.writeStartElement(name);
        m_writer.writeAttributes(attributes);
    }

    void endElement()
    {
        if (m_skipped > 0) {
            --m_skipped;
            return;
        }
        --m_depth;
        m_references.close();
        m_clips.close();
        m_writer.writeEndElement();
    }

    void addText()
    {
        spend(m_reader.text().size());
        if (m_depth > 0 && m_skipped == 0) {
            m_references.addText(m_reader.text());
            m_clips.addText(m_reader.text());
            m_writer.writeCharacters(m_reader.text().toString());
        }
    }

    void warnOf(const QString &element)
    {
        m_clean.warnings.append(Tr::tr("The SVG element <%1> is not drawn.").arg(element));
    }

    bool keeps(const QString &element)
    {
        if (isBeyondQt(element)) {
            warnOf(element);
            return false;
        }
        const bool needsFonts = element == u"text" || element == u"textArea";
        return !element.contains(u':') && element != u"metadata" && element != u"script"
               && element != u"clipPath" && !(needsFonts && m_reading == Reading::Probe);
    }

    /// The element's attributes without those of other programs. An address stays only if it is an id.
    QXmlStreamAttributes ownAttributes()
    {
        QXmlStreamAttributes own;
        m_address.clear();
        for (const QXmlStreamAttribute &attribute : m_reader.attributes()) {
            spend(attribute.qualifiedName().size() + attribute.value().size());
            const QString name = attribute.qualifiedName().toString();
            if (name == u"href" || name.endsWith(u":href"))
                m_address = attribute.value().trimmed().toString();
            else if (name != u"xmlns" && (!name.contains(u':') || name.startsWith(u"xml:")))
                own.append(name, attribute.value().toString());
        }
        if (m_address.startsWith(u'#'))
            own.append(u"xlink:href"_s, m_address);
        return own;
    }

    bool embedImage(QXmlStreamAttributes &attributes)
    {
        if (m_address.isEmpty() || m_address.startsWith(u'#'))
            return false;
        const Result<EmbeddedPicture> picture = m_embed(m_address);
        if (!picture) {
            m_clean.warnings.append(Tr::tr("An <image> is not drawn. %1").arg(picture.error()));
            return false;
        }
        if (!m_address.startsWith(u"data:"))
            spend(picture->content.size());
        const QByteArray type = rasterName(formatOf(picture->content));
        attributes.append(u"xlink:href"_s, QString::fromLatin1("data:image/" + type + ";base64,"
                                                               + picture->content.toBase64()));
        if (!attributes.hasAttribute("width"_L1))
            attributes.append(u"width"_s, QString::number(picture->size.width()));
        if (!attributes.hasAttribute("height"_L1))
            attributes.append(u"height"_s, QString::number(picture->size.height()));
        return true;
    }

    void spend(qint64 characters) { checkSize(m_spent += characters); }

    CleanSvg m_clean;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    SvgReferences m_references;
    SvgClips m_clips;
    const Embedder &m_embed;
    Reading m_reading;
    QString m_address; ///< What the current element's href says.
    int m_depth = 0;
    int m_skipped = 0; ///< How deep the reader is within an element that is left out.
    qint64 m_spent = 0;
};

} // namespace

CleanSvg cleanSvg(const QByteArray &content, const Embedder &embed, Reading reading)
{
    const QByteArray xml = content.startsWith("\x1F\x8B") ? inflated(content, limits::svgBytes + 1) : content;
    checkSize(xml.size());
    // White space before the declaration is an error in XML, but common.
    const qsizetype start = xml.trimmed().startsWith("<?xml") ? xml.indexOf('<') : 0;
    return Cleaner(xml.mid(start), embed, reading).run();
}

} // namespace latchkey::media
