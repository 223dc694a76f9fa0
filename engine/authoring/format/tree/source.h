#pragma once

#include "media/files/result.h"
#include "model/ids.h"

#include <QByteArray>
#include <QString>

#include <deque>
#include <optional>
#include <vector>

namespace latchkey {

/// A run of characters in one of a story's sources, as offsets into Source::text.
struct Span
{
    int file = -1;
    int begin = 0;
    int end = 0;

    [[nodiscard]] bool isValid() const { return file >= 0; }
    [[nodiscard]] int length() const { return end - begin; }
    auto operator<=>(const Span &) const = default;
};

/// How a text was stored, so that it can be stored the same way again.
struct Encoding
{
    QByteArray name = "UTF-8";
    bool byteOrderMark = false;

    /// The byte-order mark, else an XML declaration, else UTF-8.
    [[nodiscard]] static Encoding of(const QByteArray &bytes);
    /// Fails if the encoding lacks one of the characters.
    [[nodiscard]] Result<QByteArray> encode(const QString &text) const;
};

/// A decoded file. The text keeps its line ends, and has no byte-order mark.
class Source
{
public:
    struct Fault
    {
        int offset = 0;
        QString message;
    };

    Source(QString path, QString displayPath, const QByteArray &bytes);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const QString &displayPath() const { return m_displayPath; }
    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const Encoding &encoding() const { return m_encoding; }
    /// Set if the bytes were not in their encoding.
    [[nodiscard]] const std::optional<Fault> &fault() const { return m_fault; }
    /// Set if the bytes are UTF-8 but declare another encoding. The text is then garbled, but can be read.
    [[nodiscard]] const std::optional<Fault> &misdeclaration() const { return m_misdeclaration; }

    /// Lines count from 1, and end with LF, CR or both.
    [[nodiscard]] int lineAt(int offset) const;
    [[nodiscard]] int lineStart(int line) const { return m_lineStarts[line - 1]; }
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    [[nodiscard]] QStringView lineText(int line) const;

private:
    void decode(const QByteArray &bytes);

    QString m_path;
    QString m_displayPath;
    QString m_text;
    Encoding m_encoding;
    std::optional<Fault> m_fault;
    std::optional<Fault> m_misdeclaration;
    std::vector<int> m_lineStarts;
};

/// The files that a Span's `file` counts through.
class Sources
{
public:
    /// References to earlier sources stay valid.
    int add(Source source, Span importedAt = {});

    /// Where a script first imports or includes \a file; invalid if none does.
    [[nodiscard]] Span importedAt(int file) const { return m_importedAt[file]; }

    [[nodiscard]] const Source &operator[](int file) const { return m_sources[file]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_sources.size()); }
    [[nodiscard]] auto begin() const { return m_sources.begin(); }
    [[nodiscard]] auto end() const { return m_sources.end(); }

    [[nodiscard]] QStringView text(Span span) const;
    [[nodiscard]] Place place(Span span) const;
    /// The name of the element that begins at \a place.
    [[nodiscard]] Span nameAt(Place place) const;

    /// Where the characters from \a begin to \a end of \a value stand, given that \a written spells it
    /// with entities, CDATA, comments or backslashes. All of \a written, if it does not.
    [[nodiscard]] Span within(Span written, QStringView value, qsizetype begin, qsizetype end) const;
    /// The same for each character of \a value, in one pass.
    [[nodiscard]] std::vector<Span> characters(Span written, QStringView value) const;

private:
    std::deque<Source> m_sources;
    std::vector<Span> m_importedAt;
};

} // namespace latchkey
