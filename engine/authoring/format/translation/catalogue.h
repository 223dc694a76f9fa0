#pragma once

#include "format/compile/translator.h"
#include "format/translation/plurals.h"
#include "format/translation/tsfile.h"

#include <QHash>

namespace latchkey {

/// Finds the translation of a text among the entries of one file.
class Catalogue
{
public:
    /// \a language gives the plural rule, unless the file names its own.
    Catalogue(const TsFile &file, const QString &language);

    /// The entries that may translate \a use, the best first: the one for the narrowest place, then the most
    /// finished, then the last. Those for other places count only if there are no others.
    [[nodiscard]] std::vector<TsMessage> entriesFor(const TextUse &use) const;
    /// What \a entry, which must not be empty, makes of \a use; or why it cannot be used, without a location.
    [[nodiscard]] tl::expected<Translation, Diagnostic> read(const TsMessage &entry,
                                                             const TextUse &use) const;
    /// By the best entry that can be used.
    [[nodiscard]] std::optional<Translation> translate(const TextUse &use) const;

private:
    TsFile m_file;
    PluralRule m_plurals;
    QHash<QString, std::vector<TsMessage>> m_entries; ///< By TsMessage::key().
};

} // namespace latchkey
