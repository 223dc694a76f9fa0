#include "media/swf/textfield.h"

#include "media/swf/library.h"

#include <QRegularExpression>

namespace latchkey::media::swf {

using namespace Qt::StringLiterals;

namespace {

enum FieldFlag {
    EmbedsFont = 0x0001,
    Html = 0x0002,
    Border = 0x0008,
    HasLayout = 0x0020,
    HasFontClass = 0x0080,
    HasFont = 0x0100,
    HasMaxLength = 0x0200,
    HasColor = 0x0400,
    Wraps = 0x4000,
    HasText = 0x8000,
};

struct Field
{
    QRectF box;
    quint32 flags = 0;
    const Font *font = nullptr;
    qreal height = 12 * twipsPerPixel;
    QColor color = Qt::black;
    qreal alignment = 0; ///< The share of a line's spare room that goes before it.
    qreal leftMargin = 0;
    qreal rightMargin = 0;
    qreal leading = 0;
    QString text;
};

/// What an entity stands for, or 0.
char32_t letterNamed(const QString &name)
{
    static const QHash<QString, char32_t> named = {{u"lt"_s, '<'},    {u"gt"_s, '>'},   {u"quot"_s, '"'},
                                                   {u"apos"_s, '\''}, {u"nbsp"_s, ' '}, {u"amp"_s, '&'}};
    if (!name.startsWith(u'#'))
        return named.value(name);
    return name.startsWith(u"#x") ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
}

/// QTextDocument would do this too, but it opens the style sheets that the text names.
QString withoutMarkup(QString html)
{
    static const QRegularExpression lineEnd(u"</p>|<br ?/?>"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(u"<[^<>]*>"_s);
    static const QRegularExpression entity(u"&(#?\\w{1,8});"_s);
    html.replace(lineEnd, u"\n"_s).remove(tag);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(html)) {
        if (const char32_t letter = letterNamed(match.captured(1))) {
            text += html.sliced(done, match.capturedStart() - done) + QString::fromUcs4(&letter, 1);
            done = match.capturedEnd();
        }
    }
    return text + html.sliced(done);
}

Field readField(Reader &reader, Library &library)
{
    Field field = {.box = reader.rect(), .flags = reader.bits(16)};
    if (field.flags & HasFont)
        field.font = library.font(reader.u16());
    if (field.flags & HasFontClass)
        reader.string();
    if (field.flags & (HasFont | HasFontClass))
        field.height = reader.u16();
    if (field.flags & HasColor)
        field.color = reader.rgba();
    if (field.flags & HasMaxLength)
        reader.u16();
    if (field.flags & HasLayout) {
        constexpr std::array leftRightCenterJustified = {0.0, 1.0, 0.5, 0.0};
        field.alignment = leftRightCenterJustified[reader.u8() % 4];
        field.leftMargin = reader.u16();
        field.rightMargin = reader.u16();
        reader.u16(); // The first line's indent
        field.leading = reader.s16();
    }
    reader.string(); // The script's variable
    if (field.flags & HasText) {
        const QByteArrayView bytes = reader.string();
        library.walker.spend(bytes.size());
        field.text = library.decoded(bytes).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    }
    if (field.flags & Html)
        field.text = withoutMarkup(field.text);
    return field;
}

Text::Letter borderOf(const QRectF &box)
{
    QPainterPath path;
    path.addRect(box);
    return {.shape = shapeOf({{.fill = QColor(Qt::white), .path = path},
                              {.fill = QColor(Qt::black), .pen = Pen(), .path = path}}),
            .color = Qt::white};
}

class Typesetter
{
public:
    Typesetter(const Field &field, const Font &font, Text &text)
        : m_field(field)
        , m_font(font)
        , m_text(text)
        , m_scale(field.height / font.em)
        , m_room(grown(field.box, -2 * twipsPerPixel).adjusted(field.leftMargin, 0, -field.rightMargin, 0))
        , m_top(m_room.top())
    {}

    void setParagraph(const QString &paragraph)
    {
        QString line;
        qreal width = 0;
        for (const QString &word : paragraph.split(u' ')) {
            if ((m_field.flags & Wraps) && !line.isEmpty() && width + widthOf(word) > m_room.width()) {
                setLine(std::exchange(line, {}).chopped(1));
                width = 0;
            }
            line += word + u' ';
            width += widthOf(word + u' ');
        }
        setLine(line.chopped(1));
    }

private:
    [[nodiscard]] std::vector<const Font::Glyph *> glyphsOf(const QString &text) const
    {
        std::vector<const Font::Glyph *> glyphs;
        for (const char32_t letter : text.toUcs4()) {
            if (m_font.glyphOfLetter.contains(letter))
                glyphs.push_back(&m_font.glyphs[m_font.glyphOfLetter.value(letter)]);
        }
        return glyphs;
    }

    [[nodiscard]] qreal widthOf(const QString &text) const
    {
        qreal width = 0;
        for (const Font::Glyph *glyph : glyphsOf(text))
            width += glyph->advance * m_scale;
        return width;
    }

    void setLine(const QString &line)
    {
        if (m_top > m_room.top() && m_top + m_field.height / 2 > m_room.bottom())
            return;
        QPointF pen(m_room.left() + (m_room.width() - widthOf(line)) * m_field.alignment,
                    m_top + m_font.ascent * m_scale);
        for (const Font::Glyph *glyph : glyphsOf(line)) {
            m_text.letters.push_back(
                {glyph->shape, QTransform(m_scale, 0, 0, m_scale, pen.x(), pen.y()), m_field.color});
            pen.rx() += glyph->advance * m_scale;
        }
        m_top += (m_font.ascent + m_font.descent) * m_scale + m_field.leading;
    }

    const Field &m_field;
    const Font &m_font;
    Text &m_text;
    qreal m_scale;
    QRectF m_room;
    qreal m_top;
};

} // namespace

Text readTextField(Reader &reader, Library &library)
{
    const Field field = readField(reader, library);
    Text text;
    if (field.flags & Border)
        text.letters.push_back(borderOf(field.box));
    if (field.text.isEmpty() || library.reading == Reading::Probe)
        return text;

    const Font unknown;
    const Font &named = field.font ? *field.font : unknown;
    const bool embedded = (field.flags & EmbedsFont) && named.ascent > 0;
    const Font system = embedded ? Font() : systemFont(named, field.text, library);
    Typesetter typesetter(field, embedded ? named : system, text);
    for (const QString &paragraph : field.text.split(u'\n'))
        typesetter.setParagraph(paragraph);
    return text;
}

} // namespace latchkey::media::swf
