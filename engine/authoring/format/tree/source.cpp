#include "format/tree/source.h"

#include "format/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// The length of the markup at the front of \a written that stands for no character.
qsizetype silentMarkup(QStringView written, bool &inCdata)
{
    if (const QStringView fence = inCdata ? u"]]>" : QStringView(u"<![CDATA["); written.startsWith(fence)) {
        inCdata = !inCdata;
        return fence.size();
    }
    if (!inCdata && written.startsWith(u"<!--"))
        return written.indexOf(u"-->") + 3;
    return 0;
}

/// The length of what spells \a character at the front of \a written, or 0.
qsizetype spelling(QStringView written, QChar character, bool inCdata)
{
    static const QRegularExpression entity(uR"(^&(#\w+|amp|lt|gt|quot|apos);)"_s);
    if (written.isEmpty())
        return 0;
    if (!inCdata && written.front() == u'&') {
        if (const qsizetype length = written.left(12).indexOf(u';') + 1;
            entity.match(written.left(length).toString()).hasMatch())
            return length;
    }
    if (written.startsWith(u"\r\n") && character.isSpace() && character != u'\r')
        return 2;
    if (written.front() == character || (written.front().isSpace() && character.isSpace()))
        return 1;
    return written.size() > 1 && written.front() == u'\\' && written[1] == character ? 2 : 0;
}

/// The places of \a value's characters, as far as \a raw, which stands at \a written, spells them.
std::vector<Span> walk(Span written, QStringView raw, QStringView value, bool backslashesDoubled)
{
    std::vector<Span> places;
    int offset = 0;
    bool inCdata = false;
    for (const QChar character : value) {
        // A character reference spells both halves of a surrogate pair.
        if (character.isLowSurrogate() && offset > 0 && raw[offset - 1] == u';') {
            places.push_back(places.back());
            continue;
        }
        while (const qsizetype skipped = silentMarkup(raw.mid(offset), inCdata))
            offset += static_cast<int>(skipped);
        const bool doubled = backslashesDoubled && character == u'\\' && raw.mid(offset).startsWith(u"\\\\");
        const int length = doubled ? 2 : static_cast<int>(spelling(raw.mid(offset), character, inCdata));
        if (length == 0)
            break;
        places.push_back({written.file, written.begin + offset, written.begin + offset + length});
        offset += length;
    }
    return places;
}

} // namespace

Encoding Encoding::of(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return {QStringConverter::nameForEncoding(*marked), true};
    if (const auto wide = QStringConverter::encodingForData(bytes, u'<'))
        return {QStringConverter::nameForEncoding(*wide)};

    static const QRegularExpression declaration(uR"(^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)["'])"_s);
    static const QRegularExpression latin1(uR"(^(iso[-_]?8859[-_]?1|latin-?1|(us-)?ascii)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const QString declared = declaration.match(QString::fromLatin1(bytes.left(4096))).captured(1);
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    if (declared.isEmpty() || declared.startsWith(u"utf-16", Qt::CaseInsensitive))
        return {};
    return {latin1.match(declared).hasMatch() ? "windows-1252"_ba : declared.toLatin1()};
}

Result<QByteArray> Encoding::encode(const QString &text) const
{
    QStringEncoder encoder(name.constData());
    QByteArray bytes = encoder(byteOrderMark ? QChar(QChar::ByteOrderMark) + text : text);
    if (!encoder.isValid() || encoder.hasError())
        return failure(Tr::tr("the text has a character that %1 lacks").arg(QLatin1StringView(name)));
    return bytes;
}

Source::Source(QString path, QString displayPath, const QByteArray &bytes)
    : m_path(std::move(path))
    , m_displayPath(std::move(displayPath))
    , m_encoding(Encoding::of(bytes))
    , m_lineStarts{0}
{
    decode(bytes);
    const QStringView text = m_text;
    for (int offset = 0; offset < text.size(); ++offset) {
        const char16_t character = text[offset].unicode();
        if (character == u'\n' || (character == u'\r' && !text.sliced(offset).startsWith(u"\r\n")))
            m_lineStarts.push_back(offset + 1);
    }
}

void Source::decode(const QByteArray &bytes)
{
    const QLatin1StringView name(m_encoding.name);
    QStringDecoder decoder(m_encoding.name.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        m_fault = Fault{0, Tr::tr("the encoding '%1' is unknown").arg(name)};
        return;
    }
    m_text = decoder(bytes);
    // Text in another encoding is hardly ever valid UTF-8 by chance, once it leaves ASCII.
    if (!name.startsWith("UTF"_L1, Qt::CaseInsensitive) && bytes.isValidUtf8()) {
        const auto *wide = std::ranges::find_if(bytes, [](uchar byte) { return byte > 0x7F; });
        if (wide != bytes.end()) {
            m_misdeclaration =
                Fault{static_cast<int>(std::min<qsizetype>(wide - bytes.begin(), m_text.size() - 1)),
                      Tr::tr("the file is saved as UTF-8, but declares another encoding; "
                             "declare encoding=\"UTF-8\" in its first line")};
        }
    }
    if (decoder.hasError() && m_misdeclaration) {
        m_fault = m_misdeclaration;
    } else if (decoder.hasError()) {
        const qsizetype first = m_text.indexOf(QChar::ReplacementCharacter);
        m_fault = Fault{static_cast<int>(first < 0 ? m_text.size() : first),
                        Tr::tr("these bytes are not in the encoding %1; save the file as UTF-8").arg(name)};
    }
}

int Source::lineAt(int offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

QStringView Source::lineText(int line) const
{
    const int begin = lineStart(line);
    QStringView text = QStringView(m_text).mid(begin, line < lineCount() ? lineStart(line + 1) - begin : -1);
    while (text.endsWith(u'\n') || text.endsWith(u'\r'))
        text.chop(1);
    return text;
}

int Sources::add(Source source, Span importedAt)
{
    m_importedAt.push_back(importedAt);
    m_sources.push_back(std::move(source));
    return size() - 1;
}

QStringView Sources::text(Span span) const
{
    return span.isValid() ? QStringView(m_sources[span.file].text()).mid(span.begin, span.length())
                          : QStringView();
}

Place Sources::place(Span span) const
{
    if (!span.isValid())
        return {};
    const Source &source = m_sources[span.file];
    const int line = source.lineAt(span.begin);
    return {static_cast<std::uint32_t>(span.file), static_cast<std::uint32_t>(line),
            static_cast<std::uint32_t>(span.begin - source.lineStart(line) + 1)};
}

Span Sources::nameAt(Place place) const
{
    if (place.line == 0)
        return {};
    const auto file = static_cast<int>(place.file);
    const QString &text = m_sources[file].text();
    int begin = m_sources[file].lineStart(static_cast<int>(place.line)) + static_cast<int>(place.column) - 1;
    begin += begin < text.size() && text[begin] == u'<' ? 1 : 0;
    int end = begin;
    while (end < text.size() && text[end].isLetterOrNumber())
        ++end;
    return {file, begin, end};
}

Span Sources::within(Span written, QStringView value, qsizetype begin, qsizetype end) const
{
    const QStringView raw = text(written);
    if (raw.size() == value.size()) {
        const Span part{written.file, written.begin + static_cast<int>(begin),
                        written.begin + static_cast<int>(end)};
        return raw.mid(begin, end - begin) == value.mid(begin, end - begin) ? part : written;
    }
    // Each call walks from the front, which a very long text could ask for very often.
    if (constexpr qsizetype furthest = 4096; end > furthest)
        return written;
    const std::vector<Span> places = characters(written, value.left(std::max(end, begin + 1)));
    if (places.empty() || places.back() == written)
        return written;
    const int first = begin < std::ssize(places) ? places[begin].begin : places.back().end;
    return {written.file, first, end > begin ? places[std::min(end, value.size()) - 1].end : first};
}

std::vector<Span> Sources::characters(Span written, QStringView value) const
{
    std::vector<Span> places = walk(written, text(written), value, false);
    if (std::ssize(places) < value.size()) {
        if (std::vector<Span> other = walk(written, text(written), value, true); other.size() > places.size())
            places = std::move(other);
    }
    places.resize(value.size(), written);
    return places;
}

} // namespace latchkey
