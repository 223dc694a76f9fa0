#pragma once

#include "format/translation/tsmessage.h"
#include "format/tree/diagnostic.h"

#include <QtXml/QDomDocument>

namespace latchkey {

/// A Qt Linguist file. It is held as a DOM, so that whatever Latchkey has no use for is written back too.
/// Copies share the document.
class TsFile
{
public:
    /// One without messages.
    TsFile();

    [[nodiscard]] static tl::expected<TsFile, Diagnostic> read(const Source &source);
    /// In UTF-8, and laid out as Qt Linguist does.
    [[nodiscard]] QByteArray toXml() const;

    [[nodiscard]] QString language() const;
    /// An empty \a sourceLanguage leaves the one that is there.
    void setLanguages(const QString &language, const QString &sourceLanguage);

    /// Those of all contexts, in the file's order.
    [[nodiscard]] std::vector<TsMessage> messages() const;
    /// Adds an unfinished message behind \a previous, or else as the first.
    TsMessage add(const QString &source, const std::optional<TsMessage> &previous);

private:
    QDomDocument m_document;
};

} // namespace latchkey
